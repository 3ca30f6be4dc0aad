// What differs from game to game and is only a word or a figure. Shared code asks this table, and never which game it
// has.
#pragma once

#include "games/all/any_game.hpp"

namespace mettle {

/// What a player brings to a battle: a `brigandine::Roster` or a `bravado::Army`.
enum class ForceKind : std::uint8_t { squad, army };
constexpr std::string_view namesOf(ForceKind) { return "squad army"; }

struct GameFacts {
  std::string_view title;
  /// For its card on the first screen.
  std::string_view blurb;
  std::string_view scope;

  ForceKind force;
  /// Whether it has secret bids and pluck.
  bool hasBids;
  /// Whether its squads name captains.
  bool hasCaptains;
  /// Whether players can join against monsters.
  bool hasCoOperation;

  /// "round" or "turn", and how many a made-up battle lasts.
  std::string_view roundWord;
  std::uint8_t usualLimit;
  /// How it is won when a scenario adds nothing.
  std::string_view victory;
  /// What is compared at the limit.
  std::string_view lossMeasure;
  /// How much of a side must be at grade D or removed for it to break; empty if none does.
  std::string_view breakingShare;

  /// The ids of the scenario that its set-up starts on, and of its lesson if it has one.
  std::string_view firstScenario;
  std::string_view lesson;
};

inline constexpr std::array gameFacts{
    GameFacts{
        .title = "Brigandine",
        .blurb = "A handful of named soldiers, bought with 12 points.",
        .scope = "Skirmish · 8 phases a round",
        .force = ForceKind::squad,
        .hasBids = false,
        .hasCaptains = false,
        .hasCoOperation = true,
        .roundWord = "round",
        .usualLimit = 12,
        .victory = "Drive the enemy from the field.",
        .lossMeasure = "hits",
        .breakingShare = "",
        .firstScenario = "alder-ford",
        .lesson = "first-blood",
    },
    GameFacts{
        .title = "Bravado!",
        .blurb = "Bid in secret for the initiative, at your commander's risk.",
        .scope = "Battle · 12 units a side",
        .force = ForceKind::army,
        .hasBids = true,
        .hasCaptains = false,
        .hasCoOperation = false,
        .roundWord = "turn",
        .usualLimit = 10,
        .victory = "Break a quarter of the enemy's units, or outlast their commanders.",
        .lossMeasure = "morale grades",
        .breakingShare = "a quarter of the units",
        .firstScenario = "turnpike-heath",
        .lesson = "first-orders",
    },
    GameFacts{
        .title = "Warband",
        .blurb = "Your own soldiers, led by captains who bid to act.",
        .scope = "Both games · 24 points",
        .force = ForceKind::squad,
        .hasBids = true,
        .hasCaptains = true,
        .hasCoOperation = false,
        .roundWord = "turn",
        .usualLimit = 10,
        .victory = "Break three quarters of the enemy's pieces, or outlast their captains.",
        .lossMeasure = "hits",
        .breakingShare = "three quarters of the pieces",
        .firstScenario = "reeves-mill",
        .lesson = "",
    },
};

constexpr GameFacts factsOf(GameId game) { return entryFor(game, gameFacts); }

}  // namespace mettle
