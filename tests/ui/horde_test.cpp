#include "ui/forces/horde.hpp"

#include <doctest/doctest.h>

#include "ui/forces/era_editor.hpp"

using namespace mettle;

namespace {

ui::Horde hordeNamed(std::initializer_list<const char*> names) {
  ui::Horde horde;
  for (const char* name : names) horde.roster.soldiers.push_back({.name = name});
  return horde;
}

std::string rollCallOf(const ui::Horde& horde) {
  std::vector<std::string> names;
  names.reserve(horde.roster.soldiers.size());
  for (const brigandine::Soldier& soldier : horde.roster.soldiers) names.push_back(soldier.name);
  return joined(names, ", ");
}

}  // namespace

TEST_CASE("a new monster gets the lowest number that no piece of any kind has") {
  CHECK(ui::numbered({}, "Orc") == "Orc 1");
  CHECK(ui::numbered(hordeNamed({"Orc 1", "Wolf 2"}).roster, "Orc") == "Orc 3");
  CHECK(ui::numbered(hordeNamed({"Orc 1", "Orc 3", "Chief"}).roster, "Wolf") == "Wolf 2");
}

TEST_CASE("a long name gives way to its number") {
  const std::string longest(maxNameLength, 'a');
  CHECK(ui::numbered({}, longest) == std::string(maxNameLength - 2, 'a') + " 1");
}

TEST_CASE("a horde grows and shrinks with the party, but its quarry stays one") {
  const ui::Horde written = hordeNamed({"Orc 1", "Orc 2", "Wolf 3", "Chief"});

  CHECK(rollCallOf(ui::scaled(written, 2, 2, "Chief")) == "Orc 1, Orc 2, Wolf 3, Chief");
  CHECK(rollCallOf(ui::scaled(written, 4, 2, "Chief")) == "Orc 1, Orc 2, Orc 3, Orc 4, Wolf 5, Wolf 6, Chief");
  CHECK(rollCallOf(ui::scaled(written, 1, 2, "Chief")) == "Orc 1, Wolf 2, Chief");
}

TEST_CASE("a kind is admitted once, and another version of it gets an id of its own") {
  const brigandine::Class orc{.id = "orc", .name = "Orc", .onFoot = 4};
  const brigandine::Class swiftOrc{.id = "orc", .name = "Orc", .onFoot = 9};
  brigandine::Classes kinds;

  CHECK(ui::admit(kinds, orc).id == "orc");
  CHECK(ui::admit(kinds, swiftOrc).id == "orc 2");
  CHECK(ui::admit(kinds, orc).id == "orc");
  CHECK(ui::admit(kinds, swiftOrc).id == "orc 2");

  REQUIRE(kinds.size() == 2);
  CHECK(kinds[0].onFoot == 4);
  CHECK(kinds[1].onFoot == 9);
}

TEST_CASE("after an era is edited, units follow a renamed type and take the nearest to a removed one") {
  using bravado::Kind;
  const bravado::Era source{.name = "Old", .types = {{.name = "Pikes"}, {.name = "Lancers", .kind = Kind::horse}}};
  const bravado::Era edited{
      .name = "New",
      .types = {{.name = "Militia"}, {.name = "Hussars", .kind = Kind::horse}, {.name = "Halberds"}},
  };
  const ui::EraEdit edit{.source = source, .era = edited, .formerNames = {"", "", "Pikes"}};

  const bravado::Army army = edit.appliedTo({.era = source, .units = {{"Guard", "Pikes"}, {"Scouts", "Lancers"}}});

  CHECK(army.era.name == "New");
  REQUIRE(army.units.size() == 2);
  CHECK(army.units[0].name == "Guard");
  CHECK(army.units[0].type == "Halberds");
  CHECK(army.units[1].type == "Hussars");
}
