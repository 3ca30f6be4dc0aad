#pragma once

#include <cstdint>
#include <string_view>

namespace mettle {

/// The product's version number, such as "1.0.0".
std::string_view productVersion();

/// The version of the stored formats that this program writes, and the newest that it reads.
inline constexpr std::uint16_t formatVersion = 2;

}  // namespace mettle
