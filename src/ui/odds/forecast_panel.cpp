#include "ui/odds/forecast_panel.hpp"

#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

constexpr int gamesForFirstEstimate = 8;

/// Plays on, and asks for a frame only when the figures are worth showing again.
Work workOn(Forecast& forecast) {
  const int before = forecast.games();
  if (!forecast.step()) return Work::none;
  if (forecast.done()) return Work::news;

  const int games = forecast.games();
  const bool milestone = games == gamesForFirstEstimate || games == 24 || games % 60 == 0;
  return games != before && milestone ? Work::news : Work::more;
}

/// Whether one forecast would do for both.
bool playsOutAlike(const Setup& a, const Setup& b) {
  return a.forces == b.forces && a.battlefield == b.battlefield &&
         std::ranges::equal(a.players, b.players, {}, &Player::side, &Player::side);
}

/// The two sides' shares, with a frame round the margin of error.
void drawShares(Rect bar, const Forecast& forecast) {
  const auto xOf = [&](double share) { return bar.left + (bar.width() * real(std::clamp(share, 0.0, 1.0))); };
  const double score = forecast.score();
  const double margin = forecast.margin();

  Painter::box(bar, palette::ofSide(1), 4);
  Painter::box({bar.left, bar.top, xOf(score), bar.bottom}, onPanel.blue, 4);

  const Rect frame{xOf(score - margin), bar.top - 2, xOf(score + margin), bar.bottom + 2};
  Painter::box(frame, palette::none, 3, palette::ivory);
}

std::string lossesInWords(const Forecast& forecast, bool isDelve) {
  // A delve's losses are counted fight by fight, and make no sum.
  if (isDelve) return formatted("From {} delves by a careful party.", forecast.games());

  const auto lossesOf = [&](Side side) {
    return formatted("{} of {}", tenths(forecast.losses(side)), std::lround(forecast.pieces(side)));
  };

  return formatted("Loses {}, and the enemy {}. From {} games between veterans.", lossesOf(0), lossesOf(1),
                   forecast.games());
}

}  // namespace

void ForecastPanel::about(const Setup& setup) {
  if (forecast_ && setup_ && playsOutAlike(*setup_, setup)) return;

  setup_ = setup;
  start([setup](Random&) { return setup; });
}

void ForecastPanel::start(Forecast::Maker make) { forecast_ = std::make_shared<Forecast>(std::move(make)); }

std::string ForecastPanel::chance() const {
  if (!forecast_ || forecast_->games() < gamesForFirstEstimate) return {};
  return formatted("{} ± {}", percent(forecast_->score()), std::lround(forecast_->margin() * 100));
}

std::string ForecastPanel::after(std::string_view heading) const {
  const std::string figure = chance();
  if (figure.empty()) return std::string(heading);
  return formatted("{} · Blue wins {}", heading, figure);
}

void ForecastPanel::draw(Ui& ui, App& app, Rect& column, std::string_view who) {
  if (!forecast_) return;
  app.background = [forecast = forecast_] { return workOn(*forecast); };

  // Its height is fixed, so that nothing moves under the pointer when the figures change.
  Rect rect = column.cutTop(ui.narrow() ? 124 : 96, 10);
  Painter::box(rect, palette::panel, 8, palette::hairline);
  rect = rect.inset(14, 8);

  ui.text(rect.cutTop(20), "Forecast", capitals(palette::muted));
  const Rect bar = rect.cutBottom(8, 6);
  Painter::box(bar, palette::raised, 4);

  const std::string figure = chance();
  if (figure.empty()) {
    std::string_view status = "Playing it out…";
    if (forecast_->done()) status = "There is no forecast for a battle that cannot be fought.";
    ui.paragraph(rect, status, sans(16, palette::muted));
    return;
  }

  drawShares(bar, *forecast_);

  const std::size_t lines = ui.narrow() ? 2 : 1;
  ui.lines(rect, formatted("{}: {} to win.", who, figure), serif(18, palette::text), lines);
  rect.top += 3;
  ui.lines(rect, lossesInWords(*forecast_, setup_ && setup_->isDelve()), sans(14, palette::muted), lines);
}

}  // namespace mettle::ui
