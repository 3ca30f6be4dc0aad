#include "ui/sharing/reference_sheet.hpp"

#include "core/embedded.hpp"
#include "store/standard_kinds.hpp"
#include "ui/sharing/page.hpp"

namespace mettle::ui {
namespace {

struct OptionOnPaper {
  std::string_view text;
  bool inForce = false;
  bool isRuling = false;
};
using OptionsOnPaper = std::vector<OptionOnPaper>;

void addOptions(OptionsOnPaper& list, const brigandine::MeleeRules& melee) {
  list.push_back({"Man-to-man melee", melee.manToMan});
  list.push_back({"only between worthy opponents", melee.manToMan && melee.byOpponent});
  list.push_back({"with the table by weapon", melee.manToMan && melee.byWeapon});
}

void addOptions(OptionsOnPaper& list, const bravado::CommandRules& rules) {
  list.push_back({"Simple Bravado: no commander acts twice in a turn", rules.simple});
  list.push_back({"Short Turn: it ends when all of one side's commanders have acted",
                  rules.turnEnd == bravado::TurnEnd::shortTurn});
  list.push_back(
      {"Short Aggressive Turn: the same, for that side only", rules.turnEnd == bravado::TurnEnd::shortAggressive});
}

void addOptions(OptionsOnPaper& list, const brigandine::Options& options) {
  addOptions(list, options.melee);
  list.push_back({"The first round's order is kept", options.keepInitiative});
  list.push_back({"Surprise: one side misses phases 1 to 5 of round 1", options.surprised.has_value()});
}

void addOptions(OptionsOnPaper& list, const bravado::Options& options) {
  addOptions(list, options.command);
  list.push_back({"Command Efficiency: a commander may make half his move first", options.efficiency});
  list.push_back({"One order a turn, from the author's War of Independence page", options.oneOrder});
  list.push_back({"Dash: on a bid of 4 or more, your targets test at −1", options.dash, true});
}

void addOptions(OptionsOnPaper& list, const warband::Options& options) {
  list.push_back({"The long game (W8): twice the hits; as many orders as the bid, and one a turn for a piece",
                  options.longGame, true});
  addOptions(list, options.command);
  addOptions(list, options.melee);
}

std::string htmlOfOptions(const AnyForces& forces) {
  OptionsOnPaper list;
  std::visit([&](const auto& all) { addOptions(list, all.options); }, forces);

  std::string html;
  for (const OptionOnPaper& option : list)
    html += element(option.isRuling ? "label class=ruling" : "label", tickBox(option.inForce) + escaped(option.text));
  return element("p", html);
}

bool usesTableByWeapon(const AnyForces& forces) {
  const auto uses = [](const auto& all) {
    if constexpr (requires { all.options.melee; }) return all.options.melee.manToMan && all.options.melee.byWeapon;
    return false;
  };
  return std::visit(uses, forces);
}

/// The types and traits of each era that is in the battle, or of the usual one if there are no armies.
std::string htmlOfEras(const bravado::Forces& forces) {
  std::vector<const bravado::Era*> eras;
  for (const bravado::Army& army : forces.rosters) {
    const auto isIt = [&](const bravado::Era* era) { return era->types == army.era.types; };
    if (std::ranges::none_of(eras, isIt)) eras.push_back(&army.era);
  }
  if (eras.empty()) eras.push_back(&store::usualEra());

  std::string html;
  for (const bravado::Era* era : eras) {
    html += textElement("h2", formatted("{}, in inches (V12, V20)", era->name));
    html += htmlOf(content::unitTable(era->types), "table class=ruling") + htmlOfTraits(*era);
  }
  return html;
}

/// A narrow table, with its second half beside its first.
content::Grid folded(const content::Grid& grid) {
  const std::size_t half = grid.size() / 2;
  content::Grid wide(grid.begin(), grid.begin() + static_cast<std::ptrdiff_t>(half) + 1);

  for (std::size_t row = 0; row <= half && row + half < grid.size(); ++row)
    std::ranges::copy(grid[row == 0 ? 0 : row + half], std::back_inserter(wide[row]));
  return wide;
}

/// One line of a file in assets/paper. Its marks are that file's markup, and no part of what a player reads: "# "
/// begins a heading, "= " names one of the rulebook's tables and "== " one to fold, "@ " names a part that depends on
/// the options, and "R " before any other line makes it a ruling.
std::string htmlOfReferenceLine(std::string_view line, const AnyForces& forces) {
  const auto strip = [&](std::string_view mark) {
    const bool there = line.starts_with(mark);
    if (there) line.remove_prefix(mark.size());
    return there;
  };

  if (strip("# ")) return textElement("h2", line);
  if (line == "@ options") return htmlOfOptions(forces);
  if (line == "@ eras") return htmlOfEras(std::get<bravado::Forces>(forces));
  if (line == "@ blows") {
    if (usesTableByWeapon(forces)) return htmlOf(content::ruleTable("weapon-blows"));
    return htmlOf(content::ruleTable("blows")) + htmlOf(folded(content::ruleTable("weapons")));
  }

  const std::string_view attribute = strip("R ") ? " class=ruling" : "";
  if (strip("= ")) return htmlOf(content::ruleTable(line), concat("table", attribute));
  if (strip("== ")) return htmlOf(folded(content::ruleTable(line)), concat("table", attribute));
  return textElement(concat('p', attribute), line);
}

void printSheet(Ui& ui, GameId game, const AnyForces& forces) {
  std::string html;
  for (const std::string_view line : split(bytesOf(assetFiles(), concat("paper/", nameOf(game), ".txt")), "\n"))
    html += htmlOfReferenceLine(line, forces);

  const std::string key = concat(textElement("span", "Upright text is the authors' rule, in our words."),
                                 textElement("span class=ruling", "Italics are Mettle's rulings."));
  printPage(ui, game, formatted("{} at a glance", factsOf(game).title),
            concat("body class='reference ", nameOf(game), "'"), element("p class=key", key) + element("main", html));
}

}  // namespace

std::string htmlOfTraits(const bravado::Era& era) {
  std::vector<std::string> rules;
  for (const bravado::UnitTrait trait : traitsIn(era))
    rules.push_back(concat(textElement("b", capitalised(wordFor(trait)) + ':'), ' ', escaped(ruleOf(trait))));
  return element("p class=ruling", joined(rules, " "));
}

void printReference(Ui& ui, GameId game) {
  const auto asPublished = std::to_array<AnyForces>({brigandine::Forces{}, bravado::Forces{}, warband::Forces{}});
  printSheet(ui, game, entryFor(game, asPublished));
}

void printReference(Ui& ui, const Setup& setup) { printSheet(ui, setup.game(), setup.forces); }

}  // namespace mettle::ui
