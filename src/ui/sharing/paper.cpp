#include "ui/sharing/paper.hpp"

#include "content/rulebook.hpp"
#include "content/shipped.hpp"
#include "core/embedded.hpp"
#include "ui/forces/era_picker.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

using content::Grid;

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) safe += letter == '<' ? "&lt;" : (letter == '&' ? "&amp;" : std::string(1, letter));
  return safe;
}

/// `tag` may have attributes.
std::string element(std::string_view tag, std::string_view html) {
  return concat('<', tag, '>', html, "</", tag.substr(0, tag.find(' ')), ">\n");
}

std::string htmlOf(const Grid& grid) {
  std::string rows;
  for (const std::vector<std::string>& cells : grid) {
    std::string row;
    for (const std::string& cell : cells) row += element(&cells == grid.data() ? "th" : "td", escaped(cell));
    rows += &cells == grid.data() ? element("thead", element("tr", row)) : element("tr", row);
  }
  return element("table", rows);
}

void print(Ui& ui, std::string_view title, std::string_view bodyTag, std::string_view html) {
  const std::string page = concat("<!doctype html><meta charset=utf-8>", element("title", escaped(title)),
                                  element("style", bytesOf(assetFiles(), "paper/style.css")),
                                  element(bodyTag, concat(element("h1", escaped(title)), html)));
  if (const std::string news = ui.platform().print(page); !news.empty()) ui.inform(news);
}

std::string kitOf(const brigandine::Kit& kit) {
  std::vector<std::string> names;
  for (const campaign::Gear& gear : campaign::gearOf(kit)) names.push_back(gear.name());
  return joined(names, ", ");
}

Grid listOf(const brigandine::Roster& squad) {
  Grid grid{
      {"name", "class", "points", "attk", "def", "#firing", "morale", "½mv", "ATK", "AIM", "DEF", "IQ", "FC", "kit"}};
  for (const brigandine::Soldier& soldier : squad.soldiers) {
    const brigandine::Class& kind = store::shippedNamed(soldier.classId);
    const brigandine::Sheet sheet = sheetOf(soldier, kind);
    std::vector<std::string>& row = grid.emplace_back(
        std::vector{soldier.name, concat(classLine(soldier, kind, soldier.men), soldier.captain ? " · captain" : ""),
                    concat(sheet.points), sheet.attkNotation(), sheet.defNotation(), concat(sheet.firing),
                    concat(sheet.morale), concat(sheet.halfMove)});
    for (const brigandine::StatDie stat : soldier.stats) row.emplace_back(nameOf(stat.die));
    row.insert(row.end(), {sheet.fc ? wordsFor(*sheet.fc) : "", kitOf(soldier.kit)});
  }
  return grid;
}

Grid listOf(const bravado::Army& army) {
  Grid grid{{"name", "type", "points", "quality", "move", "ranges", "melee", "command"}};
  for (const std::string& name : army.commanders)
    grid.push_back({name, "Commander", concat(bravado::commanderPoints), "", concat(army.era.commanderMove, "″"), "",
                    "", concat(army.era.commandRange, "″")});
  for (const bravado::Unit& unit : army.units) {
    const bravado::UnitType& type = *army.era.find(unit.type);
    grid.push_back({unit.name, joined({type.name, traitsOf(type)}, ", "), concat(pointsOf(type, unit.quality)),
                    wordsFor(unit.quality), concat(type.move, "″"),
                    type.longRange > 0 ? concat(type.shortRange, "″ / ", type.longRange, "″") : "",
                    withSign(type.melee), ""});
  }
  return grid;
}

/// A squad, or each of a company's with its stable last.
std::vector<brigandine::Roster> squadsIn(const store::Document& document) {
  if (const auto* squad = std::get_if<brigandine::Roster>(&document)) return {*squad};
  std::vector<brigandine::Roster> squads;
  const auto* company = std::get_if<campaign::Company>(&document);
  if (company == nullptr) return squads;
  for (std::size_t player = 0; player < company->squads.size(); ++player) squads.push_back(squadOf(*company, player));
  squads.push_back({{"The stable"}});
  for (const campaign::Member& member : company->members) {
    if (member.duty == campaign::Duty::stabled || member.duty == campaign::Duty::dropped)
      squads.back().soldiers.push_back(member.soldier);
  }
  std::erase_if(squads, [](const brigandine::Roster& squad) { return squad.soldiers.empty(); });
  return squads;
}

