#include "ui/odds/forecast_panel.hpp"

#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// Plays on, and asks for a frame only when the figures are worth showing again.
Work workOn(Forecast& forecast) {
  const int before = forecast.games();
  if (!forecast.step()) return Work::none;
  const int games = forecast.games();
  return forecast.done() || (games != before && (games == 8 || games == 24 || games % 60 == 0)) ? Work::news
                                                                                                : Work::more;
}

}  // namespace

void ForecastPanel::about(const Setup& setup) {
  if (forecast_ && setup_ && setup_->forces == setup.forces && setup_->battlefield == setup.battlefield &&
      std::ranges::equal(setup_->players, setup.players, {}, &Player::side, &Player::side))
    return;
  setup_ = setup;
  start([setup](Random&) { return setup; });
}

void ForecastPanel::start(Forecast::Maker make) { forecast_ = std::make_shared<Forecast>(std::move(make)); }

std::string ForecastPanel::chance() const {
  if (!forecast_ || forecast_->games() < 8) return {};
  return concat(percent(forecast_->score()), " ± ", std::lround(forecast_->margin() * 100));
}

std::string ForecastPanel::after(std::string_view heading) const {
  const std::string figure = chance();
  return concat(heading, figure.empty() ? "" : " · Blue wins ", figure);
}

void ForecastPanel::draw(Ui& ui, App& app, Rect& column, std::string_view who) {
  if (!forecast_) return;
  app.background = [forecast = forecast_] { return workOn(*forecast); };
  const Forecast& forecast = *forecast_;
  // Its height is fixed, so that nothing moves under the pointer when the figures change.
  Rect rect = column.cutTop(ui.narrow() ? 124 : 96, 10);
  Painter::box(rect, palette::panel, 8, palette::hairline);
  rect = rect.inset(14, 8);
  ui.text(rect.cutTop(20), "Forecast", capitals(palette::muted));
  const Rect bar = rect.cutBottom(8, 6);
  Painter::box(bar, palette::raised, 4);
  const std::string figure = chance();
  if (figure.empty()) {
    ui.paragraph(rect, forecast.done() ? "There is no forecast for a battle that cannot be fought." : "Playing it out…",
                 sans(16, palette::muted));
    return;
  }
  const auto at = [&](double share) { return bar.left + (bar.width() * real(std::clamp(share, 0.0, 1.0))); };
  Painter::box(bar, palette::ofSide(1), 4);
  Painter::box({bar.left, bar.top, at(forecast.score()), bar.bottom}, onPanel.blue, 4);
  Painter::box(
      {at(forecast.score() - forecast.margin()), bar.top - 2, at(forecast.score() + forecast.margin()), bar.bottom + 2},
      palette::none, 3, palette::ivory);
  ui.lines(rect, concat(who, ": ", figure, " to win."), serif(18, palette::text), ui.narrow() ? 2 : 1);
  rect.top += 3;
  const auto lossesOf = [&](Side side) {
    return concat(tenths(forecast.losses(side)), " of ", std::lround(forecast.pieces(side)));
  };
  ui.lines(rect,
           concat("Loses ", lossesOf(0), ", and the enemy ", lossesOf(1), ". From ", forecast.games(),
                  " games between veterans."),
           sans(14, palette::muted), ui.narrow() ? 2 : 1);
}

}  // namespace mettle::ui
