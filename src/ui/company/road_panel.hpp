#pragma once

#include "ui/company/desk.hpp"
#include "ui/company/road_map.hpp"
#include "ui/kit/choice.hpp"
#include "ui/odds/forecast_panel.hpp"

namespace mettle::ui {

/// Where the company is on its road, and what it can do there.
class RoadPanel {
 public:
  explicit RoadPanel(CompanyDesk& desk) : desk_(desk) {}

  /// Goes on with a battle that is left to the computer. Call in each frame, after `draw`.
  void work(Ui& ui, App& app);
  void draw(Ui& ui, App& app, Rect& column, float room);
  /// Call last in the frame. Returns whether it is open.
  bool drawDialog(Ui& ui, App& app);
  /// For a company that is on the road or in a battle: the next step first, and then the others that there are.
  std::vector<Choice> choices(App& app);

 private:
  void playBattle(App& app);
  void setUpBarrier(Ui& ui);
  void drawBarrier(Ui& ui, App& app, Rect& column);

  Choice marching(App& app, std::size_t stop);
  void fight(Ui& ui, App& app, bool byComputer);

  /// The stop that is picked, or else the first that can be reached, with hard fights last.
  std::optional<std::size_t> chosen() const;

  CompanyDesk& desk_;
  RoadMap map_;
  ForecastPanel forecast_;
  std::optional<std::size_t> picked_;
  bool turningHome_ = false;
  std::shared_ptr<Match> leftToComputer_;
  /// The battle that bars the way, as of one revision of the company.
  std::optional<Setup> battle_;
  std::uint32_t revision_ = 0;
};

}  // namespace mettle::ui
