#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace mettle {

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
template <std::integral Number>
void append(std::string& text, Number part) {
  text += std::to_string(part);
}

/// Strings and whole numbers, one after another. There is no format string, so players' text stays text.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

/// "1 hit", "2 hits"; `many` is for plurals that do not just add an s.
std::string counted(int count, std::string_view one, std::string_view many = {});
/// "+1", "−2".
std::string withSign(int number);
/// The parts that are not empty, with the separator between them.
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// The parts between any of the separators, without the empty ones unless they are wanted.
std::vector<std::string_view> split(std::string_view text, std::string_view separators, bool empties = false);
std::string capitalised(std::string text);
std::string_view trimmed(std::string_view text);

/// Whether two identifiers are the same, but for letter case, outer spaces and the mark between words.
bool sameName(std::string_view a, std::string_view b);

}  // namespace mettle
