#include "ui/game_views/forces_panel.hpp"

#include "ui/battle/phase_bar.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

Token portraitOf(const SoldiersOnShow& show, PieceId id) {
  const Token token = show.tokenOf(id);
  return {token.side, token.icon,  token.initial,  0,     0,
          {},         false,       Aim::none,      false, show.troops.onField(id) ? 1 : 0.4F,
          token.mark, token.crown, token.exhausted};
}

void drawHeadline(Ui& ui, Rect row, const SoldiersOnShow& show, PieceId id) {
  if (Clip::hides(row)) return;
  const SoldierScene& troops = show.troops;
  const Surface& surface = ui.surface;
  const bool present = troops.onField(id);
  drawToken(ui, row.cutLeft(40, 8).middle(), 18, portraitOf(show, id));
  Rect top = row.cutTop(23);
  if (present) top.right -= drawHits(ui, top, troops.hitsLeft(id), troops.startingHits(id), troops.piece(id).side) + 6;
  ui.text(top, troops.soldier(id).name, serif(19, present ? surface.text : surface.muted));
  row.right -=
      ui.text(row, show.stateOf(id), sans(14, show.toAct(id) ? surface.accent : surface.muted), Align::right) + 6;
  ui.text(row, classLine(troops.soldier(id), troops.classOf(id), present ? troops.men(id) : troops.soldier(id).men),
          sans(14, surface.muted));
}

void drawCardBody(Ui& ui, Rect& column, const SoldiersOnShow& show, PieceId id, bool whole) {
  column.top += 6;
  drawHeadline(ui, column.cutTop(41), show, id);
  Rect condition = column;
  condition.left += 48;
  if (show.troops.onField(id)) ui.lines(condition, show.conditionOf(id), sans(14, ui.surface.accent), 2);
  column.top = condition.top;
  if (whole) {
    Sheet sheet = show.troops.sheet(id);
    drawStatDice(ui, column.cutTop(34), show.troops.soldier(id).stats);
    drawClassStats(ui, column, sheet, carriesMissiles(show.troops.soldier(id).kit));
  }
  column.top += 6;
}

bool drawSoldierCard(Ui& ui, Rect& column, const SoldiersOnShow& show, PieceId id, bool whole) {
  const Rect rect = column.cutTop(
      heightOf(ui, column.width() - 20, [&](Rect& trial) { drawCardBody(ui, trial, show, id, whole); }), 6);
  const bool picked =
      ui.press(rect, show.troops.soldier(id).name, {.value = show.stateOf(id), .on = id == show.selected}).clicked;
  if (rect.clippedTo(Clip::current()).empty()) return picked;
  const On background(ui, drawCard(ui, rect, id == show.selected));
  Rect inner = rect.inset(10, 0);
  drawCardBody(ui, inner, show, id, whole);
  return picked;
}

std::string stateInWords(const SoldiersOnShow& show, PieceId id) {
  const SoldierScene& troops = show.troops;
  const Piece& piece = troops.piece(id);
  if (!piece.present()) return capitalised(wordsFor(piece.presence));
  if (troops.hitsLeft(id) == 0) return "Falling";
  if (piece.has(Marker::wavering)) return "Wavering";
  if (piece.has(Marker::surprised)) return "Surprised";
  if (piece.has(Marker::routed)) return "Fell back";
  if (piece.has(Marker::charged)) return "Charged";
  if (piece.has(Marker::aimingAt) && !piece.has(Marker::fired)) return "Aiming";
  if (show.toAct(id)) return "To act";
  if (piece.has(Marker::fought)) return "Fought";
  if (troops.engaged(id)) return "In contact";
  if (piece.has(Marker::done) && piece.has(Marker::shot)) return "Shot";
  return piece.has(Marker::moved) ? "Moved" : "";
}

