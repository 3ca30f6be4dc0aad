// A live table in words.
#pragma once

#include "live/device.hpp"

namespace mettle::ui {

/// The force that a place plays.
const Banner& bannerOfPlace(const live::SharedTable& table, std::size_t place);
/// "Ann and Wat": whom play is waiting for, other than this device. Empty if nobody.
std::string awaitedAt(const live::SharedTable& table, remote::MemberId self);
/// Where the table stands, for a list.
std::string standingOf(const live::Device& device);
/// What is wrong with the connection or with a friend's version, as a sentence; empty if nothing.
std::string troubleOf(const live::Device& device);

}  // namespace mettle::ui
