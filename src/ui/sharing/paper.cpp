#include "ui/sharing/paper.hpp"

#include "content/rulebook.hpp"
#include "content/shipped.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/sharing/page.hpp"
#include "ui/sharing/reference_sheet.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// A force's list is a grid: a row of headings, and then a row for each piece.
using content::Grid;
using ListRow = Grid::value_type;

constexpr std::array<std::string_view, 14> squadHeadings{"name", "class", "points", "attk", "def", "#firing", "morale",
                                                         "½mv",  "ATK",   "AIM",    "DEF",  "IQ",  "FC",      "kit"};
constexpr std::array<std::string_view, 10> armyHeadings{"name",   "type", "points", "quality",    "move",
                                                        "ranges", "fire", "melee",  "protection", "command"};

// Both lists begin with these columns.
constexpr std::size_t nameColumn = 0;
constexpr std::size_t kindColumn = 1;
constexpr std::size_t pointsColumn = 2;
static_assert(squadHeadings[pointsColumn] == "points" && armyHeadings[pointsColumn] == "points");

// These are only in a squad's.
constexpr std::size_t attkColumn = 3;
constexpr std::size_t fcColumn = 12;
constexpr std::size_t kitColumn = 13;
static_assert(squadHeadings[attkColumn] == "attk");
static_assert(squadHeadings[fcColumn] == "FC");
static_assert(squadHeadings[kitColumn] == "kit");

std::string inInches(int length) { return concat(length, "″"); }

std::string kitOf(const brigandine::Kit& kit) {
  std::vector<std::string> names;
  for (const campaign::Gear& gear : campaign::gearOf(kit)) names.push_back(gear.name());
  return joined(names, ", ");
}

/// In the order of `squadHeadings`.
ListRow rowOfSoldier(const brigandine::Soldier& soldier) {
  const brigandine::Class& kind = store::shippedClassOf(soldier);
  const brigandine::Sheet sheet = sheetOf(soldier, kind);

  ListRow row{soldier.name,         classLine(soldier, kind, soldier.men),
              concat(sheet.points), sheet.attkNotation(),
              sheet.defNotation(),  concat(sheet.firing),
              concat(sheet.morale), concat(sheet.halfMove)};
  if (soldier.captain) row[kindColumn] += " · captain";

  for (const brigandine::StatDie stat : soldier.stats) row.emplace_back(nameOf(stat.die));
  row.push_back(sheet.fc ? wordsFor(*sheet.fc) : "");
  row.push_back(kitOf(soldier.kit));
  return row;
}

/// This and the next are in the order of `armyHeadings`.
ListRow rowOfCommander(const bravado::Commander& commander, const bravado::Era& era) {
  const std::string points = concat(pointsOf(commander.rating, era.tariff));
  const std::string rating = commander.rating == bravado::Rating::able ? "" : wordsFor(commander.rating);
  return {commander.name,
          "Commander",
          points,
          rating,
          inInches(era.commanderMove),
          "",
          "",
          "",
          "",
          inInches(era.commandRange)};
}

ListRow rowOfUnit(const bravado::Unit& unit, const bravado::Era& era) {
  const bravado::UnitType& type = *era.find(unit.type);
  std::vector<std::string> kind{type.name};
  for (const bravado::UnitTrait trait : type.traits) kind.push_back(wordFor(trait));

  const bool fires = type.longRange > 0;
  return {unit.name,
          joined(kind, ", "),
          concat(pointsOf(type, unit.quality, era.tariff)),
          wordsFor(unit.quality),
          inInches(type.move),
          fires ? concat(inInches(type.shortRange), " / ", inInches(type.longRange)) : "",
          fires && type.fire != 0 ? withSign(type.fire) : "",
          withSign(type.melee),
          type.protection > 0 ? withSign(type.protection) : "",
          ""};
}

Grid listOf(const brigandine::Roster& squad) {
  Grid list{ListRow(squadHeadings.begin(), squadHeadings.end())};
  for (const brigandine::Soldier& soldier : squad.soldiers) list.push_back(rowOfSoldier(soldier));
  return list;
}

