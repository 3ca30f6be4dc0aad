#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/enumerations.hpp"
#include "core/text.hpp"

namespace mettle {

/// An enumeration whose values have names in files and on the command line. It declares, beside itself,
/// `constexpr std::string_view namesOf(E)`: the names in order, with single spaces between them.
/// Compact saves store the position instead, so a list may only grow at its end.
template <class E>
concept Named = requires(E value) { namesOf(value); };

template <Named E>
inline constexpr std::size_t countOf = [] {
  constexpr std::size_t names = static_cast<std::size_t>(std::ranges::count(namesOf(E{}), ' ')) + 1;
  static_assert(hasCount<E, names>, "namesOf needs one name for each value of the enumeration");
  return names;
}();

template <Named E>
inline constexpr auto valuesOf = [] {
  std::array<E, countOf<E>> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
  return values;
}();

/// Round and round.
template <Named E>
constexpr E following(E value, std::size_t places = 1) {
  return valuesOf<E>[(indexOf(value) + places) % countOf<E>];
}

constexpr std::string_view nameAt(std::string_view names, std::size_t index) {
  for (std::size_t i = 0; i < index; ++i) names.remove_prefix(names.find(' ') + 1);
  return names.substr(0, names.find(' '));
}

/// The place of a name in a list, however it is capitalised or spaced.
inline std::optional<std::size_t> indexNamed(std::string_view names, std::string_view name) {
  for (std::size_t index = 0; !names.empty(); ++index) {
    const std::string_view first = nameAt(names, 0);
    if (sameName(first, name)) return index;
    names.remove_prefix(std::min(first.size() + 1, names.size()));
  }
  return std::nullopt;
}

template <Named E>
constexpr std::string_view nameOf(E value) {
  static_assert(countOf<E> > 0, "counting checks the names");
  return nameAt(namesOf(value), indexOf(value));
}

template <Named E>
std::optional<E> valueNamed(std::string_view name) {
  const std::optional<std::size_t> index = indexNamed(namesOf(E{}), name);
  return index ? std::optional(valuesOf<E>[*index]) : std::nullopt;
}

/// The name as words in a sentence.
template <Named E>
std::string wordsFor(E value) {
  std::string words(nameOf(value));
  std::ranges::replace(words, '-', ' ');
  return words;
}

}  // namespace mettle
