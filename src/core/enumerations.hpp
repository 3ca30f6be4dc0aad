// Compile-time checks that lists which go with an enumeration are complete.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace mettle {

template <class E>
constexpr std::size_t indexOf(E value) {
  return static_cast<std::size_t>(value);
}

/// GCC and Clang print a template's argument by its name if it has one, and otherwise as a cast such as "(Die)40".
template <auto value>
constexpr bool isEnumerator() {
  const std::string_view signature = __PRETTY_FUNCTION__;
  const char last = signature[signature.find_last_not_of("0123456789]")];
  return last != ')';
}

/// Whether the enumeration, which counts up from 0, has exactly so many values.
template <class E, std::size_t count>
inline constexpr bool hasCount = isEnumerator<static_cast<E>(count - 1)>() && !isEnumerator<static_cast<E>(count)>();

/// Looks a value up in a table that must have an entry for each value of its enumeration. Let the compiler count the
/// entries: an array with a stated size fills in those that are missing.
template <class E, class Entry, std::size_t count>
constexpr Entry entryFor(E value, const std::array<Entry, count>& table) {
  static_assert(hasCount<E, count>, "the table needs one entry for each value of the enumeration");
  return table[indexOf(value)];
}

}  // namespace mettle
