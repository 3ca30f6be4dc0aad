// A live table in words.
#pragma once

#include "live/device.hpp"

namespace mettle::ui {

/// The force that a place plays.
const Banner& bannerOfPlace(const live::SharedTable& table, std::size_t place);
/// Whom play is waiting for, as far as this device can tell.
std::vector<remote::MemberId> membersAwaitedAt(const live::Device& device);
/// The same as "Ann and Wat", without this device. Empty if nobody.
std::string awaitedAt(const live::Device& device);
/// Where the table stands, for a list.
std::string standingOf(const live::Device& device);
/// What is wrong with the connection or with a friend's version, as a sentence; empty if nothing.
std::string troubleOf(const live::Device& device);

/// F14: how much would go with a member's last action, as a sentence.
std::string extentOfTakeBack(live::SharedTable table, remote::MemberId asker);

}  // namespace mettle::ui
