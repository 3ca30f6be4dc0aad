#pragma once

#include <cstdint>

namespace mettle {

/// The version of the stored formats that this program writes, and the newest that it reads.
inline constexpr std::uint16_t formatVersion = 2;

}  // namespace mettle
