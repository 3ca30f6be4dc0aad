#pragma once

// The rulebook in assets/, whose tables come from the data that the games are played with.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/bravado/era.hpp"
#include "games/brigandine/soldier.hpp"

namespace mettle::content {

/// Who wrote each game, and where it is.
inline constexpr std::string_view brigandineCredit = "By Stinkhouse Games, 2022: rboston628.github.io/brigandine";
inline constexpr std::string_view bravadoCredit = "Version 2.1: www.geocities.ws/davergrounds/bravadoindex.html";

/// Rows of cells, the first of which is the heading.
using Grid = std::vector<std::vector<std::string>>;

enum class Authority : std::uint8_t { none, published, ruling };

/// A paragraph, an item of a list, or a table.
struct Passage {
  Authority authority = Authority::none;
  bool listed = false;
  std::string text;
  Grid table;
};

struct Rule {
  /// Such as "B15"; empty for the preface.
  std::string id;
  std::string title;
  std::string chapter;
  std::vector<Passage> passages;
};

/// The table that a `<!-- table: NAME -->` line stands for. Throws BadInput if there is none.
Grid ruleTable(std::string_view name);
/// V12, V20
Grid unitTable(std::span<const bravado::UnitType> types);
Grid traitTable(std::span<const bravado::UnitTrait> traits);
/// B31's table, for any monsters.
Grid monsterTable(std::span<const brigandine::Class> kinds);
/// The rulebook as Markdown, with each table written afresh after its line.
std::string rulebookText();
const std::vector<Rule>& rulebook();

struct Finding {
  const Rule* rule = nullptr;
  /// The passage in which the words were found.
  std::string_view context;
};
/// The rules in which every word of the query starts a word, in any letter case: first by id or title, then by text.
std::vector<Finding> searchRules(std::string_view query);
/// The ids of the rules that a text cites, in order.
std::vector<std::string_view> rulesCitedIn(std::string_view text);

}  // namespace mettle::content
