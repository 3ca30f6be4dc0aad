#include "ui/brigandine/forces_panel.hpp"

#include "ui/battle/tracker.hpp"
#include "ui/brigandine/soldier_card.hpp"
#include "ui/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

Token portraitOf(const FrayOnShow& show, PieceId id) {
  const Token token = show.tokenOf(id);
  return {token.side, token.icon,  token.initial,  0, 0, {}, false, Aim::none, false, show.fray.onField(id) ? 1 : 0.4F,
          token.mark, token.crown, token.exhausted};
}

void drawHeadline(Ui& ui, Rect row, const FrayOnShow& show, PieceId id) {
  if (Clip::hides(row)) return;
  const Fray& fray = show.fray;
  const Surface& surface = ui.surface;
  const bool present = fray.onField(id);
  drawToken(ui, row.cutLeft(40, 8).middle(), 18, portraitOf(show, id));
  Rect top = row.cutTop(23);
  if (present) top.right -= drawHits(ui, top, fray.hitsLeft(id), fray.startingHits(id), fray.piece(id).side) + 6;
  ui.text(top, fray.soldier(id).name, serif(19, present ? surface.text : surface.muted));
  row.right -=
      ui.text(row, show.stateOf(id), sans(14, show.toAct(id) ? surface.accent : surface.muted), Align::right) + 6;
  ui.text(row, classLine(fray.soldier(id), fray.classOf(id), present ? fray.men(id) : fray.soldier(id).men),
          sans(14, surface.muted));
}

void drawCardBody(Ui& ui, Rect& column, const FrayOnShow& show, PieceId id, bool whole) {
  column.top += 6;
  drawHeadline(ui, column.cutTop(41), show, id);
  Rect condition = column;
  condition.left += 48;
  if (show.fray.onField(id)) ui.lines(condition, show.conditionOf(id), sans(14, ui.surface.accent), 2);
  column.top = condition.top;
  if (whole) {
    Sheet sheet = show.fray.sheet(id);
    drawStatDice(ui, column.cutTop(34), show.fray.soldier(id).stats);
    drawClassStats(ui, column, sheet, carriesMissiles(show.fray.soldier(id).kit));
  }
  column.top += 6;
}

bool drawSoldierCard(Ui& ui, Rect& column, const FrayOnShow& show, PieceId id, bool whole) {
  const Rect rect = column.cutTop(
      heightOf(ui, column.width() - 20, [&](Rect& trial) { drawCardBody(ui, trial, show, id, whole); }), 6);
  const bool picked =
      ui.press(rect, show.fray.soldier(id).name, {.value = show.stateOf(id), .on = id == show.selected}).clicked;
  if (rect.clippedTo(Clip::current()).empty()) return picked;
  const On background(ui, drawCard(ui, rect, id == show.selected));
  Rect inner = rect.inset(10, 0);
  drawCardBody(ui, inner, show, id, whole);
  return picked;
}

std::string stateInWords(const FrayOnShow& show, PieceId id) {
  const Fray& fray = show.fray;
  const Piece& piece = fray.piece(id);
  if (!piece.present()) return capitalised(wordsFor(piece.presence));
  if (fray.hitsLeft(id) == 0) return "Falling";
  if (piece.has(Marker::wavering)) return "Wavering";
  if (piece.has(Marker::surprised)) return "Surprised";
  if (piece.has(Marker::routed)) return "Fell back";
  if (piece.has(Marker::charged)) return "Charged";
  if (piece.has(Marker::aimingAt) && !piece.has(Marker::fired)) return "Aiming";
  if (show.toAct(id)) return "To act";
  if (piece.has(Marker::fought)) return "Fought";
  if (fray.engaged(id)) return "In contact";
  if (piece.has(Marker::done) && piece.has(Marker::shot)) return "Shot";
  return piece.has(Marker::moved) ? "Moved" : "";
}

std::string conditionInWords(const Fray& fray, PieceId id) {
  const Piece& piece = fray.piece(id);
  const Markers& markers = piece.markers;
  const int attk = fray.sheet(id).attk;
  return capitalised(joined(
      {piece.leads() ? "captain" : "", piece.leads() && piece.has(Marker::exhausted) ? "exhausted" : "",
       piece.leads() && piece.has(Marker::restored) ? "restored" : "",
       piece.leads() && piece.has(Marker::activations) ? counted(markers[Marker::activations], "marker") : "",
       piece.has(Marker::follows) ? concat("under ", fray.soldier(piece.named(Marker::follows)).name) : "",
       piece.has(Marker::grade) ? concat("grade ", nameOf(piece.grade())) : "", piece.has(Marker::weary) ? "weary" : "",
       fray.behindStakes(id) ? "behind stakes" : "",
       fray.shattered(id, markers[Marker::inHand]) ? "weapon shattered" : "",
       piece.has(Marker::attacksMade) ? concat(counted(fray.attacksLeft(id), "attack"), " left") : "",
       piece.has(Marker::driven)
           ? (fray.cornered(id) ? "cornered" : concat(markers[Marker::driven], " of ", attk, " hits to drive off"))
           : ""},
      " · "));
}

}  // namespace