std::string headingOf(const brigandine::Roster& squad) {
  return concat(squad.banner.name, ", ", counted(pointsOf(squad, store::shippedClasses()), "point"));
}
std::string headingOf(const bravado::Army& army) {
  return concat(army.banner.name, ", ", army.era.name, ", ", counted(pointsOf(army), "point"));
}

std::string plainOf(const std::string& heading, const Grid& grid) {
  std::string text = heading + '\n';
  for (const std::vector<std::string>& cells : std::span(grid).subspan(1)) {
    std::vector<std::string> figures;
    for (std::size_t i = 2; i < cells.size(); ++i)
      figures.push_back(cells[i].empty() ? "" : concat(grid[0][i], ' ', cells[i]));
    text += concat("- ", cells[0], " (", cells[1], "): ", joined(figures, "; "), '\n');
  }
  return text;
}

std::string boxesFor(std::string_view what, int count, int ticked) {
  std::string boxes;
  for (int i = 0; i < count; ++i) boxes += i < ticked ? "<i>×</i>" : "<i></i>";
  return element("p", concat(escaped(what), ' ', boxes));
}

/// `cells` are his row of the list.
std::string cardOf(const brigandine::Soldier& soldier, const std::vector<std::string>& names,
                   const std::vector<std::string>& cells) {
  const brigandine::Class& kind = store::shippedNamed(soldier.classId);
  std::string html = concat(
      element("h3", escaped(cells[0])),
      element("p", escaped(concat(cells[1], " · ", cells[2], " pt", cells[12].empty() ? "" : " · FC ", cells[12]))),
      htmlOf({{names.begin() + 3, names.begin() + 12}, {cells.begin() + 3, cells.begin() + 12}}),
      element("p", escaped(capitalised(cells[13]))), boxesFor("Hits", sheetOf(soldier, kind).def, soldier.wear.damage));
  for (int slot = 0; slot < soldier.kit.slots(); ++slot) {
    const brigandine::Item item = soldier.kit.slot(slot);
    const int shots = armOf(item).shots * soldier.kit.count(item);
    if (shots > 0 && (slot == 0 || soldier.kit.slot(slot - 1) != item))
      html += boxesFor(concat(nameOfItem(item), ' ', armOf(item).range, "″"), shots, soldier.wear.spentOf(item));
  }
  return element("div class=card", html + element("small", escaped(aboutClass(kind))));
}

}  // namespace

std::string plainTextOf(const store::Document& document) {
  if (const auto* army = std::get_if<bravado::Army>(&document)) return plainOf(headingOf(*army), listOf(*army));
  std::vector<std::string> parts;
  for (const brigandine::Roster& squad : squadsIn(document)) parts.push_back(plainOf(headingOf(squad), listOf(squad)));
  return joined(parts, "\n");
}

void printDocument(Ui& ui, const store::Document& document) {
  if (const auto* army = std::get_if<bravado::Army>(&document)) {
    print(ui, headingOf(*army), "body", htmlOf(listOf(*army)));
    return;
  }
  const auto* company = std::get_if<campaign::Company>(&document);
  const std::vector<brigandine::Roster> squads = squadsIn(document);
  std::string lists;
  std::string cards;
  for (const brigandine::Roster& squad : squads) {
    const Grid grid = listOf(squad);
    lists += concat(company != nullptr ? element("h2", escaped(headingOf(squad))) : "", htmlOf(grid));
    for (std::size_t i = 0; i < squad.soldiers.size(); ++i) cards += cardOf(squad.soldiers[i], grid[0], grid[i + 1]);
  }
  print(ui, company != nullptr ? concat(company->name, ", day ", company->day) : headingOf(squads[0]), "body",
        lists + cards);
}

/// In the text, "# " begins a heading and "= " names one of the rulebook's tables.
void printReference(Ui& ui, GameId game) {
  std::string html;
  for (const std::string_view line : split(bytesOf(assetFiles(), concat("paper/", nameOf(game), ".txt")), "\n")) {
    if (line.starts_with("= ")) {
      html += htmlOf(content::ruleTable(line.substr(2)));
    } else {
      html += line.starts_with("# ") ? element("h2", escaped(line.substr(2))) : element("p", escaped(line));
    }
  }
  print(ui, concat(titleOf(game), " at a glance"), "body class=reference", element("main", html));
}

}  // namespace mettle::ui
