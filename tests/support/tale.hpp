#pragma once

#include "field/straight.hpp"
#include "store/document.hpp"
#include "support/matches.hpp"

namespace mettle::test {

/// A soldier in a roster, and the cell where the scenario stands him.
struct Role {
  std::string name;
  std::string classId;
  int column = 0;
  int row = 0;
};

/// Twenty columns by ten rows. Column 10 is a wall, with this in row 4.
inline Map walledWith(Terrain way) {
  Map map = openMap(20, 10);
  for (int row = 0; row < map.rows; ++row) map.set(Cell::at(10, row), row == 4 ? way : Terrain::wall);
  return map;
}

inline std::string placeJson(int column, int row, int columns = 1, int rows = 1) {
  return concat(R"({"column":)", column, R"(,"row":)", row, R"(,"columns":)", columns, R"(,"rows":)", rows, '}');
}

/// A scenario of Brigandine. `story` has the members of its story, as they are written in a file.
inline Setup taleOf(const std::vector<Role>& blue, const std::vector<Role>& red, const std::string& story = "",
                    const Map& map = openMap(20, 10)) {
  const auto roster = [](const std::vector<Role>& roles) {
    std::vector<std::string> men;
    men.reserve(roles.size());
    for (const Role& role : roles)
      men.push_back(concat(R"({"name":")", role.name, R"(","class":")", role.classId, "\"}"));
    return concat(R"({"name":")", roles[0].name, R"('s","soldiers":[)", joined(men, ","), "]}");
  };
  const std::string text =
      concat(R"({"version":2,"mettle":"scenario","id":"tale","game":"brigandine","title":"A tale","map":[")",
             joined(rowsOf(map), R"(",")"), R"("],"zones":[)", placeJson(0, 0, 4, 10), ',', placeJson(16, 0, 4, 10),
             R"(],"goals":{"limit":6},"story":{)", story, R"(},"players":[{"side":0},{"side":1}],"rosters":[)",
             roster(blue), ',', roster(red), "]}");

  Setup setup = std::get<Scenario>(store::fromJson(text)).setup;
  for (const Side side : {Side{0}, Side{1}}) {
    for (const Role& role : side == 0 ? blue : red)
      setup.battlefield.story.cast.push_back({.name = role.name, .side = side, .at = Cell::at(role.column, role.row)});
  }
  return setup;
}

/// A scenario of Brigandine between people, with scripted dice. It begins at Blue's first move.
class Tale {
 public:
  explicit Tale(Setup setup) : match(withRealDice(std::move(setup)), 1) {
    while (match.prompt().asking == Asking::deployment) act({Verb::pass});
    beginRound();
  }

  std::string judge(const Action& action) const { return ruleOf(match.judge(action)); }
  void act(const Action& action) { REQUIRE(ruleOf(match.act(action)) == "allowed"); }
  void roll(const Faces& faces) { REQUIRE(ruleOf(match.enterDice(faces)) == "allowed"); }

  /// Passes until dice are asked for, or the battle is over.
  void passOn() {
    while (match.prompt().isChoice()) act({Verb::pass});
  }
  /// Blue has the initiative.
  void beginRound() {
    roll({5});
    roll({2});
  }
  void nextRound() {
    passOn();
    beginRound();
  }

  PieceId id(std::string_view name) const { return match.scene().pieceNamed(name); }
  const Piece& piece(std::string_view name) const { return match.table().pieces[id(name)]; }
  Terrain ground(int column, int row) const { return match.scene().field().map.at(Cell::at(column, row)); }
  const Outcome& outcome() const { return match.table().outcome; }

  Action atDoor(Verb verb, std::string_view name, int column = 10, int row = 4) const {
    return {.verb = verb, .piece = id(name), .path = {at(column, row)}};
  }
  Action moveTo(std::string_view name, int column, int row) const {
    const Course course = match.soldierGame()->combat().moveCourse(id(name));
    return {.verb = Verb::move, .piece = id(name), .path = straightPath(course, at(column, row))};
  }
  void move(std::string_view name, int column, int row) { act(moveTo(name, column, row)); }

  /// As after saving and loading.
  void reopen() { match = Match(std::get<Record>(store::fromJson(store::toJson(match.record())))); }

  Match match;

 private:
  static Setup withRealDice(Setup setup) {
    setup.playMode.realDice = true;
    return setup;
  }
};

/// How often the trigger at this place in the story has fired, by the log.
inline int firingsOf(const Match& match, int trigger) {
  return static_cast<int>(std::ranges::count_if(match.record().events, [&](const Event& event) {
    const auto* triggered = std::get_if<Triggered>(&event);
    return triggered != nullptr && triggered->trigger == trigger && triggered->state == TriggerState::fired;
  }));
}

}  // namespace mettle::test
