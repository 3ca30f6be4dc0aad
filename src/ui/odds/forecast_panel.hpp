#pragma once

#include "analysis/forecast.hpp"
#include "content/made_up.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// A forecast that runs between frames for as long as it is on the screen.
class ForecastPanel {
 public:
  /// Starts again if this is not the battle that it has.
  void about(const Setup& setup);
  /// For a builder: the force against others of its size.
  template <class Force>
  void tryOut(const Force& force) {
    start([force](Random& random) { return content::madeUpTrial(force, random); });
  }
  /// "48% ± 6", or nothing until there is a first estimate.
  std::string chance() const;
  /// A heading, with the chance after it once there is one.
  std::string after(std::string_view heading) const;
  bool started() const { return forecast_ != nullptr; }
  /// Cut from the top of the column. `who` stands for side 0.
  void draw(Ui& ui, App& app, Rect& column, std::string_view who);

 private:
  void start(Forecast::Maker make);

  std::optional<Setup> setup_;
  std::shared_ptr<Forecast> forecast_;
};

}  // namespace mettle::ui
