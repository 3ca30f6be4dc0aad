#include "ui/game_views/forces_panel.hpp"

#include "games/brigandine/aid.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// His token without what the card says in words.
Token portraitOf(const SoldiersOnShow& show, PieceId id) {
  const Token token = show.tokenOf(id);

  return {.side = token.side,
          .icon = token.icon,
          .initial = token.initial,
          .opacity = show.scene.onField(id) ? 1 : 0.4F,
          .mark = token.mark,
          .crown = token.crown,
          .exhausted = token.exhausted,
          .livery = token.livery};
}

std::string classLineNow(const SoldierScene& scene, PieceId id) {
  return classLine(scene.soldier(id), scene.classOf(id), scene.men(id));
}

void drawHeadline(Ui& ui, Rect row, const SoldiersOnShow& show, PieceId id) {
  if (Clip::hides(row)) return;

  const SoldierScene& scene = show.scene;
  const Soldier& soldier = scene.soldier(id);
  const Surface& surface = ui.surface;
  const bool present = scene.onField(id);
  drawToken(ui, row.cutLeft(40, 8).middle(), 18, portraitOf(show, id));

  Rect top = row.cutTop(23);
  if (present) top.right -= drawHits(ui, top, scene.hitsLeft(id), scene.startingHits(id), scene.piece(id).side) + 6;
  ui.text(top, soldier.name, serif(19, present ? surface.text : surface.muted));

  const Colour stateColour = show.toAct(id) ? surface.accent : surface.muted;
  row.right -= ui.text(row, show.stateOf(id), sans(14, stateColour), Align::right) + 6;

  // A unit that is gone is shown as it began.
  const int men = present ? scene.men(id) : soldier.men;
  ui.text(row, classLine(soldier, scene.classOf(id), men), sans(14, surface.muted));
}

void drawCardBody(Ui& ui, Rect& column, const SoldiersOnShow& show, PieceId id, bool withStats) {
  constexpr float portraitIndent = 48;
  column.top += 6;
  drawHeadline(ui, column.cutTop(41), show, id);

  if (show.scene.onField(id)) {
    Rect condition = column;
    condition.left += portraitIndent;
    ui.lines(condition, show.conditionOf(id), sans(14, ui.surface.accent), 2);
    column.top = condition.top;
  }

  if (withStats) {
    const Soldier& soldier = show.scene.soldier(id);
    drawStatDice(ui, column.cutTop(34), soldier.stats);
    drawClassStats(ui, column, show.scene.sheet(id), carriesMissiles(soldier.kit));
  }
  column.top += 6;
}

bool pressSoldier(Ui& ui, Rect rect, const SoldiersOnShow& show, PieceId id) {
  return ui.press(rect, show.scene.soldier(id).name, {.value = show.stateOf(id), .on = id == show.selected}).clicked;
}

/// Returns whether it was picked.
bool drawSoldierCard(Ui& ui, Rect& column, const SoldiersOnShow& show, PieceId id, bool withStats) {
  constexpr float sidePadding = 10;
  const auto drawBody = [&](Rect& body) { drawCardBody(ui, body, show, id, withStats); };

  const float height = heightOf(ui, column.width() - (2 * sidePadding), drawBody);
  const Rect rect = column.cutTop(height, 6);
  const bool picked = pressSoldier(ui, rect, show, id);
  if (rect.clippedTo(Clip::current()).empty()) return picked;

  const On background(ui, drawCard(ui, rect, id == show.selected));
  Rect inner = rect.inset(sidePadding, 0);
  drawBody(inner);
  return picked;
}

std::string stateInWords(const SoldiersOnShow& show, PieceId id) {
  const SoldierScene& scene = show.scene;
  const Piece& piece = scene.piece(id);

  if (!piece.present()) return capitalised(wordsFor(piece.presence));
  if (scene.hitsLeft(id) == 0) return "Falling";

  if (piece.has(Marker::wavering)) return "Wavering";
  if (piece.has(Marker::surprised)) return "Surprised";
  if (piece.has(Marker::routed)) return "Fell back";
  if (piece.has(Marker::charged)) return "Charged";
  if (piece.has(Marker::aimingAt) && !piece.has(Marker::fired)) return "Aiming";
  if (show.toAct(id)) return "To act";

  if (piece.has(Marker::fought)) return "Fought";
  if (scene.engaged(id)) return "In contact";
  if (piece.has(Marker::done) && piece.has(Marker::shot)) return "Shot";
  if (piece.has(Marker::moved)) return "Moved";
  return "";
}

std::string captaincyInWords(const Piece& piece) {
  if (!piece.leads()) return {};

  std::vector<std::string> parts{"captain"};
  if (piece.has(Marker::exhausted)) parts.emplace_back("exhausted");
  if (piece.has(Marker::restored)) parts.emplace_back("restored");
  if (piece.has(Marker::activations)) parts.push_back(counted(piece.markers[Marker::activations], "marker"));
  return joined(parts, " · ");
}

/// B30
std::string drivingOffInWords(const SoldierScene& scene, PieceId id) {
  if (scene.piece(id).has(Marker::atBay)) return "fighting to the death";
  if (scene.leaving(id)) return "leaving";

  const int taken = scene.piece(id).markers[Marker::driven];
  const int needed = scene.sheet(id).attk;
  return formatted("{} of {} hits to drive off", taken, needed);
}

