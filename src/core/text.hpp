#pragma once

#include <fmt/base.h>

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mettle {

std::string formattedWith(fmt::string_view pattern, fmt::format_args arguments);

/// {fmt}'s `format`, without its large header. Use it for sentences, so that each is one whole string. The pattern is
/// checked when it is compiled and can never be a player's text.
template <class... Arguments>
std::string formatted(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return formattedWith(pattern.get(), fmt::make_format_args(arguments...));
}

/// A string, a character or a whole number, as `concat` takes them.
class Fragment {
 public:
  Fragment(std::string_view text) : text_(text.data()), amount_(static_cast<std::int64_t>(text.size())) {}
  Fragment(const char* text) : text_(text), amount_(-1) {}
  Fragment(const std::string& text) : Fragment(std::string_view(text)) {}
  Fragment(const char& character) : text_(&character), amount_(1) {}
  template <std::integral Number>
  Fragment(Number number) : text_(&numeral), amount_(static_cast<std::int64_t>(number)) {}

  void appendTo(std::string& text) const;

 private:
  static constexpr char numeral = '#';

  const char* text_;
  /// The text's length, or −1 if it ends with a null; but with `numeral` for its text, the number.
  std::int64_t amount_;
};
std::string concatenated(std::initializer_list<Fragment> fragments);

template <class... Parts>
[[gnu::noinline]] std::string concatAs(Parts... parts) {
  return concatenated({Fragment(parts)...});
}

/// Strings and whole numbers, one after another: for keys, lists and labels that are not sentences.
/// Literals lose their lengths on the way, so that calls share their code.
template <class... Parts>
[[gnu::always_inline]] inline std::string concat(const Parts&... parts) {
  return concatAs<std::conditional_t<std::is_class_v<Parts>, const Parts&, std::decay_t<const Parts>>...>(parts...);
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
/// A clause, such as a BadInput's message, with a capital and a full stop.
std::string asSentence(std::string clause);
std::string_view trimmed(std::string_view text);

/// Whether two identifiers are the same, but for letter case, outer spaces and the mark between words.
bool sameName(std::string_view a, std::string_view b);

/// The longest name of anything, in characters.
inline constexpr std::size_t maxNameLength = 40;

/// At most so many characters from the start of a text in UTF-8.
std::string_view firstCharacters(std::string_view text, std::size_t count);
/// The name and the suffix in at most `limit` characters. It is the name that gives way.
std::string suffixed(std::string_view name, std::string_view suffix, std::size_t limit);
/// The name itself, or else the name with the first number from 2 that is not `taken`.
std::string unusedName(std::string_view name, std::size_t limit, const std::function<bool(const std::string&)>& taken);

}  // namespace mettle
