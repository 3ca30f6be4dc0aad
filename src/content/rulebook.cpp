#include "content/rulebook.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/embedded.hpp"

namespace mettle::content {
namespace {

bool strip(std::string_view& line, std::string_view prefix) {
  const bool there = line.starts_with(prefix);
  if (there) line.remove_prefix(prefix.size());
  return there;
}

std::vector<std::string_view> storedLines() { return split(bytesOf(assetFiles(), "rulebook.md"), "\n", true); }

/// The table that a line calls for, if it does.
Grid tableAt(std::string_view line) {
  return strip(line, "<!-- table: ") ? ruleTable(line.substr(0, line.find(" -->"))) : Grid{};
}

class BookReader {
 public:
  void read(std::string_view line) {
    const bool continues = std::exchange(inParagraph_, !line.empty());
    if (line.empty() || line.starts_with('|')) return;
    if (strip(line, "### ")) {
      const std::size_t space = line.find(' ');
      rules.push_back({std::string(line.substr(0, space)), std::string(line.substr(space + 1)), chapter_});
    } else if (strip(line, "## ")) {
      chapter_ = line;
    } else if (strip(line, "# ")) {
      rules.push_back({"", "About these rules"});
    } else if (Grid table = tableAt(line); !table.empty()) {
      rules.back().passages.push_back({.table = std::move(table)});
    } else if (const bool listed = strip(line, "- "); listed || !continues) {
      Authority authority = strip(line, "**Published.** ") ? Authority::published : Authority::none;
      if (strip(line, "**Ruling.** ")) authority = Authority::ruling;
      rules.back().passages.push_back({authority, listed, std::string(line)});
    } else {
      rules.back().passages.back().text += concat(' ', trimmed(line));
    }
  }

  std::vector<Rule> rules;

 private:
  std::string chapter_;
  bool inParagraph_ = false;
};

/// What a word shares with its other forms and its American spelling: "parries" finds "parry", and "armor" "armour".
std::string_view stemOf(std::string_view word) {
  for (const std::string_view ending : {"ying", "ies", "ied", "ing", "ed", "es", "or", "se", "e", "s", "y"}) {
    if (word.size() >= ending.size() + 3 && sameName(word.substr(word.size() - ending.size()), ending))
      return word.substr(0, word.size() - ending.size());
  }
  return word;
}

/// Whether a word of the text starts so.
bool mentions(std::string_view text, std::string_view word) {
  word = stemOf(word);
  const auto lower = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  };
  for (std::size_t at = 0; at + word.size() <= text.size(); ++at) {
    const bool starts = at == 0 || lower(text[at - 1]) < 'a' || lower(text[at - 1]) > 'z';
    if (starts && std::ranges::equal(text.substr(at, word.size()), word, {}, lower, lower)) return true;
  }
  return false;
}

/// The first text or cell of a rule that has the word.
std::string_view contextOf(const Rule& rule, std::string_view word) {
  for (const Passage& passage : rule.passages) {
    for (const std::string_view sentence : split(passage.text, ".")) {
      if (mentions(sentence, word)) return trimmed(sentence);
    }
    for (const std::vector<std::string>& row : passage.table) {
      const auto cell = std::ranges::find_if(row, [&](const std::string& text) { return mentions(text, word); });
      if (cell != row.end()) return *cell;
    }
  }
  return {};
}

}  // namespace

std::string rulebookText() {
  std::string text;
  for (const std::string_view line : storedLines()) {
    if (line.starts_with('|')) continue;
    text += concat(line, '\n');
    const Grid table = tableAt(line);
    for (const std::vector<std::string>& row : table) {
      text += '|';
      for (const std::string& cell : row) text += concat(' ', cell, " |");
      if (&row == table.data()) text += concat("\n|", joined(std::vector<std::string>(row.size(), "---|"), ""));
      text += '\n';
    }
  }
  return text;
}

const std::vector<Rule>& rulebook() {
  static const std::vector<Rule> rules = [] {
    BookReader reader;
    for (const std::string_view line : storedLines()) reader.read(line);
    return std::move(reader.rules);
  }();
  return rules;
}

std::vector<Finding> searchRules(std::string_view query) {
  const std::vector<std::string_view> words = split(query, " .-");
  std::array<std::vector<Finding>, 3> ranked;
  for (const Rule& rule : rulebook()) {
    const auto inTitle = [&](std::string_view word) { return sameName(word, rule.id) || mentions(rule.title, word); };
    const auto anywhere = [&](std::string_view word) { return inTitle(word) || !contextOf(rule, word).empty(); };
    if (!std::ranges::all_of(words, anywhere)) continue;
    const std::size_t rank =
        !words.empty() && sameName(words[0], rule.id) ? 0 : (std::ranges::all_of(words, inTitle) ? 1 : 2);
    ranked[rank].push_back({&rule, words.empty() ? "" : contextOf(rule, words[0])});
  }
  for (std::size_t rank = 1; rank < ranked.size(); ++rank)
    ranked[0].insert(ranked[0].end(), ranked[rank].begin(), ranked[rank].end());
  return ranked[0];
}

std::vector<std::string_view> rulesCitedIn(std::string_view text) {
  std::vector<std::string_view> ids;
  for (const std::string_view word : split(text, " ,.;:()'")) {
    const bool shaped = word.size() <= 3 && std::string_view("FBDVW").contains(word[0]);
    if (shaped && !std::ranges::contains(ids, word) && std::ranges::contains(rulebook(), word, &Rule::id))
      ids.push_back(word);
  }
  return ids;
}

}  // namespace mettle::content