std::string conditionInWords(const SoldierScene& scene, PieceId id) {
  const Piece& piece = scene.piece(id);
  std::vector<std::string> parts{captaincyInWords(piece)};

  if (piece.has(Marker::follows)) {
    const PieceId captain = piece.named(Marker::follows);
    parts.push_back(formatted("under {}", scene.soldier(captain).name));
  }
  if (piece.has(Marker::grade)) parts.push_back(formatted("grade {}", nameOf(piece.grade())));

  if (piece.has(Marker::weary)) parts.emplace_back("weary");
  if (piece.has(Marker::laden)) parts.emplace_back("laden: 2/3 move");
  if (piece.has(Marker::ward)) parts.emplace_back("does not fight");
  if (scene.isInspired(id)) parts.emplace_back("inspired");
  for (const Marker blessing : {Marker::anointed, Marker::heartened, Marker::hallowed}) {
    if (piece.has(blessing)) parts.push_back(wordsFor(blessing));
  }
  if (scene.classOf(id).is(Trait::blesses)) parts.push_back(counted(blessingsLeft(scene, id), "blessing"));
  if (scene.behindStakes(id)) parts.emplace_back("behind stakes");
  if (scene.shattered(id, piece.markers[Marker::inHand])) parts.emplace_back("weapon shattered");
  if (piece.has(Marker::attacksMade)) parts.push_back(formatted("{} left", counted(scene.attacksLeft(id), "attack")));
  if (piece.has(Marker::driven)) parts.push_back(drivingOffInWords(scene, id));

  return capitalised(joined(parts, " · "));
}

std::string stillToAct(const SoldiersOnShow& show, Seat seat) {
  const auto waiting =
      std::ranges::count_if(show.scene.table().ofSeat(seat), [&](PieceId id) { return show.toAct(id); });

  if (waiting == 0) return {};
  return formatted("{} still to act", waiting);
}

/// His place among those of his side who look alike, or 0 if none does.
int liveryOf(const SoldierScene& scene, PieceId id) {
  int alike = 0;
  int place = 0;
  for (PieceId other = 0; other < scene.table().pieces.size(); ++other) {
    const bool isAlly = scene.piece(other).side == scene.piece(id).side && scene.piece(other).known();
    if (!isAlly || scene.classOf(other).emblem != scene.classOf(id).emblem) continue;

    ++alike;
    if (other == id) place = alike;
  }
  return alike > 1 ? place : 0;
}

}  // namespace

std::vector<PieceWords> SoldiersOnShow::freshWords() const {
  std::vector<PieceWords> all;

  for (PieceId id = 0; id < scene.table().pieces.size(); ++id) {
    PieceWords said{stateInWords(*this, id), conditionInWords(scene, id)};
    const std::string hits = formatted("{} of {}", scene.hitsLeft(id), counted(scene.startingHits(id), "hit"));
    said.whole = joined({classLineNow(scene, id), hits, said.condition, said.state}, ". ");
    said.livery = liveryOf(scene, id);
    all.push_back(std::move(said));
  }
  return all;
}

Token SoldiersOnShow::tokenOf(PieceId id) const {
  const Piece& piece = scene.piece(id);
  Token token{.side = piece.side,
              .icon = iconOf(scene.classOf(id).emblem),
              .initial = initialOf(scene.soldier(id).name),
              .hits = scene.hitsLeft(id),
              .startingHits = scene.startingHits(id),
              .selected = id == selected,
              .done = piece.has(Marker::done),
              .exhausted = piece.has(Marker::exhausted),
              .livery = words[id].livery};

  const bool unable = scene.judgeAble(id).has_value();
  if (unable) {
    token.badge = "!";
  } else if (piece.has(Marker::weary)) {
    token.badge = "z";
  }

  const bool allied = std::ranges::count(battle.setup().players, piece.side, &Player::side) > 1;
  if (allied) token.mark = iconOf(battle.setup().bannerOf(piece.seat).arms);
  if (piece.has(Marker::laden) && scene.offMap()) token.mark = Icon::chest;
  if (piece.leads()) token.crown = piece.markers[Marker::activations];
  return token;
}

PieceId drawSquads(Ui& ui, Rect& column, const SoldiersOnShow& show, const std::function<std::string(Seat)>& note,
                   const std::function<void(PieceId)>& under) {
  const Table& table = show.scene.table();

  PieceId picked = nobody;
  for (const Seat seat : seatsFromViewer(show.battle)) {
    drawBanner(ui, column, show.battle, seat, note ? note(seat) : stillToAct(show, seat));

    for (const PieceId id : table.knownOf(seat)) {
      if (drawSoldierCard(ui, column, show, id, table.pieces[id].present())) picked = id;
      if (table.pieces[id].present()) under(id);
    }
  }
  return picked;
}

void drawSoldierInBrief(Ui& ui, Rect& column, const SoldiersOnShow& show, PieceId id) {
  const SoldierScene& scene = show.scene;
  const Soldier& soldier = scene.soldier(id);

  Rect row = column.cutTop(24);
  row.right -= drawHits(ui, row, scene.hitsLeft(id), scene.startingHits(id), scene.piece(id).side) + 6;
  row.left += ui.label(row, soldier.name, serif(18, ui.surface.text), Align::left, Role::heading) + 8;
  ui.text(row, classLineNow(scene, id), sans(14, ui.surface.muted));

  ui.lines(column, show.conditionOf(id), sans(14, ui.surface.accent), 2);
  drawClassStats(ui, column, scene.sheet(id), carriesMissiles(soldier.kit));
}

}  // namespace mettle::ui
