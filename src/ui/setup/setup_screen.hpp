#pragma once

#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/setup/seating.hpp"

namespace mettle::ui {

/// What the screens for a new battle share, whatever their game: the page, the scenario, the seats and the start.
class SetupScreen : public Screen {
 protected:
  static constexpr float leastCardWidth = 340;
  static constexpr float startWidth = 300;

  explicit SetupScreen(GameId game) : game_(game), scenarios_(game, factsOf(game).firstScenario) {}

  /// The battle as it is now chosen.
  virtual Setup setup() const = 0;
  /// Seats a roster that a player has chosen or built.
  virtual void bring(std::size_t seat, const ListedRoster& listed) = 0;
  /// What the builder opens with, if the seat's player asks for it.
  virtual ListedRoster rosterToEdit(std::size_t seat) const = 0;
  virtual RosterRequest requestFor(std::size_t seat);

  /// The chosen scenario, with the chosen players and play mode. Its forces are still the scenario's.
  Setup seatedScenario() const;
  static std::string numberedPlayer(std::size_t seat) { return concat("Player ", seat + 1); }
  /// An objection to one force, under its name.
  static Remark remarkOn(const Banner& banner, const Refusal& refusal);

  /// The header, the footer, the choices that scroll between them, and over those the roster picker if it is open.
  void drawPage(Ui& ui, App& app, const std::function<void(Rect bar)>& footerContents, const Contents& choices);
  /// A player's card, which leads to the picker and the builder.
  void drawSeat(Ui& ui, App& app, Rect rect, std::size_t seat, std::string_view name, const AnyRoster& roster,
                bool legal);
  /// The start button, at the right of the bar. Beside it is the `problem` if there is one, or else the `summary`.
  void drawStart(Ui& ui, App& app, Rect bar, float width, const Remark& problem, std::string_view summary) const;

  GameId game_;
  ScenarioPicker scenarios_;
  Seating seating_{scenarios_};
  PlayMode playMode_;
  ForecastPanel forecast_;

 private:
  RosterPicker picker_;
};

/// "Start the battle". Returns whether it was pressed.
bool startButton(Ui& ui, Rect rect, const Remark& refusal, std::string_view noun = "battle");

}  // namespace mettle::ui