std::vector<PieceWords> FrayOnShow::freshWords() const {
  std::vector<PieceWords> all(fray.table().pieces.size());
  for (PieceId id = 0; PieceWords& said : all) {
    said = {stateInWords(*this, id), conditionInWords(fray, id)};
    said.whole =
        joined({classLine(fray.soldier(id), fray.classOf(id), fray.men(id)),
                concat(fray.hitsLeft(id), " of ", counted(fray.startingHits(id), "hit")), said.condition, said.state},
               ". ");
    ++id;
  }
  return all;
}

Token FrayOnShow::tokenOf(PieceId id) const {
  const Piece& piece = fray.piece(id);
  const bool allied = std::ranges::count(battle.setup().players, piece.side, &Player::side) > 1;
  return {.side = piece.side,
          .icon = iconOf(fray.classOf(id).emblem),
          .initial = initialOf(fray.soldier(id).name),
          .hits = fray.hitsLeft(id),
          .startingHits = fray.startingHits(id),
          .badge = fray.judgeAble(id) ? "!" : (piece.has(Marker::weary) ? "z" : ""),
          .selected = id == selected,
          .done = piece.has(Marker::done),
          .mark = allied ? std::optional(iconOf(battle.setup().bannerOf(piece.seat).arms)) : std::nullopt,
          .crown = piece.leads() ? std::optional(piece.markers[Marker::activations]) : std::nullopt,
          .exhausted = piece.has(Marker::exhausted)};
}

PieceId drawSquads(Ui& ui, Rect& column, float room, const FrayOnShow& show,
                   const std::function<std::string(Seat)>& note) {
  const Table& table = show.fray.table();
  const float ownCards = real(table.ofSeat(show.battle.viewer()).size());
  const bool roomy = (50 * real(table.seats.size())) + (59 * real(table.pieces.size())) + (58 * ownCards) <= room;
  PieceId picked = nobody;
  for (const Seat seat : seatsFromViewer(show.battle)) {
    const auto waiting = std::ranges::count_if(table.ofSeat(seat), [&](PieceId id) { return show.toAct(id); });
    drawBanner(ui, column, show.battle, seat,
               note ? note(seat) : (waiting > 0 ? concat(waiting, " still to act") : ""));
    for (PieceId id = 0; id < table.pieces.size(); ++id) {
      if (table.pieces[id].seat != seat) continue;
      const bool wanted =
          id == show.selected || id == show.inspected || (roomy && seat == show.battle.viewer()) || room == FLT_MAX;
      if (drawSoldierCard(ui, column, show, id, wanted && table.pieces[id].present())) picked = id;
    }
  }
  return picked;
}

PieceId drawSelectedSoldier(Ui& ui, Rect rect, const FrayOnShow& show) {
  const Fray& fray = show.fray;
  const auto own = fray.table().ofSeat(show.battle.viewer());
  PieceId id = show.inspected != nobody ? show.inspected : show.selected;
  if (const auto* rolled = std::get_if<Rolled>(show.battle.playback().acting(show.battle.record()))) id = rolled->piece;
  if (id == nobody && !own.empty()) id = own[0];
  if (id == nobody) return nobody;
  Rect row = rect.cutTop(48, 4);
  // A large band takes the whole row, and leaves the name to share the next with the stats.
  const bool large = 40 * real(own.size()) > row.width() - 130;
  const float cell =
      std::min(touchSize, (row.width() - (large ? 0.0F : 130.0F)) / real(std::max<std::size_t>(own.size(), 1)));
  Rect strip = large ? row : row.cutRight(cell * real(own.size()), 4);
  PieceId picked = nobody;
  for (const PieceId other : own) {
    const Rect place = strip.cutLeft(cell);
    if (ui.press(place, fray.soldier(other).name, {.value = show.stateOf(other), .on = other == show.selected}))
      picked = other;
    drawToken(ui, place.middle(), std::min(15.0F, cell * 0.4F), show.tokenOf(other));
  }
  if (large) {
    rect.left +=
        ui.label(Rect(rect).cutLeft(90), fray.soldier(id).name, serif(17, palette::text), Align::left, Role::heading) +
        8;
  } else {
    ui.label(row.cutTop(27), fray.soldier(id).name, serif(22, palette::text), Align::left, Role::heading);
    const std::string& condition = show.conditionOf(id);
    ui.text(row, condition.empty() ? classLine(fray.soldier(id), fray.classOf(id), fray.men(id)) : condition,
            sans(15, condition.empty() ? palette::muted : palette::gold));
  }
  drawClassStats(ui, rect, fray.sheet(id), carriesMissiles(fray.soldier(id).kit));
  return picked;
}

}  // namespace mettle::ui
