#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/descent.hpp"
#include "games/all/game_facts.hpp"

namespace mettle {

/// Who answers for a seat. A guest is a person at the other end of a battle played by link, and a remote player is a
/// friend at a live table. The passive player is a yardstick, which the app does not offer.
enum class Controller : std::uint8_t { human, random, recruit, guest, veteran, marshal, remote, passive };
constexpr std::string_view namesOf(Controller) { return "human random recruit guest veteran marshal friend passive"; }
constexpr bool isPerson(Controller controller) {
  return controller == Controller::human || controller == Controller::guest || controller == Controller::remote;
}

struct Player {
  Side side = 0;
  Controller controller = Controller::human;

  bool operator==(const Player&) const = default;
};

/// How a battle is run, whatever its game.
struct PlayMode {
  /// The referee may change anything.
  bool refereed = false;
  /// The players throw the dice, and say what they threw.
  bool realDice = false;
  /// The pieces are on a real table, and there is no map.
  bool offMap = false;
  /// A coach teaches the game.
  bool coached = false;

  bool operator==(const PlayMode&) const = default;
};

inline constexpr std::size_t maxSeriesBattles = 12;

/// F19: a battle's place in a series. Battles count from 1, and a sequel of 0 ends the series.
struct Sequels {
  std::uint8_t number = 1;
  /// The next battle if Blue wins, and if it does not.
  std::uint8_t won = 0;
  std::uint8_t lost = 0;
  /// Whether Red's survivors go on too. Blue's always do.
  bool bothGoOn = false;

  bool operator==(const Sequels&) const = default;
};

/// All that is settled before a battle begins.
struct Setup {
  std::string title;
  Battlefield battlefield;
  /// In seat order.
  std::vector<Player> players;
  AnyForces forces;
  PlayMode playMode;
  /// Paragraphs, parted by line feeds.
  std::string briefing;
  Sequels sequels;
  /// For a series, its battles from the second on, as they were written. None of these has any of its own.
  std::vector<Setup> later;

  bool operator==(const Setup&) const = default;
  GameId game() const { return static_cast<GameId>(forces.index()); }
  GameFacts facts() const { return factsOf(game()); }
  bool isDelve() const { return battlefield.story.isDelve(); }
  const Banner& bannerOf(Seat seat) const;
  /// Its players' banners' names, joined.
  std::string nameOfSide(Side side) const;
  bool has(Controller controller) const { return std::ranges::contains(players, controller, &Player::controller); }
  /// Has the computer play each side, with nobody to ask.
  void leaveTo(std::array<Controller, 2> computers);
  /// F10: whether the seat moves the monsters.
  bool isReferee(Seat seat) const;
};

/// The rosters and classes of a game of soldiers; null for Bravado!.
struct Soldiery {
  std::vector<brigandine::Roster>* rosters = nullptr;
  brigandine::Classes* classes = nullptr;
};
Soldiery soldieryOf(AnyForces& forces);

/// The battle of this number in a series, as it was written.
template <class AnySetup>
AnySetup& battleOf(AnySetup& first, std::size_t number) {
  AnySetup* battle = number <= 1 ? &first : &first.later[number - 2];
  return *battle;
}

/// The game, set out for deployment. Throws BadInput if the setup cannot be played.
AnyGame newGame(const Setup& setup);

/// Switches on a table option by its name, such as "simple-bravado"; "published" switches all of Bravado!'s off.
/// Throws BadInput, listing the game's options.
void applyOption(Setup& setup, std::string_view name);

/// Throws BadInput unless its seats and its manner suit a battle by link.
void checkSeatsByLink(const Setup& setup);

/// The name of each piece in a seat's roster.
std::vector<std::string*> pieceNamesAt(AnyForces& forces, std::size_t seat);
/// Changes the name of a seat's force, and of each of its pieces, where another seat has the same.
void nameApart(Setup& setup, Seat seat);
/// The same for all seats, of which the earlier keep their names.
Setup namedApart(Setup setup);

/// As a single battle, with no series.
Setup onItsOwn(Setup setup);
/// With every friend by link made a person at this screen.
Setup forOneScreen(Setup setup);
/// F13: with a person at this screen in every seat, since the computer cannot see the table.
Setup forRealTable(Setup setup);

enum class ScenarioKind : std::uint8_t { opposed, coOperative, tutorial, delve };
constexpr std::string_view namesOf(ScenarioKind) { return "opposed co-operative tutorial delve"; }

inline constexpr std::size_t maxBriefing = 600;

/// F11: a setup to start from. Its forces are those used when the players bring none of their own.
struct Scenario {
  std::string id;
  ScenarioKind kind = ScenarioKind::opposed;
  Setup setup;
  /// One that is still being made, and cannot yet be played.
  bool draft = false;
  Descent descent;

  bool operator==(const Scenario&) const = default;
};

/// Throws BadInput unless it can be played or, if it is a draft, edited.
void checkScenario(const Scenario& scenario);

}  // namespace mettle
