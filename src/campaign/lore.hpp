#pragma once

// The shipped content that a campaign draws on, as assets/campaign/ has it. In any of its texts, {name} stands for the
// soldier or the chief whom it is about.

#include "analysis/encounter.hpp"
#include "campaign/gear.hpp"

namespace mettle::campaign {

/// What a battle on the road is for.
enum class Mission : std::uint8_t { rout, flags, chief, breakthrough, holdOut, ambush, rescue, plunder, escort };
constexpr std::string_view namesOf(Mission) {
  return "rout flags chief breakthrough hold-out ambush rescue plunder escort";
}

struct MissionLore {
  Mission mission{};
  int rounds = 6;
  /// The percentage of its province's might that it is fought against.
  int share = 100;
  /// The round in which the rest of the band comes.
  int late = 5;
  std::string task;
  std::string briefing;
  /// For the chronicle.
  std::string won;
  std::string lost;
};

/// What one monster of a kind counts for in a band.
struct Might {
  std::string kind;
  int might = 1;
};

struct Notice {
  std::string title;
  /// In the patron's words.
  std::string plea;
};

/// One step of danger.
struct Province {
  std::string name;
  /// "goblins"
  std::string foes;
  Banner band;
  /// Of a band that meets one squad.
  int might = 0;
  /// The prowess of a squad for which it is an even risk.
  int suits = 0;
  std::vector<Country> grounds;
  /// The kinds of its monsters and of their chiefs, and names for the chiefs.
  std::vector<std::string> kinds;
  std::vector<std::string> chiefs;
  std::vector<std::string> names;

  std::string master;
  std::string masterKind;
  /// The id of the master's delve. With none, one is made up for the `garrison`.
  std::string lair;
  std::vector<Actor> garrison;
  /// Where he sleeps, if the delve does not have him already.
  std::optional<Cell> masterAt;
  /// The hits that he has lost there.
  std::uint8_t masterHurt = 0;
  /// The percentage of the delve's own monsters that are in it.
  int lairShare = 100;

  Notice quest;
  /// For the chronicle, when the lair is won.
  std::string triumph;
  std::vector<Notice> jobs;
};

struct CountryLore {
  std::vector<Might> mights;
  /// In the order of `Mission`.
  std::vector<MissionLore> missions;
  std::vector<Province> provinces;
};

/// A word on a class, for one who is choosing it.
struct ClassRole {
  std::string classId;
  std::optional<brigandine::Stat> wants;
  std::string text;
};

struct PeopleLore {
  /// Those of the suggested names that are women's.
  std::vector<std::string> women;
  std::vector<std::string> backgrounds;
  std::vector<std::string> retirements;
  std::vector<ClassRole> roles;
};

/// Who is caught off guard in the next battle.
enum class Omen : std::uint8_t { none, us, foe };
constexpr std::string_view namesOf(Omen) { return "none us foe"; }

/// What comes of a choice. "He" is whoever made the check.
struct Upshot {
  std::string text;
  int coin = 0;
  int rations = 0;
  int days = 0;
  int experience = 0;
  /// He takes a hit, or is weary if it would be his last.
  bool hurt = false;
  bool weary = false;
  /// Everyone gets back a hit; is rid of a lasting wound; has all his shots.
  bool heals = false;
  bool mends = false;
  bool refills = false;
  /// The stat that was checked goes up a step.
  bool learns = false;
  Omen surprises = Omen::none;
  std::optional<Gear> gear;
  /// The class of a newcomer to the stable.
  std::string joins;
  std::string byname;
  /// The id of an event that is to follow.
  std::string sequel;
};

/// B38: an opposed check if it has a stat, a skill check if it has hits, and otherwise no check.
struct EventChoice {
  std::string label;
  int costs = 0;
  std::optional<brigandine::Stat> stat;
  Die against = Die::d6;
  /// Whether the best at that stat rolls, and not the soldier whom the event is about.
  bool best = false;
  int figures = 1;
  int hits = 0;
  Upshot good;
  Upshot bad;

  bool hasCheck() const { return stat || hits > 0; }
};

enum class Whereabouts : std::uint8_t { road, camp, village };
constexpr std::string_view namesOf(Whereabouts) { return "road camp village"; }

/// What an event's picture shows.
enum class Motif : std::uint8_t {
  bell,
  boots,
  bow,
  bread,
  burrow,
  cart,
  chest,
  coins,
  cowl,
  dice,
  dog,
  eagle,
  farmer,
  ghost,
  goblin,
  grave,
  horse,
  key,
  knight,
  lantern,
  lyre,
  map,
  mask,
  mitre,
  quill,
  rat,
  skull,
  stag,
  swords,
  wolf,
};
constexpr std::string_view namesOf(Motif) {
  return "bell boots bow bread burrow cart chest coins cowl dice dog eagle farmer ghost goblin grave horse key knight "
         "lantern lyre map mask mitre quill rat skull stag swords wolf";
}

struct RoadEvent {
  std::string id;
  std::string title;
  Whereabouts where{};
  Motif motif{};
  /// Whether it comes only as a sequel.
  bool follows = false;
  std::string text;
  std::vector<EventChoice> choices;
};

struct Lore {
  const brigandine::Classes& classes;
  const brigandine::Classes& monsters;
  const std::vector<std::string>& names;
  const std::vector<std::string>& levyNames;
  const CountryLore& country;
  const PeopleLore& people;
  const std::vector<RoadEvent>& events;
  /// A province's delve, with this percentage of the monsters that it has for one squad.
  Setup (*lairOf)(const Province& province, std::uint64_t seed, int share);

  const Province& province(int danger) const { return country.provinces[static_cast<std::size_t>(danger - 1)]; }
  const MissionLore& mission(Mission which) const { return country.missions[indexOf(which)]; }
};

inline std::string withName(std::string text, std::string_view name) {
  constexpr std::string_view blank = "{name}";
  for (auto at = text.find(blank); at != std::string::npos; at = text.find(blank, at + name.size()))
    text.replace(at, blank.size(), name);
  return text;
}

}  // namespace mettle::campaign
