// The pictures of the first screen.
#pragma once

#include "games/all/any_game.hpp"
#include "ui/map/map_picture.hpp"

namespace mettle::ui {

void goToSetup(App& app, GameId game);

/// The large picture beside the menu: a plan of the first battle.
class HeroPicture {
 public:
  void draw(Ui& ui, App& app, Rect rect);

 private:
  MapPicture map_;
};

/// A card for each game, which leads to its set-up.
class GameCards {
 public:
  /// Side by side, filling the row.
  void drawInRow(Ui& ui, App& app, Rect row);

 private:
  void drawGame(Ui& ui, App& app, Rect rect, GameId game);
  void drawPicture(Ui& ui, App& app, Rect rect, GameId game);

  std::array<MapPicture, countOf<GameId>> maps_;
};

}  // namespace mettle::ui
