#include "campaign/road_battle.hpp"

#include "analysis/composition.hpp"
#include "campaign/foes.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

/// Lays out one battle of the road. The company comes from the west, and can always withdraw that way.
class FieldPlanner {
 public:
  FieldPlanner(const Company& company, const Lore& lore)
      : company_(company),
        lore_(lore),
        stop_(*company.expedition->here()),
        mission_(lore.mission(stop_.mission)),
        band_(bandAt(stop_, company, lore)),
        random_(stop_.seed, 2) {}

  Setup plan() {
    layGround();
    const Roster horde = hordeOfBand();
    setGoal();
    addLatecomers(horde);

    const int flank = random_.oneIn(2) ? 1 : rows - 2;
    story().prizes.push_back({std::string(strongbox), groundNear(middle + 3, flank), 0});
    story().exits.push_back({0, zoneAlong(Edge::west, map())});

    Setup setup{nameOfStop(stop_), field_};
    setup.briefing = formatted(
        "{} A strongbox of {} lies on the flank, for whoever picks it up or clears the field. If it goes badly, "
        "withdraw by your own edge.",
        withName(mission_.briefing, band_.chief), counted(worthOfStrongbox(company_), "coin"));
    setup.forces = partyOf(company_);
    std::get<Forces>(setup.forces).rosters.push_back(horde);
    return setup;
  }

 private:
  static constexpr int mostInSmallZone = 6;
  static constexpr int columns = 26;
  static constexpr int rows = 18;
  static constexpr int middle = columns / 2;

  Story& story() { return field_.story; }
  const Map& map() const { return field_.field.map; }
  Cell roadAt(int column) const { return Cell::at(column, roadRowAt(map(), column)); }

  Cell groundNear(int column, int row) const {
    const Point wanted = Cell::at(column, row).centre();
    const auto distance = [&](Cell cell) {
      return std::pair(isImpassable(map().at(cell)), norm(cell.centre() - wanted));
    };
    return std::ranges::min(Zone{0, 0, columns, rows}.cells(), {}, distance);
  }

  int piecesFielded() const {
    return static_cast<int>(
        std::ranges::count_if(company_.members, [&](const Member& member) { return company_.fights(member); }));
  }

  Start startOfCompany() {
    if (piecesFielded() > mostInSmallZone) return Start::line;
    if (stop_.mission == Mission::ambush) return Start::surrounded;
    if (stop_.mission == Mission::escort) return Start::column;
    return random_.pick(std::array{Start::line, Start::line, Start::column, Start::split});
  }

  void layGround() {
    Landscape landscape = landscapeOf(stop_.country);
    if (stop_.mission == Mission::rout) landscape.situation = Situation::camp;
    if (stop_.mission == Mission::holdOut) landscape.situation = Situation::hilltop;

    const Start start = startOfCompany();
    field_.field.board = company_.board;
    field_.field.map.columns = columns;
    field_.field.map.rows = rows;
    compose(field_, random_.next(), landscape, start);
    field_.goals = {.limit = mission_.rounds, .survivor = 1};

    Zone& theirs = field_.zones[1];
    if (stop_.mission == Mission::rout) theirs.column = middle + 1;
    if (piecesFielded() > mostInSmallZone) field_.zones[0] = {1, 0, 6, rows};
    if (company_.shares() > 1) theirs = {std::min(theirs.column, columns - 7), 0, 7, rows};
    for (const Zone& zone : field_.zones) makeRoom(field_.field, zone);
  }

  Roster hordeOfBand() const {
    Roster horde{lore_.province(company_.expedition->danger).band};
    for (const std::string& id : band_.kinds) {
      const Class& kind = classNamed(lore_.monsters, id);
      const std::size_t number = horde.soldiers.size();
      horde.soldiers.push_back(newSoldier(kind, number == 0 ? band_.chief : concat(kind.name, ' ', number)));
    }
    return horde;
  }

  void addTask(std::string name, When when, std::string_view about, Zone place = {}) {
    story().tasks.push_back({std::move(name), 0, {.when = when, .name = std::string(about), .place = place}});
  }

