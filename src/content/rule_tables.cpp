// The rulebook's tables, each read from what the engine plays with.
#include "content/rulebook.hpp"
#include "content/shipped.hpp"
#include "games/brigandine/blow_tables.hpp"
#include "games/brigandine/checks.hpp"

namespace mettle::content {

using namespace brigandine;

namespace {

using Row = std::vector<std::string>;

/// A heading of one label and the names of the first `count` values of an enumeration.
template <class E>
Grid headed(std::string label, std::size_t count = countOf<E>) {
  Row heading{std::move(label)};
  for (std::size_t i = 0; i < count; ++i) heading.push_back(wordsFor(valuesOf<E>[i]));
  return {heading};
}

Grid terrain() {
  Grid grid{{"ground", "cost", "cover", "blocks sight"}};
  for (const Terrain ground : valuesOf<Terrain>) {
    const char* cost = isBroken(ground) ? "2" : "1";
    grid.push_back({wordsFor(ground), isImpassable(ground) ? "impassable" : cost, givesCover(ground) ? "yes" : "no",
                    entryFor(screeningOf(ground), std::array{"no", "yes", "beyond it", "from below"})});
  }
  return grid;
}

Grid classes(bool optional) {
  Grid grid{
      {"class and rank", "points", "½mv foot", "½mv horse", "#attk", "#def", "simul.", "#firing", "morale", "FC"}};
  for (const Class& kind : store::shippedClasses()) {
    if (kind.isOptional() != optional) continue;

    for (const Rank& rank : kind.ranks) {
      grid.push_back({concat(capitalised(kind.id), ' ', &rank - kind.ranks.data() + 1), concat(kind.points),
                      concat(kind.onFoot), concat(kind.onHorse), concat(rank.attk), concat(rank.def),
                      concat(rank.simul), concat(rank.firing), concat(rank.morale), rank.fc ? wordsFor(*rank.fc) : ""});
    }
  }
  return grid;
}

Grid weights() {
  Grid grid{{"class", "leather", "mail", "plate"}};
  for (const Class& kind : allowedBy({}, store::shippedClasses())) {
    grid.push_back({capitalised(kind.id)});
    for (std::size_t i = 0; i < kind.defenceOnFoot.size(); ++i)
      grid.back().push_back(concat(nameOf(kind.defenceOnFoot[i]), " / ", nameOf(kind.defenceMounted[i])));
  }
  return grid;
}

Grid weapons(bool melee) {
  Grid grid{melee ? Row{"weapon", "class", "rank", "type"} : Row{"weapon", "range", "shots"}};
  for (const Item item : valuesOf<Item>) {
    const Arm arm = armOf(item);
    if (melee && arm.isMelee())
      grid.push_back({wordsFor(item), wordsFor(arm.family), concat(arm.rank), wordsFor(weightOfWeapon(item))});
    if (!melee && arm.isMissile())
      grid.push_back({wordsFor(item), concat(arm.range, "″"), arm.shots == 0 ? "no limit" : concat(arm.shots)});
  }
  return grid;
}

Grid kit() {
  Grid grid{{"class", "in hand", "at hand", "armour"}};
  for (const Class& kind : allowedBy({}, store::shippedClasses())) {
    Row carried;
    for (const Item item : kind.kit.carried) carried.push_back(wordsFor(item));
    grid.push_back({capitalised(kind.id), wordsFor(kind.kit.inHand), joined(carried, ", "),
                    concat(wordsFor(kind.kit.armour), kind.kit.mounted ? ", and a horse" : "")});
  }
  return grid;
}

Grid shooting() {
  Grid grid = headed<Column>("#firing");
  for (int firing = 1; firing < 10; firing += 2) {
    grid.push_back({concat(firing, " or ", firing + 1)});
    for (const Column column : valuesOf<Column>) grid.back().push_back(concat(missileNeed(firing, column)));
  }
  return grid;
}

Grid skirmish() {
  Grid grid = headed<Type>("attacker");
  for (const Type attacker : valuesOf<Type>) {
    grid.push_back({wordsFor(attacker)});
    for (const Type defender : valuesOf<Type>)
      grid.back().push_back(
          concat(skirmishCell(attacker, defender).dicePerAttk, " × ", skirmishCell(attacker, defender).need));
  }
  return grid;
}

Row rowOfBlows(std::string label, const BlowRow& cells) {
  Row row{std::move(label)};
  for (const BlowCell cell : cells) {
    const std::string plain = cell.plain == beyondAnyBlow ? "–" : concat(cell.plain);
    row.push_back(cell.bracket == 0 ? plain : concat(plain, " (", cell.bracket, ')'));
  }
  return row;
}

Grid blows() {
  Grid grid = headed<Harness>("class");
  for (const Family family : std::span(valuesOf<Family>).first(indexOf(Family::lance) + 1))
    grid.push_back(rowOfBlows(wordsFor(family), blowRowOf(family)));
  return grid;
}

Grid blowsOfWeapons() {
  Grid grid = headed<Harness>("weapon");
  grid[0].insert(grid[0].begin() + 1, {"rank", "type"});
  for (const auto& [weapon, cells] : blowsByWeapon) {
    Row& row = grid.emplace_back(rowOfBlows(wordsFor(weapon), cells));
    row.insert(row.begin() + 1, {concat(armOf(weapon).rank), wordsFor(weightOfWeapon(weapon))});
  }
  return grid;
}

Grid fantasy() {
  constexpr std::size_t columns = indexOf(Fantasy::wraith) + 1;
  Grid grid = headed<Fantasy>("attacker", columns);
  for (const Fantasy attacker : std::span(valuesOf<Fantasy>).first(indexOf(Fantasy::troll))) {
    grid.push_back({wordsFor(attacker)});
    for (const Fantasy defender : std::span(valuesOf<Fantasy>).first(columns))
      grid.back().push_back(concat(fantasyNeed(attacker, defender)));
  }
  return grid;
}

Grid skills() {
  Grid grid{{"2d6"}};
  for (int figures = 1; figures <= mostFigures; ++figures) grid[0].push_back(concat(figures));

  for (int roll = 2; roll <= 12; ++roll) {
    grid.push_back({concat(roll)});
    for (int figures = 1; figures <= mostFigures; ++figures) grid.back().push_back(concat(skillHits(roll, figures)));
  }
  return grid;
}

Grid monsters() { return monsterTable(store::shippedMonsters()); }

Grid traits() { return traitTable(valuesOf<bravado::UnitTrait>); }

}  // namespace

Grid unitTable(std::span<const bravado::UnitType> types) {
  Grid grid{{"type", "move", "ranges", "fire", "melee", "protection", "points", "kind and traits"}};
  for (const bravado::UnitType& type : types) {
    const bool fires = type.longRange > 0;
    grid.push_back({type.name, concat(type.move), fires ? concat(type.shortRange, " / ", type.longRange) : "",
                    fires ? withSign(type.fire) : "", withSign(type.melee),
                    type.protection > 0 ? withSign(type.protection) : "", concat(type.points), kindAndTraitsOf(type)});
  }
  return grid;
}

Grid traitTable(std::span<const bravado::UnitTrait> traits) {
  Grid grid{{"trait", "rule"}};
  for (const bravado::UnitTrait trait : traits) grid.push_back({wordFor(trait), std::string(ruleOf(trait))});
  return grid;
}

Grid monsterTable(std::span<const Class> kinds) {
  Grid grid{{"monster", "½mv", "morale", "attk", "def", "ATK", "AIM", "DEF", "IQ", "weapon", "armour", "FC"}};
  for (const Class& kind : kinds) {
    const Soldier one = newSoldier(kind, "");
    const Sheet sheet = sheetOf(one, kind);
    Row row{kind.name, concat(sheet.halfMove), concat(sheet.morale), sheet.attkNotation(), sheet.defNotation()};
    for (const Stat stat : valuesOf<Stat>) row.push_back(wordsFor(one.die(stat)));
    row.insert(row.end(), {concat(kind.is(Trait::natural) ? "as " : "", wordsFor(kind.kit.inHand)),
                           joined({wordsFor(kind.kit.armour), kind.kit.count(Item::shield) > 0 ? "shield" : ""}, ", "),
                           sheet.fc ? wordsFor(*sheet.fc) : ""});
    grid.push_back(std::move(row));
  }
  return grid;
}

Grid ruleTable(std::string_view name) {
  if (name == "weapons" || name == "missiles") return weapons(name == "weapons");
  if (name == "classes" || name == "optional-classes") return classes(name != "classes");
  if (constexpr std::string_view mark = "units of "; name.starts_with(mark))
    return unitTable(store::eraNamed(name.substr(mark.size())).types);

  using Maker = Grid (*)();
  const auto makers = std::to_array<Maker>(
      {terrain, skills, weights, kit, shooting, skirmish, blows, blowsOfWeapons, fantasy, monsters, traits});
  const std::optional<std::size_t> index =
      indexNamed("terrain skills weights kit shooting skirmish blows weapon-blows fantasy monsters traits", name);
  if (!index) throw BadInput(concat("the rulebook has no table \"", name, '"'));
  return makers[*index]();
}

}  // namespace mettle::content
