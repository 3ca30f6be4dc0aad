#pragma once

#include "core/text.hpp"
#include "engine/event.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// Any chance smaller than this is an error of rounding.
inline constexpr double negligibleChance = 1e-12;

/// The chances of an action's outcomes, to be shown before it is committed to.
struct OddsTable {
  struct Row {
    std::string label;
    double chance = 0;
    /// Whether this is the outcome in which nothing comes of it.
    bool blank = false;
    /// Its chance under the second of two choices.
    double otherwise = 0;
  };

  struct Figure {
    double chance = 0;
    /// "to hurt"
    std::string label;
    /// Whether it is the least that the chance can be.
    bool atLeast = false;

    /// "42%", or "42%+"
    std::string text() const;
  };

  std::string title;
  /// What the dice need, and why.
  std::string detail;
  std::vector<Row> rows;
  /// The figure that matters most. Every attack of one kind has the same measure here, so that they can be compared.
  Figure headline;
  /// The chance of the graver outcome, where harm has degrees. It has no label otherwise.
  Figure graver;
  /// Whether the headline is a harm to the player's own piece.
  bool risk = false;
  std::string_view rule;
  /// The two choices that the chances depend on, if they do.
  std::array<std::string, 2> choices;
  /// What the player's own piece risks.
  std::string warning;
  /// What the title supposes, without its "If": "Aldous shoots at Wat". Empty if the title supposes nothing.
  std::string event;

  /// "42% to shake", or "42% to hurt, 8% to defeat"
  std::string gist() const;
};

/// For a throw of one or two plain d6 that passes or fails. If it is the enemy's, the headline is the chance that it
/// fails.
OddsTable oddsOfTest(const Check& check, std::string title, std::string detail, std::string_view rule,
                     bool enemys = false);
void drawOdds(Ui& ui, Rect rect, const OddsTable& odds);
/// The height that shows all of it comfortably.
float heightOfOdds(const Ui& ui, const OddsTable& odds, float width);
/// Only the title, a line of detail and the main figure, in two lines.
void drawOddsInBrief(Ui& ui, Rect rect, const OddsTable& odds);

}  // namespace mettle::ui
