#include "ui/referee/referee_desk.hpp"

#include "content/shipped.hpp"
#include "render/overlays.hpp"
#include "ui/forces/check_roller.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/referee/reinforcements.hpp"

namespace mettle::ui {
namespace {

void makeRuling(Ui& ui, Battle& battle, Ruling ruling, PieceId id = nobody, Point at = {}) {
  battle.amend(ui, Decree{{ruling, id}, at});
}

/// A chip for each of the seat's pieces that has left the field. Sets `returning` to the one that is pressed.
void drawAbsentPieces(Ui& ui, Rect& column, const Match& match, Seat seat, PieceId& returning) {
  const Table& table = match.table();
  Chips chips(ui, column, 40);

  for (const PieceId id : table.knownOf(seat)) {
    if (table.pieces[id].present()) continue;

    const bool isHeld = table.pieces[id].presence == Presence::captive;
    const std::string name = concat(isHeld ? "Set free " : "Bring back ", match.nameOf(id));
    if (chips.add(name, isHeld ? Icon::chains : Icon::grave, name)) returning = id;
  }
}

}  // namespace

void RefereeDesk::point(Ui& ui, Battle& battle, const Pointing& pointing) {
  if (pointing.dragged != nobody) moving_ = pointing.dragged;
  over_ = moving_ != nobody ? pointing.at : std::nullopt;

  if (over_ && (pointing.dropped || pointing.clicked)) {
    makeRuling(ui, battle, Ruling::moved, moving_, *over_);
    moving_ = nobody;
    over_.reset();
  } else if (pointing.clicked && pointing.over != nobody) {
    openSheet(pointing.over);
  }
}

void RefereeDesk::drawOnMap(const Ui& ui, const Camera& camera, const Battle& battle) const {
  if (!over_ || moving_ >= battle.shown().pieces.size()) return;

  const Vec centre = camera.toScreen(battle.field().snapped(*over_));
  const float radius = radiusOf(camera, battle.field(), battle.shown().pieces[moving_]);
  drawGhost(ui, centre, radius, Icon::gavel, palette::goldLip);
}

Decision RefereeDesk::decision(App& app, Battle& battle) {
  const auto playOn = [this](Ui&) {
    presiding = false;
    moving_ = nobody;
  };
  const auto addPiece = [this](Ui&) { addingTo_ = 0; };
  const auto skipPhase = [&battle](Ui& ui) { makeRuling(ui, battle, Ruling::skipped); };
  const auto takeBack = [&app, &battle](Ui& ui) { battle.amend(ui, TakingBack{app.newSeed()}); };

  const Objection busy = battle.match().judgeReferee();
  Decision asked{
      .heading = "Referee",
      .hint = moving_ != nobody ? "Press where it should go." : "Drag or press any piece.",
      .primary = {"Play on", playOn, Icon::gavel},
      .extras =
          {
              {.label = "Add a piece", .take = addPiece, .icon = Icon::group, .refusal = busy},
              {.label = "Skip the phase", .take = skipPhase, .icon = Icon::advance, .refusal = busy},
              {.label = "Take back", .take = takeBack, .icon = Icon::turn},
          },
  };
  if (battle.setup().isDelve()) asked.extras.push_back({"The plan", [this](Ui&) { plan_.emplace(); }, Icon::map});
  return asked;
}

void RefereeDesk::openSheet(PieceId id) {
  sheet_ = id;
  checks_ = {};
}

void RefereeDesk::drawSeats(Ui& ui, Rect& column, const Battle& battle) {
  Chips chips(ui, column, 40);

  for (Seat seat = 0; seat < battle.match().table().seats.size(); ++seat) {
    const Banner& banner = battle.setup().bannerOf(seat);
    const std::string name = formatted("For {}", banner.name);
    if (chips.add(banner.name, iconOf(banner.arms), name, seat == addingTo_)) addingTo_ = seat;
  }
}

void RefereeDesk::drawAddition(Ui& ui, App& app, Battle& battle) {
  if (kinds_.empty()) {
    kinds_ = store::shippedClasses();
    kinds_.append_range(ownClasses(app));
    std::ranges::copy(monsterKinds(app), std::back_inserter(kinds_));
  }

  std::optional<AnyForces> larger;
  PieceId returning = nobody;
  const Contents contents = [&](Rect& column) {
    drawSeats(ui, column, battle);
    drawAbsentPieces(ui, column, battle.match(), *addingTo_, returning);

    caption(ui, column, "A new piece, which comes on in its side's zone");
    larger = drawReinforcements(ui, column, battle.setup(), *addingTo_, kinds_, asCaptain_);
  };
  const bool closed = dialog(ui, "Add a piece", 760, contents, onPanel);

  if (closed || larger || returning != nobody) {
    addingTo_.reset();
    asCaptain_ = false;
  }
  if (larger) battle.amend(ui, Reinforcement{*larger});
  if (returning != nobody) makeRuling(ui, battle, Ruling::returned, returning);
}

void RefereeDesk::drawSheetButtons(Ui& ui, Rect row, Battle& battle, PieceId id) {
  const bool onMap = !battle.match().setup().playMode.offMap;
  const std::size_t buttons = onMap ? 2 : 1;

  if (button(ui, row.column(0, buttons, 8), "Remove", {.icon = Icon::grave})) {
    makeRuling(ui, battle, Ruling::removed, id);
  }
  if (onMap && button(ui, row.column(1, buttons, 8), "Move", {.icon = Icon::boots})) {
    moving_ = sheet_;
    sheet_ = nobody;
  }
}

void RefereeDesk::drawSheetDialog(Ui& ui, Battle& battle, const GameView& view) {
  const Match& match = battle.match();
  const PieceId id = sheet_;

  const Contents contents = [&](Rect& column) {
    ui.paragraph(column, view.describe(id), sans(15, palette::fadedInk), 8);
    drawPieceSheet(ui, column, battle, id);
    if (const brigandine::SoldierGame* game = match.soldierGame()) {
      checks_.drawFor(ui, column, game->combat().soldier(id), game->combat().classOf(id));
    }
    drawSheetButtons(ui, column.cutTop(touchSize), battle, id);
  };

  // The title is a copy, because a ruling replaces the game.
  const bool closed = dialog(ui, std::string(match.nameOf(id)), 480, contents);
  if (closed) sheet_ = nobody;
}

void RefereeDesk::drawDialogs(Ui& ui, App& app, Battle& battle, const GameView& view) {
  if (addingTo_) drawAddition(ui, app, battle);
  if (plan_ && plan_->draw(ui, app, battle)) plan_.reset();

  const Match& match = battle.match();
  if (!match.scene().onField(sheet_) || match.table().over() || match.awaitsDice()) sheet_ = nobody;
  if (sheet_ != nobody) drawSheetDialog(ui, battle, view);
}

}  // namespace mettle::ui
