#include "core/text.hpp"

#include <algorithm>

namespace mettle {

void Fragment::appendTo(std::string& text) const {
  if (text_ == &numeral) {
    text += std::to_string(amount_);
  } else {
    text += amount_ < 0 ? std::string_view(text_) : std::string_view(text_, static_cast<std::size_t>(amount_));
  }
}

std::string concatenated(std::initializer_list<Fragment> fragments) {
  std::string text;
  for (const Fragment& fragment : fragments) fragment.appendTo(text);
  return text;
}

std::string counted(int count, std::string_view one, std::string_view many) {
  if (count == 1) return concat("1 ", one);
  return many.empty() ? concat(count, ' ', one, 's') : concat(count, ' ', many);
}

std::string withSign(int number) {
  if (number == 0) return "0";
  return number < 0 ? concat("−", -number) : concat('+', number);
}

namespace {

bool endsSentence(std::string_view text) { return text.ends_with('.') || text.ends_with('?') || text.ends_with('!'); }

}  // namespace

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    const bool hasItsStop = separator.starts_with('.') && endsSentence(text);
    if (!text.empty() && !part.empty()) text += separator.substr(hasItsStop ? 1 : 0);
    text += part;
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators, bool empties) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (empties || end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string asSentence(std::string clause) {
  if (!endsSentence(clause)) clause += '.';
  return capitalised(std::move(clause));
}

std::string_view trimmed(std::string_view text) {
  const auto isSpace = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; };
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

bool sameName(std::string_view a, std::string_view b) {
  const auto folded = [](char letter) -> int {
    if (letter == ' ' || letter == '_') return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  return std::ranges::equal(trimmed(a), trimmed(b), {}, folded, folded);
}

std::string_view firstCharacters(std::string_view text, std::size_t count) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool beginsCharacter = (static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U;
    if (beginsCharacter && count-- == 0) return text.substr(0, at);
  }
  return text;
}

std::string suffixed(std::string_view name, std::string_view suffix, std::size_t limit) {
  return concat(trimmed(firstCharacters(name, limit - suffix.size())), suffix);
}

std::string unusedName(std::string_view name, std::size_t limit, const std::function<bool(const std::string&)>& taken) {
  std::string unused(name);
  for (int number = 2; taken(unused); ++number) unused = suffixed(name, concat(' ', number), limit);
  return unused;
}

}  // namespace mettle
