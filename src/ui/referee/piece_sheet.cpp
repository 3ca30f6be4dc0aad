#include "match/off_map.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/referee/referee_desk.hpp"

namespace mettle::ui {
namespace {

std::string nameOfMarker(Marker marker) {
  switch (marker) {
    case Marker::done: return "has acted";
    case Marker::shot: return "has shot";
    case Marker::fought: return "has fought";
    case Marker::moved:
    case Marker::stirred: return "has moved";
    case Marker::scarred: return "has been at C";
    case Marker::mustCheck: return "must check morale";
    case Marker::stakes: return "behind stakes";
    case Marker::inHand: return "weapon in hand";
    case Marker::activations: return "activation markers";
    default: return wordsFor(marker);
  }
}

std::vector<Marker> switchesFor(const Match& match, const Piece& piece) {
  using enum Marker;
  std::vector<Marker> markers;
  if (match.setup().game() == GameId::brigandine)
    markers = {done, moved, fought, weary, wavering, stakes, crossbowEmpty, gunEmpty};
  if (match.setup().game() == GameId::warband)
    markers = {done, stirred, weary, scarred, mustCheck, stakes, crossbowEmpty, gunEmpty};
  if (match.setup().game() == GameId::bravado && !piece.commander)
    markers = {done, moved, shot, fought, formed, scarred};
  if (piece.leads()) markers.insert(markers.end(), {exhausted, restored});
  return markers;
}

bool applies(const Match& match, PieceId id, Marker marker) {
  using brigandine::Item;
  const auto carries = [&](Item item) { return match.soldierGame()->combat().soldier(id).kit.count(item) > 0; };
  switch (marker) {
    case Marker::stakes: return carries(Item::stakes);
    case Marker::crossbowEmpty: return carries(Item::crossbow);
    case Marker::gunEmpty: return carries(Item::arquebus);
    case Marker::wavering: return match.soldierGame()->combat().classOf(id).is(brigandine::Trait::levy);
    default: return true;
  }
}

}  // namespace

void drawPieceSheet(Ui& ui, Rect& column, Battle& battle, PieceId id) {
  const Match& match = battle.match();
  const Piece piece = match.table().pieces[id];
  const auto set = [&](Marker marker, int count) {
    if (count != piece.markers[marker])
      battle.amend(ui, [&](Match& changed) {
        return changed.decree({Ruling::marked, id, marker, static_cast<std::uint8_t>(count)});
      });
  };
  if (match.soldierGame() != nullptr) {
    const int hits = match.soldierGame()->combat().startingHits(id);
    int left = hits - piece.markers[Marker::damage];
    numberRow(ui, column, "hits left", left, 1, hits, concat(left, " of ", hits));
    set(Marker::damage, hits - left);
  }
  if (match.commandGame() != nullptr && !piece.commander) {
    if (const auto grade =
            segmented(ui, column.cutTop(touchSize, 8), std::array<std::string_view, 4>{"A", "B", "C", "D"},
                      indexOf(piece.grade()), "Grade"))
      set(Marker::grade, static_cast<int>(*grade));
  }
  if (int markers = piece.markers[Marker::activations]; piece.leads()) {
    numberRow(ui, column, nameOfMarker(Marker::activations), markers, 0, 9, concat(markers));
    set(Marker::activations, markers);
  }
  Chips chips(ui, column, 40);
  for (const Marker marker : switchesFor(match, piece)) {
    const std::string name = capitalised(nameOfMarker(marker));
    if (applies(match, id, marker) && chips.add(name, {}, name, piece.has(marker)))
      set(marker, piece.has(marker) ? 0 : 1);
  }
  const brigandine::Kit kit =
      match.soldierGame() != nullptr ? match.soldierGame()->combat().soldier(id).kit : brigandine::Kit{};
  for (int slot = 0; slot < kit.slots() && !kit.carried.empty(); ++slot) {
    const brigandine::Item item = kit.slot(slot);
    if (goesInHand(item) && chips.add(nameOfItem(item), iconOf(item), concat("Hold ", wordsFor(item)),
                                      slot == piece.markers[Marker::inHand]))
      set(Marker::inHand, slot);
  }
  for (const PieceId leader : match.table().ofSeat(piece.seat)) {
    if (!match.setup().playMode.offMap || piece.leads() || !match.table().pieces[leader].leads()) continue;
    const std::string name = concat(match.nameOf(leader), " attached");
    const bool with = leaderWith(match.scene(), id) == leader;
    if (chips.add(name, Icon::crown, name, with))
      battle.amend(
          ui, [&](Match& changed) { return changed.arrange(attached(changed.scene(), id, with ? nobody : leader)); });
  }
}

std::string wordsOfRuling(const Match& match, const Ruled& ruled) {
  const std::string name = ruled.piece == nobody ? "" : match.nameOf(ruled.piece);
  switch (ruled.ruling) {
    case Ruling::agreed: return "The players agreed to a referee";
    case Ruling::skipped: return "Referee: skipped the phase";
    case Ruling::tookBack: return "Referee: took back the last action, with new dice to come";
    case Ruling::marked: break;
    default: return concat("Referee: ", nameOf(ruled.ruling), ' ', name);
  }
  std::string value = ruled.count == 0 ? "no" : "yes";
  if (ruled.marker == Marker::damage || ruled.marker == Marker::activations) value = concat(ruled.count);
  if (ruled.marker == Marker::grade) value = nameOf(static_cast<Grade>(std::min<int>(ruled.count, 4)));
  if (ruled.marker == Marker::inHand) value = "changed";
  return concat("Referee: ", name, ", ", nameOfMarker(ruled.marker), ": ", value);
}

}  // namespace mettle::ui
