#pragma once

#include "ui/company/desk.hpp"
#include "ui/company/road_map.hpp"
#include "ui/kit/choice.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/odds/forecast_panel.hpp"

namespace mettle::ui {

/// Where the company is, and what it can do there.
class RoadPanel {
 public:
  explicit RoadPanel(CompanyDesk& desk) : desk_(desk) {}

  /// Goes on with the sizing of a battle, or with one that is left to the computer. Call in each frame, after `draw`.
  void work(Ui& ui, App& app);
  void draw(Ui& ui, App& app, Rect& column, float room);
  /// Call last in the frame. Returns whether it is open.
  bool drawDialog(Ui& ui, App& app);
  /// The next step first, and then the others that there are.
  std::vector<Choice> choices(App& app);

 private:
  void workOnBattle(Ui& ui, App& app);
  void workOnBarrier(Ui& ui, App& app);

  void drawBase(Ui& ui, App& app, Rect& column, float room);
  void drawCountry(Ui& ui, App& app, Rect rect);
  void drawPeril(Ui& ui, Rect card, int level);
  void drawRations(Ui& ui, App& app, Rect& column);
  void drawExpedition(Ui& ui, App& app, Rect& column, float room);
  void drawBarrier(Ui& ui, App& app, Rect& column);

  Choice settingOut(App& app);
  Choice marching(App& app, std::size_t stop);
  void leaveBase(Ui& ui, App& app);
  void fight(Ui& ui, App& app, bool byComputer);

  /// The danger of the next expedition: the one that is picked, or else the greatest that is known.
  int danger() const { return std::min<int>(danger_.value_or(desk_.company.danger), desk_.company.danger); }
  /// The stop that is picked, or else the first that can be reached, with hard fights last.
  std::optional<std::size_t> chosen() const;

  CompanyDesk& desk_;
  RoadMap map_;
  /// A picture of the country that is chosen at the base, and its danger.
  MapPicture picture_;
  Field country_{.board = Board::tape};
  int pictured_ = 0;
  ForecastPanel forecast_;
  std::optional<int> danger_;
  std::optional<std::size_t> picked_;
  /// Unless the players have seen to the rations themselves, setting out fills the packs.
  bool packed_ = false;
  bool turningHome_ = false;
  std::shared_ptr<Sizing> sizing_;
  std::shared_ptr<Match> leftToComputer_;
  /// The battle that bars the way, as of one revision of the company.
  std::optional<Setup> battle_;
  std::uint32_t revision_ = 0;
};

}  // namespace mettle::ui
