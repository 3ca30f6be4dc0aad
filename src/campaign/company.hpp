#pragma once

// B32 to B35: a company, as it is saved.

#include "analysis/encounter.hpp"
#include "core/descent.hpp"

namespace mettle::campaign {

/// The shipped content that a campaign draws on.
struct Lore {
  const brigandine::Classes& classes;
  const brigandine::Classes& monsters;
  const std::vector<std::string>& names;
  const std::vector<std::string>& levyNames;
};

enum class Duty : std::uint8_t { fielded, dropped, stabled, fallen };
constexpr std::string_view namesOf(Duty) { return "fielded dropped stabled fallen"; }

struct Member {
  /// Known by its `number`.
  brigandine::Soldier soldier;
  Duty duty = Duty::stabled;
  /// Whose he is, or was last.
  std::uint8_t player = 0;
  std::uint16_t experience = 0;
  std::uint16_t battles = 0;
  std::uint16_t felled = 0;
  /// Oldest first.
  std::vector<std::string> deeds;
};

/// B34: a player's one attempt to recruit at a village.
enum class Attempt : std::uint8_t { untried, open, spent };
constexpr std::string_view namesOf(Attempt) { return "untried open spent"; }

/// One player's place in the company.
struct Squad {
  Banner banner;
  /// Sitting this week out: his soldiers neither fight nor eat.
  bool resting = false;
  /// B34: the points' worth of recruits that he has had since the last battle.
  std::uint8_t recruited = 0;
  Attempt attempt = Attempt::untried;
  /// What a squad that is taken home knows him by. It stays his when another player leaves.
  std::uint8_t number = 0;
  /// The roster that he joined with, or last sent back.
  std::uint32_t rosterId = 0;
  Descent rosterDescent;
};

/// One thing in the armoury: an item, a suit of armour or a horse.
struct Gear {
  brigandine::Item item = brigandine::Item::bareHands;
  brigandine::Armour armour = brigandine::Armour::none;
  bool horse = false;

  bool operator==(const Gear&) const = default;
  std::string name() const;
};

/// B8: as it is once it is back in the armoury, where a suit of plate is nobody's fit.
Gear stowed(Gear gear);
/// B8: the base's armourer fits a suit of plate to the one who wears it.
void fitArmour(brigandine::Kit& kit);

/// What he carries, wears and rides.
std::vector<Gear> gearOf(const brigandine::Kit& kit);

enum class StopKind : std::uint8_t { battle, village, camp, lair };
constexpr std::string_view namesOf(StopKind) { return "battle village camp lair"; }

/// What a battle on the road is for.
enum class Mission : std::uint8_t { rout, flags, chief, breakthrough, holdOut, ambush };
constexpr std::string_view namesOf(Mission) { return "rout flags chief breakthrough hold-out ambush"; }

struct Stop {
  StopKind kind{};
  /// Days from the base, and its place across the map from 0 to 100.
  std::uint8_t depth = 1;
  std::uint8_t lane = 50;
  Country country{};
  Difficulty difficulty{};
  Mission mission{};
  std::uint16_t seed = 0;

  bool hasBattle() const { return kind == StopKind::battle || kind == StopKind::lair; }
};

inline constexpr int deepest = 5;
inline constexpr int dragonDanger = 5;

/// How things stand at the present stop.
enum class Halt : std::uint8_t { free, barred, beaten };
constexpr std::string_view namesOf(Halt) { return "free barred beaten"; }

struct Expedition {
  /// From 1 for goblins to `dragonDanger`.
  std::uint8_t danger = 1;
  std::vector<Stop> stops;
  /// The stops visited, in order. With none, the company is at the gate.
  std::vector<std::uint8_t> trail;
  Halt halt = Halt::free;
  /// The number of monsters that bar the way, or 0 until it is found.
  std::uint8_t foes = 0;

  const Stop* here() const { return trail.empty() ? nullptr : &stops[trail.back()]; }
};

inline constexpr std::size_t maxPlayers = 4;
inline constexpr std::size_t maxMembers = 2000;
inline constexpr std::size_t maxGear = 500;
inline constexpr std::size_t maxDeeds = 200;
inline constexpr std::size_t maxDeedLength = 240;
inline constexpr int maxCount = 9999;

struct Company {
  std::string name;
  /// The same in every copy.
  std::uint32_t id = 0;
  Descent descent;
  /// As in a battle, so that reloading changes no roll.
  std::uint32_t seed = 0;
  std::uint32_t diceThrown = 0;

  /// The table's options. The terms are those on which a player's own squad may join.
  brigandine::Terms terms;
  brigandine::MeleeRules melee;
  Board board = Board::hex;
  PlayMode playMode;
  Controller monsters = Controller::veteran;

  std::vector<Squad> squads;
  std::vector<Member> members;
  std::vector<Gear> armoury;
  /// The highest numbers yet given to a soldier and to a player.
  std::uint16_t lastNumber = 0;
  std::uint8_t lastPlayer = 0;
  std::uint16_t day = 1;
  std::uint16_t coin = 0;
  std::uint16_t rations = 0;
  /// The greatest danger that it has word of.
  std::uint8_t danger = 1;
  std::uint16_t expeditions = 0;
  std::uint16_t battles = 0;
  std::uint16_t won = 0;
  std::uint16_t dragons = 0;

  std::optional<Expedition> expedition;
  /// The battle being fought. It is kept here so that one write both takes in its result and forgets it.
  std::optional<Record> battle;
  /// What has just happened, until the players have read it. The first line is its title.
  std::vector<std::string> news;
  /// Whether an expedition has ended since a backup was last offered.
  bool backupDue = false;
  /// Whether deeds were left out, to fit a link.
  bool abridged = false;

  /// Null if there is no such soldier.
  /// The member whose soldier has this number, or null.
  auto* find(this auto&& company, std::uint16_t number) {
    const auto found =
        std::ranges::find(company.members, number, [](const Member& member) { return member.soldier.number; });
    return found == company.members.end() ? nullptr : &*found;
  }
  bool atBase() const { return !expedition; }
  bool atVillage() const {
    return expedition && expedition->here() != nullptr && expedition->here()->kind == StopKind::village;
  }
  bool barred() const { return expedition && expedition->halt == Halt::barred; }
  bool fights(const Member& member) const { return member.duty == Duty::fielded && !squads[member.player].resting; }
  bool fieldsAnyone() const {
    return std::ranges::any_of(members, [&](const Member& member) { return fights(member); });
  }
  /// B32, B34: the men who eat.
  int mouths() const;
  /// A fresh stream of chance.
  Random chance() { return Random(seed, diceThrown++); }
  void note(Member& member, std::string_view deed) const;
};

/// Keeps a count from 0 to `maxCount`.
void adjust(std::uint16_t& count, int by);

/// What the company's own soldiers are judged by: they may have risen, and won their kit.
brigandine::Terms ownTerms(const Company& company);
/// A player's fielded soldiers.
brigandine::Roster squadOf(const Company& company, std::size_t player);
/// The squads that will fight, with the table's options.
brigandine::Forces partyOf(const Company& company);

/// Throws BadInput unless a loaded company holds together.
void checkCompany(const Company& company, const Lore& lore);

/// Less and less of it, for a link: without deeds, then with only the latest fallen. A battle's history stays, since
/// experience is counted from it.
inline constexpr int deepestCut = 2;
Company abridged(Company company, int cut);
/// A newer copy, with whatever history it left out and this one has.
Company updated(const Company& local, Company newer);

}  // namespace mettle::campaign