  void setGoal() {
    Goals& goals = field_.goals;
    switch (stop_.mission) {
      case Mission::rout:
      case Mission::holdOut: goals.objectives = {groundNear(middle, rows / 2)}; break;

      case Mission::flags:
        goals.objectives = {groundNear(middle - 1, 3), groundNear(middle + 2, rows / 2),
                            groundNear(middle - 1, rows - 4)};
        break;

      case Mission::chief:
        goals.quarry = band_.chief;
        story().cast.push_back({.name = band_.chief, .side = 1, .at = roadAt(columns - 2)});
        break;

      case Mission::breakthrough:
      case Mission::ambush:
        goals.breakthrough = {0, zoneAlong(Edge::east, map()), ((2 * piecesFielded()) + 2) / 3};
        break;

      case Mission::rescue:
        story().cast.push_back(
            {.name = "The pedlar", .kind = "traveller", .at = roadAt(columns - 2), .prisoner = true, .ward = true});
        addTask("Free the pedlar", When::freed, "The pedlar");
        break;

      case Mission::plunder:
        story().prizes.push_back({"The tithe chest", roadAt(middle + 4), 0});
        addTask("Carry off the tithe chest", When::carriesOff, "The tithe chest");
        break;

      case Mission::escort:
        story().cast.push_back({.name = "The cart", .kind = "cart", .ward = true});
        addTask("Bring the cart to the far side", When::enters, "The cart", {columns - 4, 0, 4, rows});
        goals.quarry = "The cart";
        break;
    }
  }

  /// Since they are announced, the band cannot be wiped out before they come, and waiting for it wins nothing.
  void addLatecomers(const Roster& horde) {
    Effect arrival{.then = Then::bring, .place = {columns - 3, random_.oneIn(2) ? 0 : rows - 4, 3, 4}};
    for (const Soldier& soldier : std::span(horde.soldiers).last(band_.late)) {
      story().cast.push_back({.name = soldier.name, .side = 1});
      arrival.pieces.push_back(soldier.name);
    }

    // With only flags to hold, there would be nothing to do on an empty field but wait for them.
    if (!field_.goals.objectives.empty()) {
      const Condition cleared{
          .when = When::falls, .side = 1, .number = static_cast<int>(band_.kinds.size() - band_.late)};
      const Effect news{.text = "The rest of the band has heard, and comes at a run."};
      story().triggers.push_back(
          {.name = "The rest of the band hurries", .condition = cleared, .effects = {news, arrival}});
    }
    story().triggers.push_back({.name = "The rest of the band",
                                .condition = {.number = mission_.late},
                                .announced = true,
                                .effects = {arrival}});
  }

  const Company& company_;
  const Lore& lore_;
  const Stop& stop_;
  const MissionLore& mission_;
  Band band_;
  Random random_;
  Battlefield field_;
};

Setup delveHere(const Company& company, const Lore& lore) {
  const Province& province = lore.province(company.expedition->danger);
  Setup setup =
      lore.lairOf(province, company.expedition->here()->seed, province.lairShare * shareOfFoes(company) / 100);
  setup.battlefield.field.board = company.board;

  // The party takes down only what food it has, and catches more of them asleep if it has stolen a march.
  Plan& plan = setup.battlefield.story.plan;
  plan.rations = static_cast<std::uint8_t>(std::min<int>(plan.rations, company.rations));
  const Omen omen = company.expedition->omen;
  for (std::size_t room = 0; room < plan.rooms.size() && omen != Omen::none; ++room)
    plan.rooms[room].asleep = omen == Omen::foe && (plan.rooms[room].asleep || room % 2 == 0);
  setup.briefing += entryFor(omen, std::array{"", " They know that you are coming, and nobody sleeps.",
                                              " They do not expect you, and many are asleep."});

  Forces party = partyOf(company);
  party.rosters.push_back({province.band});
  setup.forces = std::move(party);
  return setup;
}

}  // namespace

int worthOfStrongbox(const Company& company) { return company.shares() * (12 + (4 * company.expedition->danger)); }

Setup battleHere(const Company& company, const Lore& lore) {
  // A delve needs its map, so at a real table the master comes out to fight.
  const bool isDelve = company.expedition->here()->kind == StopKind::lair && !company.playMode.offMap;
  Setup setup = isDelve ? delveHere(company, lore) : FieldPlanner(company, lore).plan();
  gatherClasses(setup, lore.classes, lore.monsters);

  auto& forces = std::get<Forces>(setup.forces);
  Omen omen = company.expedition->omen;
  if (company.expedition->here()->mission == Mission::ambush) omen = omen == Omen::foe ? Omen::none : Omen::us;
  if (omen != Omen::none && !isDelve) forces.options.surprised = omen == Omen::us ? 0 : 1;

  // Delves are made for monsters that go straight at the party.
  const bool isUsual = company.monsters == Controller::veteran;
  setup.players.assign(forces.rosters.size() - 1, {0});
  setup.players.push_back({1, isDelve && isUsual ? Controller::recruit : company.monsters});
  setup.playMode = company.playMode;
  return setup;
}

}  // namespace mettle::campaign