std::string conditionInWords(const SoldierScene& troops, PieceId id) {
  const Piece& piece = troops.piece(id);
  const Markers& markers = piece.markers;
  const int attk = troops.sheet(id).attk;
  return capitalised(joined(
      {piece.leads() ? "captain" : "", piece.leads() && piece.has(Marker::exhausted) ? "exhausted" : "",
       piece.leads() && piece.has(Marker::restored) ? "restored" : "",
       piece.leads() && piece.has(Marker::activations) ? counted(markers[Marker::activations], "marker") : "",
       piece.has(Marker::follows) ? concat("under ", troops.soldier(piece.named(Marker::follows)).name) : "",
       piece.has(Marker::grade) ? concat("grade ", nameOf(piece.grade())) : "", piece.has(Marker::weary) ? "weary" : "",
       troops.behindStakes(id) ? "behind stakes" : "",
       troops.shattered(id, markers[Marker::inHand]) ? "weapon shattered" : "",
       piece.has(Marker::attacksMade) ? concat(counted(troops.attacksLeft(id), "attack"), " left") : "",
       piece.has(Marker::driven)
           ? (troops.cornered(id) ? "cornered" : concat(markers[Marker::driven], " of ", attk, " hits to drive off"))
           : ""},
      " · "));
}

}  // namespace

std::vector<PieceWords> SoldiersOnShow::freshWords() const {
  std::vector<PieceWords> all(troops.table().pieces.size());
  for (PieceId id = 0; PieceWords& said : all) {
    said = {stateInWords(*this, id), conditionInWords(troops, id)};
    said.whole = joined(
        {classLine(troops.soldier(id), troops.classOf(id), troops.men(id)),
         concat(troops.hitsLeft(id), " of ", counted(troops.startingHits(id), "hit")), said.condition, said.state},
        ". ");
    ++id;
  }
  return all;
}

Token SoldiersOnShow::tokenOf(PieceId id) const {
  const Piece& piece = troops.piece(id);
  const bool allied = std::ranges::count(battle.setup().players, piece.side, &Player::side) > 1;
  return {.side = piece.side,
          .icon = iconOf(troops.classOf(id).emblem),
          .initial = initialOf(troops.soldier(id).name),
          .hits = troops.hitsLeft(id),
          .startingHits = troops.startingHits(id),
          .badge = troops.judgeAble(id) ? "!" : (piece.has(Marker::weary) ? "z" : ""),
          .selected = id == selected,
          .done = piece.has(Marker::done),
          .mark = allied ? std::optional(iconOf(battle.setup().bannerOf(piece.seat).arms)) : std::nullopt,
          .crown = piece.leads() ? std::optional(piece.markers[Marker::activations]) : std::nullopt,
          .exhausted = piece.has(Marker::exhausted)};
}

PieceId drawSquads(Ui& ui, Rect& column, float room, const SoldiersOnShow& show,
                   const std::function<std::string(Seat)>& note) {
  const Table& table = show.troops.table();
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

PieceId drawSelectedSoldier(Ui& ui, Rect rect, const SoldiersOnShow& show) {
  const SoldierScene& troops = show.troops;
  const auto own = troops.table().ofSeat(show.battle.viewer());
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
    if (ui.press(place, troops.soldier(other).name, {.value = show.stateOf(other), .on = other == show.selected}))
      picked = other;
    drawToken(ui, place.middle(), std::min(15.0F, cell * 0.4F), show.tokenOf(other));
  }
  if (large) {
    rect.left += ui.label(Rect(rect).cutLeft(90), troops.soldier(id).name, serif(17, palette::text), Align::left,
                          Role::heading) +
                 8;
  } else {
    ui.label(row.cutTop(27), troops.soldier(id).name, serif(22, palette::text), Align::left, Role::heading);
    const std::string& condition = show.conditionOf(id);
    ui.text(row, condition.empty() ? classLine(troops.soldier(id), troops.classOf(id), troops.men(id)) : condition,
            sans(15, condition.empty() ? palette::muted : palette::gold));
  }
  drawClassStats(ui, rect, troops.sheet(id), carriesMissiles(troops.soldier(id).kit));
  return picked;
}

}  // namespace mettle::ui
