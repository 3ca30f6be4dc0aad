#pragma once

// B32 to B35, B39 to B42: a company, as it is saved.

#include "campaign/lore.hpp"
#include "core/descent.hpp"

namespace mettle::campaign {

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

  /// What his face and his background are made from; 0 to go by his number.
  std::uint16_t look = 0;
  /// "the Lame", and the deed that he is known for. Either may be empty.
  std::string byname;
  std::string feat;
  /// B41: each has taken a step from this stat.
  std::vector<brigandine::Stat> wounds;
};

/// B4: a recruit who has been rolled, and has no class yet.
struct Volunteer {
  std::string name;
  brigandine::Stats stats;
  std::uint16_t look = 0;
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
  std::optional<Volunteer> volunteer;
  /// What he last sent back, which tells his next changes from those that have been merged already.
  std::optional<brigandine::Roster> lastSent;
};

enum class StopKind : std::uint8_t { battle, village, camp, lair, crossing };
constexpr std::string_view namesOf(StopKind) { return "battle village camp lair crossing"; }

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

inline constexpr int deepest = 6;
inline constexpr int dragonDanger = 5;

/// How things stand at the present stop.
enum class Halt : std::uint8_t { free, barred, beaten };
constexpr std::string_view namesOf(Halt) { return "free barred beaten"; }

/// B42: an event, and the number of the soldier whom it is about.
struct Happening {
  std::string event;
  std::uint16_t soldier = 0;
  /// For a sequel, the first day on which it can come.
  std::uint16_t day = 0;
};

/// B40: spoils that are not kit or coin.
enum class Boon : std::uint8_t { none, salve, prisoner, banner };
constexpr std::string_view namesOf(Boon) { return "none salve prisoner banner"; }

/// B40: one thing that a victory offers.
struct Spoil {
  std::optional<Gear> gear;
  std::uint16_t coin = 0;
  std::uint16_t rations = 0;
  Boon boon = Boon::none;
};

struct Expedition {
  /// From 1 for goblins to `dragonDanger`.
  std::uint8_t danger = 1;
  std::vector<Stop> stops;
  /// The stops visited, in order. With none, the company is at the gate.
  std::vector<std::uint8_t> trail;
  Halt halt = Halt::free;
  /// B39: the contract. One from version 1 has no title, and pays nothing.
  std::string title;
  std::uint16_t reward = 0;
  /// The rations that the patron has advanced.
  std::uint16_t advance = 0;
  /// The battles that were not won.
  std::uint8_t setbacks = 0;
  bool fulfilled = false;

  Omen omen = Omen::none;
  /// What must be settled before the company can move: an event, or so many picks from the spoils.
  std::optional<Happening> happening;
  std::vector<Spoil> spoils;
  std::uint8_t picks = 0;

  const Stop* here() const { return trail.empty() ? nullptr : &stops[trail.back()]; }
  /// To its last stop.
  int days() const { return stops.empty() ? 1 : std::ranges::max(stops, {}, &Stop::depth).depth; }
};

enum class Fortune : std::uint8_t { won, drawn, withdrew, lost };
constexpr std::string_view namesOf(Fortune) { return "won drawn withdrew lost"; }

struct Promotion {
  std::uint16_t soldier = 0;
  std::uint8_t from = 1;
};

/// One battle in the chronicle. It knows soldiers by their numbers.
struct Page {
  /// The company's first is 1.
  std::uint16_t battle = 1;
  std::uint16_t day = 1;
  std::string place;
  Fortune fortune{};
  std::string tale;
  /// Whoever did most, or 0.
  std::uint16_t hero = 0;
  std::vector<std::uint16_t> fallen;
  std::vector<Promotion> promotions;
};

/// B40
enum class Building : std::uint8_t { watchtower, surgery, smithy, drillYard };
constexpr std::string_view namesOf(Building) { return "watchtower surgery smithy drill-yard"; }

/// What the news is, if it deserves more than a few lines.
enum class Occasion : std::uint8_t { none, battle, ending };
constexpr std::string_view namesOf(Occasion) { return "none battle ending"; }

inline constexpr std::size_t maxPlayers = 4;
inline constexpr std::size_t maxMembers = 2000;
inline constexpr std::size_t maxGear = 500;
inline constexpr std::size_t maxDeeds = 200;
inline constexpr std::size_t maxDeedLength = 240;
inline constexpr std::size_t maxPages = 2000;
inline constexpr std::size_t maxPageLength = 700;
inline constexpr std::size_t maxWounds = 4;
/// Of events that are remembered, and of sequels that are owed.
inline constexpr std::size_t maxEventsKept = 40;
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
  /// B39
  Difficulty hardship = Difficulty::even;
  /// B41: whether a defeated soldier may live.
  bool mercy = false;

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

  /// B39: whether it has found the way to the lair of that danger.
  bool knowsLair = false;
  std::vector<Building> buildings;
  /// What has been bought from the market's present stock.
  std::vector<Gear> bought;
  /// B40: what has been bought or won, and not sold. Recruits' kit is issued, and the market will not take it.
  std::vector<Gear> saleable;
  /// B42: the ids of the latest events, oldest first; and the sequels that are to come.
  std::vector<std::string> told;
  std::vector<Happening> sequels;
  std::vector<Page> chronicle;

  std::optional<Expedition> expedition;
  /// The battle being fought. It is kept here so that one write both takes in its result and forgets it.
  std::optional<Record> battle;
  /// What has just happened, until the players have read it. The first line is its title.
  std::vector<std::string> news;
  Occasion occasion = Occasion::none;
  /// After a battle, a line for each soldier.
  std::vector<std::string> tally;
  /// Whether an expedition has ended since a backup was last offered.
  bool backupDue = false;
  /// Whether deeds were left out, to fit a link.
  bool abridged = false;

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
  bool has(Building building) const { return std::ranges::contains(buildings, building); }
  /// The players who field someone, or 1 if none does.
  int shares() const;
  /// B32, B34: the men who eat.
  int mouths() const;
  /// A fresh stream of chance.
  Random chance() { return Random(seed, diceThrown++); }
  void note(Member& member, std::string_view deed) const;
  /// Adds a line to the news.
  void tell(std::string_view line);
  void forgetNews();
  /// Puts something that is the company's own in the armoury, if there is room.
  void stow(Gear gear);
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
void checkCompany(const Company& company, const brigandine::Classes& classes);

/// Less and less of it, for a link: without deeds or the chronicle, then with only the latest fallen. A battle's
/// history stays, since experience is counted from it.
inline constexpr int deepestCut = 2;
Company abridged(Company company, int cut);
/// A newer copy, with whatever history it left out and this one has.
Company updated(const Company& local, Company newer);

}  // namespace mettle::campaign
