// A piece's markers: the sheet on which the referee changes them, and what the log says of it.
#include "ui/forces/soldier_card.hpp"
#include "ui/forces/unit_stand.hpp"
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
    case Marker::settled: return "in position";
    case Marker::ordered: return "has had its order";
    case Marker::mustCheck: return "must check morale";
    case Marker::stakes: return "behind stakes";
    case Marker::inHand: return "weapon in hand";
    case Marker::activations: return "activation markers";
    default: return wordsFor(marker);
  }
}

std::string valueOfMarker(Marker marker, int count) {
  switch (marker) {
    case Marker::damage:
    case Marker::activations: return concat(count);
    case Marker::grade: {
      const int grade = std::min(count, static_cast<int>(Grade::E));
      return std::string(nameOf(static_cast<Grade>(grade)));
    }
    case Marker::inHand: return "changed";
    default: return count == 0 ? "no" : "yes";
  }
}

/// The markers that are only on or off, apart from those of a leader.
std::vector<Marker> switchesIn(GameId game, const Piece& piece) {
  using enum Marker;
  switch (game) {
    case GameId::brigandine: return {done, moved, fought, weary, wavering, stakes, crossbowEmpty, gunEmpty};
    case GameId::warband: return {done, ordered, stirred, weary, scarred, mustCheck, stakes, crossbowEmpty, gunEmpty};
    case GameId::bravado:
      if (piece.commander) return {};
      return {done, moved, shot, fought, formed, scarred};
  }
  return {};
}

/// Some of a soldier's markers go with his kit or his class.
bool suitsSoldier(Marker marker, const brigandine::SoldierScene& soldiers, PieceId id) {
  using brigandine::Item;
  const brigandine::Kit& kit = soldiers.soldier(id).kit;

  switch (marker) {
    case Marker::stakes: return kit.count(Item::stakes) > 0;
    case Marker::crossbowEmpty: return kit.count(Item::crossbow) > 0;
    case Marker::gunEmpty: return kit.count(Item::arquebus) > 0;
    case Marker::wavering: return soldiers.classOf(id).is(brigandine::Trait::levy);
    default: return true;
  }
}

/// One frame of a piece's sheet.
class PieceSheet {
 public:
  PieceSheet(Ui& ui, Battle& battle, PieceId id)
      : ui_(ui), battle_(battle), match_(battle.match()), id_(id), piece_(match_.table().pieces[id]) {}

  void draw(Rect& column) {
    const bool isSoldier = match_.soldierGame() != nullptr;
    const bool hasGrade = match_.commandGame() != nullptr && !piece_.commander;

    if (const bravado::UnitType* type = unitType()) {
      ui_.paragraph(column, concat(type->name, ": ", describe(*type, battle_.field())), sans(15, ui_.surface.text), 4);
      drawTraitRules(ui_, column, type->traits);
      column.top += 6;
    }
    if (isSoldier) drawHits(column);
    if (hasGrade) drawGrade(column);
    if (piece_.leads()) drawActivations(column);

    Chips chips(ui_, column, 40);
    addSwitches(chips);
    if (isSoldier) addWeaponsToHold(chips);
  }

 private:
  /// Null unless it is a unit.
  const bravado::UnitType* unitType() const {
    const auto* game = gameAs<const bravado::Game>(match_.game());
    return game == nullptr || piece_.commander ? nullptr : &game->unitScene().typeOf(id_);
  }

  void set(Marker marker, int count) {
    if (count == piece_.markers[marker]) return;

    const Ruled ruled{Ruling::marked, id_, marker, static_cast<std::uint8_t>(count)};
    battle_.amend(ui_, Decree{ruled});
  }

  void drawHits(Rect& column) {
    const int hits = match_.soldierGame()->combat().startingHits(id_);
    int left = hits - piece_.markers[Marker::damage];

    numberRow(ui_, column, "hits left", left, 1, hits, formatted("{} of {}", left, hits));
    set(Marker::damage, hits - left);
  }

  void drawGrade(Rect& column) {
    constexpr std::array<std::string_view, 4> grades{"A", "B", "C", "D"};
    const Rect row = column.cutTop(touchSize, 8);

    const auto pressed = segmented(ui_, row, grades, indexOf(piece_.grade()), "Grade");
    if (pressed) set(Marker::grade, static_cast<int>(*pressed));
  }

  void drawActivations(Rect& column) {
    int count = piece_.markers[Marker::activations];
    numberRow(ui_, column, nameOfMarker(Marker::activations), count, 0, 9, concat(count));
    set(Marker::activations, count);
  }

  void addSwitches(Chips& chips) {
    std::vector<Marker> markers = switchesIn(match_.setup().game(), piece_);
    if (const bravado::UnitType* type = unitType(); type != nullptr && type->settles())
      markers.push_back(Marker::settled);
    if (piece_.leads()) markers.insert(markers.end(), {Marker::exhausted, Marker::restored});

    for (const Marker marker : markers) {
      const brigandine::SoldierGame* game = match_.soldierGame();
      if (game != nullptr && !suitsSoldier(marker, game->combat(), id_)) continue;

      const std::string name =
          capitalised(marker == Marker::settled ? settledInWords(*unitType()) : nameOfMarker(marker));
      const bool on = piece_.has(marker);
      if (chips.add(name, {}, name, on)) set(marker, on ? 0 : 1);
    }
  }

  void addWeaponsToHold(Chips& chips) {
    // A copy, because a ruling replaces the game.
    const brigandine::Kit kit = match_.soldierGame()->combat().soldier(id_).kit;
    if (kit.carried.empty()) return;

    for (int slot = 0; slot < kit.slots(); ++slot) {
      const brigandine::Item item = kit.slot(slot);
      if (!goesInHand(item)) continue;

      const std::string name = formatted("Hold {}", wordsFor(item));
      const bool held = slot == piece_.markers[Marker::inHand];
      if (chips.add(nameOfItem(item), iconOf(item), name, held)) set(Marker::inHand, slot);
    }
  }

  Ui& ui_;
  Battle& battle_;
  const Match& match_;
  PieceId id_;
  /// As it was when the frame began.
  Piece piece_;
};

}  // namespace

void drawPieceSheet(Ui& ui, Rect& column, Battle& battle, PieceId id) { PieceSheet(ui, battle, id).draw(column); }

std::string wordsOfRuling(const Match& match, const Ruled& ruled) {
  const std::string name = ruled.piece == nobody ? "" : match.nameOf(ruled.piece);

  switch (ruled.ruling) {
    case Ruling::agreed: return "The players agreed to a referee";
    case Ruling::charted: return "Referee: changed how the delve stands";
    case Ruling::skipped: return "Referee: skipped the phase";
    case Ruling::tookBack: return "Referee: took back the last action, with new dice to come";
    case Ruling::consented: return "An action was taken back by consent, with new dice to come";
    case Ruling::pluckUnwitnessed: return "Pluck was rolled with no witness";
    case Ruling::reseated: {
      const Seat seat = std::min<Seat>(ruled.count, static_cast<Seat>(match.setup().players.size() - 1));
      const std::string_view pluck = match.setup().facts().hasBids ? ", and has new pluck" : "";
      return formatted("{} changed hands{}", match.setup().bannerOf(seat).name, pluck);
    }
    case Ruling::marked:
      return formatted("Referee: {}, {}: {}", name, nameOfMarker(ruled.marker),
                       valueOfMarker(ruled.marker, ruled.count));
    default: return formatted("Referee: {} {}", nameOf(ruled.ruling), name);
  }
}

}  // namespace mettle::ui
