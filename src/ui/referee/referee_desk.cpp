#include "ui/referee/referee_desk.hpp"

#include "content/shipped.hpp"
#include "render/overlays.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/forces/muster.hpp"
#include "ui/kit/containers.hpp"
#include "ui/reference/dice_tray.hpp"

namespace mettle::ui {
namespace {

bool rule(Ui& ui, Battle& battle, Ruling ruling, PieceId id = nobody, Point at = {}) {
  return battle.amend(ui, [&](Match& match) { return match.decree({ruling, id}, at); });
}

std::uint8_t nextArrival(const AnyForces& forces) {
  int latest = 0;
  std::visit(
      [&](const auto& all) {
        for (const auto& roster : all.rosters) {
          if constexpr (requires { roster.units; }) {
            for (const bravado::Unit& unit : roster.units) latest = std::max<int>(latest, unit.arrival);
          } else {
            for (const brigandine::Soldier& soldier : roster.soldiers) latest = std::max<int>(latest, soldier.arrival);
          }
        }
      },
      forces);
  return static_cast<std::uint8_t>(latest + 1);
}

/// Returns the forces with the piece that was pressed.
std::optional<AnyForces> drawReinforcements(Ui& ui, Rect& column, const Setup& setup, Seat seat,
                                            const brigandine::Classes& kinds) {
  if (const auto* armies = std::get_if<bravado::Forces>(&setup.forces)) {
    Chips chips(ui, column, 40);
    std::optional<AnyForces> larger;
    for (const bravado::UnitType& type : armies->rosters[seat].era.types) {
      if (!chips.add(type.name, iconOf(type.emblem), concat("Add ", type.name))) continue;
      bravado::Army& army = std::get<bravado::Forces>(larger.emplace(*armies)).rosters[seat];
      addUnit(army, type);
      army.units.back().arrival = nextArrival(setup.forces);
    }
    return larger;
  }
  const brigandine::Class* kind = drawKinds(ui, column, kinds, "Add");
  if (kind == nullptr) return std::nullopt;
  AnyForces larger = setup.forces;
  const auto [rosters, classes] = soldieryOf(larger);

  brigandine::Roster& roster = (*rosters)[seat];
  roster.soldiers.push_back(newSoldier(admit(*classes, *kind), numbered(roster, kind->name)));
  roster.soldiers.back().arrival = nextArrival(setup.forces);
  return larger;
}

}  // namespace

void RefereeDesk::point(Ui& ui, Battle& battle, const Pointing& pointing) {
  if (pointing.dragged != nobody) moving_ = pointing.dragged;
  over_ = moving_ != nobody ? pointing.at : std::nullopt;
  if (over_ && (pointing.dropped || pointing.clicked)) {
    rule(ui, battle, Ruling::moved, std::exchange(moving_, nobody), *std::exchange(over_, std::nullopt));
  } else if (pointing.clicked && pointing.over != nobody) {
    openSheet(pointing.over);
  }
}

void RefereeDesk::drawOnMap(const Ui& ui, const Camera& camera, const Battle& battle) const {
  if (!over_ || moving_ >= battle.shown().pieces.size()) return;
  drawGhost(ui, camera.toScreen(battle.field().snapped(*over_)),
            radiusOf(camera, battle.field(), battle.shown().pieces[moving_]), Icon::gavel, palette::goldLip);
}

Decision RefereeDesk::decision(App& app, Battle& battle) {
  const std::string busy = refusalText(battle.match().judgeReferee());
  return {
      "Referee",
      moving_ != nobody ? "Press where it should go." : "Drag or press any piece.",
      {"Play on", [this](Ui&) { presiding = false, moving_ = nobody; }, Icon::gavel},
      {},
      {{"Add a piece", [this](Ui&) { addingTo_ = 0; }, {}, busy},
       {"Skip the phase", [&battle](Ui& ui) { rule(ui, battle, Ruling::skipped); }, {}, busy},
       {"Take back", [&](Ui& ui) { battle.amend(ui, [&](Match& match) { return match.takeBack(app.newSeed()); }); }}}};
}

void RefereeDesk::drawAddition(Ui& ui, App& app, Battle& battle) {
  if (kinds_.empty()) {
    kinds_ = store::shippedClasses();
    std::ranges::copy(monsterKinds(app), std::back_inserter(kinds_));
  }
  std::optional<AnyForces> larger;
  PieceId returning = nobody;
  const Contents contents = [&](Rect& column) {
    const Table& table = battle.match().table();
    Chips seats(ui, column, 40);
    for (Seat seat = 0; seat < table.seats.size(); ++seat) {
      const Banner& banner = battle.setup().bannerOf(seat);
      if (seats.add(banner.name, iconOf(banner.arms), concat("For ", banner.name), seat == addingTo_)) addingTo_ = seat;
    }
    Chips gone(ui, column, 40);
    for (PieceId id = 0; id < table.pieces.size(); ++id) {
      const std::string name = concat("Bring back ", battle.match().nameOf(id));
      if (table.pieces[id].seat == addingTo_ && !table.pieces[id].present() && gone.add(name, Icon::grave, name))
        returning = id;
    }
    caption(ui, column, "A new piece, which comes on in its side's zone");
    larger = drawReinforcements(ui, column, battle.setup(), *addingTo_, kinds_);
  };
  if (dialog(ui, "Add a piece", 760, contents, onPanel) || larger || returning != nobody) addingTo_.reset();
  if (larger) battle.amend(ui, [&](Match& match) { return match.reinforce(*larger); });
  if (returning != nobody) rule(ui, battle, Ruling::returned, returning);
}

void RefereeDesk::drawDialogs(Ui& ui, App& app, Battle& battle, const GameView& view) {
  if (addingTo_) drawAddition(ui, app, battle);
  const Match& match = battle.match();
  if (!match.scene().onField(sheet_) || match.table().over() || match.awaitsDice()) sheet_ = nobody;
  if (sheet_ == nobody) return;
  const PieceId id = sheet_;
  const bool closed = dialog(ui, std::string(match.nameOf(id)), 480, [&](Rect& column) {
    ui.paragraph(column, view.describe(id), sans(15, palette::fadedInk), 8);
    drawPieceSheet(ui, column, battle, id);
    if (match.soldierGame() != nullptr)
      drawStatRolls(ui, app, column, match.soldierGame()->combat().soldier(id).stats, rolled_);
    const Rect row = column.cutTop(touchSize);
    const bool onMap = !match.setup().playMode.offMap;
    if (button(ui, row.column(0, onMap ? 2 : 1, 8), "Remove", {.icon = Icon::grave}))
      rule(ui, battle, Ruling::removed, id);
    if (onMap && button(ui, row.column(1, 2, 8), "Move", {.icon = Icon::boots}))
      moving_ = std::exchange(sheet_, nobody);
  });
  if (closed) sheet_ = nobody;
}

}  // namespace mettle::ui