Grid listOf(const bravado::Army& army) {
  Grid list{ListRow(armyHeadings.begin(), armyHeadings.end())};
  for (const bravado::Commander& commander : army.commanders) list.push_back(rowOfCommander(commander, army.era));
  for (const bravado::Unit& unit : army.units) list.push_back(rowOfUnit(unit, army.era));
  return list;
}

/// Everyone who is alive and not fielded.
brigandine::Roster stableOf(const campaign::Company& company) {
  brigandine::Roster stable{{"The stable"}};
  for (const campaign::Member& member : company.members) {
    if (member.duty == campaign::Duty::stabled || member.duty == campaign::Duty::dropped)
      stable.soldiers.push_back(member.soldier);
  }
  return stable;
}

/// A squad, or each of a company's with its stable last.
std::vector<brigandine::Roster> squadsIn(const store::Document& document) {
  if (const auto* squad = std::get_if<brigandine::Roster>(&document)) return {*squad};

  const auto* company = std::get_if<campaign::Company>(&document);
  if (company == nullptr) return {};

  std::vector<brigandine::Roster> squads;
  squads.reserve(company->squads.size() + 1);
  for (std::size_t player = 0; player < company->squads.size(); ++player) squads.push_back(squadOf(*company, player));
  squads.push_back(stableOf(*company));

  std::erase_if(squads, [](const brigandine::Roster& squad) { return squad.soldiers.empty(); });
  return squads;
}

std::string headingOf(const brigandine::Roster& squad) {
  return concat(squad.banner.name, ", ", counted(pointsOf(squad, store::shippedClasses()), "point"));
}

std::string headingOf(const bravado::Army& army) {
  return concat(army.banner.name, ", ", army.era.name, ", ", counted(pointsOf(army), "point"));
}

/// "- Name (kind): points 3; attk 2HF; …", without the columns that are empty.
std::string plainLineOf(const ListRow& headings, const ListRow& row) {
  std::vector<std::string> figures;
  for (std::size_t column = pointsColumn; column < row.size(); ++column) {
    if (!row[column].empty()) figures.push_back(concat(headings[column], ' ', row[column]));
  }

  return formatted("- {} ({}): {}\n", row[nameColumn], row[kindColumn], joined(figures, "; "));
}

std::string plainOf(const std::string& heading, const Grid& list) {
  std::string text = heading + '\n';
  for (const ListRow& row : std::span(list).subspan(1)) text += plainLineOf(list.front(), row);
  return text;
}

std::string boxesFor(std::string_view what, int count, int ticked) {
  std::string boxes;
  for (int i = 0; i < count; ++i) boxes += tickBox(i < ticked);
  return element("p", concat(escaped(what), ' ', boxes));
}

/// A row of boxes for each kind of missile that he carries.
std::string shotBoxesOf(const brigandine::Soldier& soldier) {
  const brigandine::Kit& kit = soldier.kit;
  std::string html;

  for (int slot = 0; slot < kit.slots(); ++slot) {
    const brigandine::Item item = kit.slot(slot);
    const int shots = armOf(item).shots * kit.count(item);
    const bool firstOfItsKind = slot == 0 || kit.slot(slot - 1) != item;

    if (shots > 0 && firstOfItsKind) {
      const std::string label = concat(nameOfItem(item), ' ', inInches(armOf(item).range));
      html += boxesFor(label, shots, soldier.wear.spentOf(item));
    }
  }
  return html;
}

/// The part of a squad's row that a card shows as a table: from attk up to, but not including, FC.
ListRow cardFiguresOf(const ListRow& row) { return {row.begin() + attkColumn, row.begin() + fcColumn}; }

/// `row` is his row of the list.
std::string cardOf(const brigandine::Soldier& soldier, const ListRow& headings, const ListRow& row) {
  const brigandine::Class& kind = store::shippedClassOf(soldier);
  std::string subtitle = concat(row[kindColumn], " · ", row[pointsColumn], " pt");
  if (!row[fcColumn].empty()) subtitle += concat(" · FC ", row[fcColumn]);

  std::string html = textElement("h3", row[nameColumn]);
  html += textElement("p", subtitle);
  html += htmlOf({cardFiguresOf(headings), cardFiguresOf(row)});
  html += textElement("p", capitalised(row[kitColumn]));
  html += boxesFor("Hits", sheetOf(soldier, kind).def, soldier.wear.damage);
  html += shotBoxesOf(soldier);
  html += textElement("small", aboutClass(kind));
  return element("div class=card", html);
}

std::string cardOf(const brigandine::Class& kind) {
  constexpr std::ptrdiff_t figures = 8;
  const Grid list = content::monsterTable(std::span(&kind, 1));
  const auto figuresOf = [](const ListRow& row) { return ListRow(row.begin() + 1, row.begin() + 1 + figures); };
  const ListRow& row = list[1];
  const std::string fantasy = row.back().empty() ? "" : concat("FC ", row.back());

  std::string html = textElement("h3", kind.name);
  html += htmlOf({figuresOf(list[0]), figuresOf(row)});
  html += textElement(
      "p", joined({concat("Weapon: ", row[figures + 1]), concat("armour: ", row[figures + 2]), fantasy}, " · "));
  html += boxesFor("Hits", kind.ranks[0].def, 0);
  if (kind.is(brigandine::Trait::fantastic)) html += boxesFor("Hits to drive it off", kind.ranks[0].attk, 0);
  html += textElement("small", aboutClass(kind));
  return element("div class='card monster'", html);
}

std::string plainOf(const brigandine::Class& kind) {
  const Grid list = content::monsterTable(std::span(&kind, 1));

  std::vector<std::string> figures;
  for (std::size_t column = 1; column < list[0].size(); ++column) {
    if (!list[1][column].empty()) figures.push_back(concat(list[0][column], ' ', list[1][column]));
  }
  return formatted("{}: {}\n", kind.name, joined(figures, "; "));
}

}  // namespace

std::string plainTextOf(const store::Document& document) {
  if (const auto* army = std::get_if<bravado::Army>(&document)) return plainOf(headingOf(*army), listOf(*army));

  if (const auto* monster = std::get_if<brigandine::Class>(&document)) return plainOf(*monster);

  std::vector<std::string> parts;
  for (const brigandine::Roster& squad : squadsIn(document)) parts.push_back(plainOf(headingOf(squad), listOf(squad)));
  return joined(parts, "\n");
}

void printDocument(Ui& ui, const store::Document& document) {
  if (const auto* army = std::get_if<bravado::Army>(&document)) {
    printPage(ui, GameId::bravado, headingOf(*army), "body", htmlOf(listOf(*army)) + htmlOfTraits(army->era));
    return;
  }
  if (const auto* monster = std::get_if<brigandine::Class>(&document)) {
    printMonsters(ui, std::span(monster, 1));
    return;
  }

  const auto* company = std::get_if<campaign::Company>(&document);
  const std::vector<brigandine::Roster> squads = squadsIn(document);
  std::string lists;
  std::string cards;
  for (const brigandine::Roster& squad : squads) {
    const Grid list = listOf(squad);
    if (company != nullptr) lists += textElement("h2", headingOf(squad));
    lists += htmlOf(list);
    if (std::ranges::any_of(squad.soldiers, &brigandine::Soldier::captain)) {
      lists += textElement("p class=ruling",
                           "In Warband's long game, all but a unit of several men have twice these hits (W8).");
    }

    for (std::size_t i = 0; i < squad.soldiers.size(); ++i)
      cards += cardOf(squad.soldiers[i], list.front(), list[i + 1]);
  }

  const std::string title =
      company != nullptr ? concat(company->name, ", day ", company->day) : headingOf(squads.front());
  printPage(ui, GameId::brigandine, title, "body", lists + cards);
}

void printMonsters(Ui& ui, std::span<const brigandine::Class> kinds) {
  std::string html = kinds.size() > 1 ? htmlOf(content::monsterTable(kinds)) : "";
  html += textElement("p class=ruling",
                      "Mettle's rulings: the giant rat, the cart, the traveller, the choice of armour where two are "
                      "published, and the leather of "
                      "the Warg rider and the Orc champion. A monster of your own is yours.");
  for (const brigandine::Class& kind : kinds) html += cardOf(kind);

  printPage(ui, GameId::brigandine, kinds.size() > 1 ? "Bestiary" : kinds[0].name, "body", html);
}

}  // namespace mettle::ui
