#include "ui/game_views/forces_panel.hpp"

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
          .exhausted = token.exhausted};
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
  if (scene.behindStakes(id)) parts.emplace_back("behind stakes");
  if (scene.shattered(id, piece.markers[Marker::inHand])) parts.emplace_back("weapon shattered");
  if (piece.has(Marker::attacksMade)) parts.push_back(formatted("{} left", counted(scene.attacksLeft(id), "attack")));
  if (piece.has(Marker::driven)) parts.push_back(drivingOffInWords(scene, id));

  return capitalised(joined(parts, " · "));
}

/// The height of the whole list, if each of the viewer's cards had its stats.
float heightWithOwnStats(const SoldiersOnShow& show) {
  constexpr float perBanner = 50;
  constexpr float perCard = 59;
  constexpr float perStats = 58;

  const Table& table = show.scene.table();
  const float ownCards = real(table.ofSeat(show.battle.viewer()).size());
  return (perBanner * real(table.seats.size())) + (perCard * real(table.pieces.size())) + (perStats * ownCards);
}

std::string stillToAct(const SoldiersOnShow& show, Seat seat) {
  const auto waiting =
      std::ranges::count_if(show.scene.table().ofSeat(seat), [&](PieceId id) { return show.toAct(id); });

  if (waiting == 0) return {};
  return formatted("{} still to act", waiting);
}

/// The one piece that a small screen describes, if there is any.
PieceId featuredSoldier(const SoldiersOnShow& show) {
  const Battle& battle = show.battle;

  PieceId id = show.inspected != nobody ? show.inspected : show.selected;
  if (const auto* rolled = std::get_if<Rolled>(battle.playback().acting(battle.record()))) id = rolled->piece;
  if (id != nobody) return id;

  const auto own = show.scene.table().ofSeat(battle.viewer());
  return own.empty() ? nobody : own[0];
}

/// The viewer's pieces in a row. Returns the one that was picked, if any.
PieceId drawOwnTokens(Ui& ui, Rect strip, float pitch, const SoldiersOnShow& show) {
  PieceId picked = nobody;

  for (const PieceId id : show.scene.table().ofSeat(show.battle.viewer())) {
    const Rect place = strip.cutLeft(pitch);
    if (pressSoldier(ui, place, show, id)) picked = id;
    drawToken(ui, place.middle(), std::min(15.0F, pitch * 0.4F), show.tokenOf(id));
  }
  return picked;
}

/// His name, and under it his condition or else his class.
void drawFeaturedName(Ui& ui, Rect row, const SoldiersOnShow& show, PieceId id) {
  ui.label(row.cutTop(27), show.scene.soldier(id).name, serif(22, palette::text), Align::left, Role::heading);

  const std::string& condition = show.conditionOf(id);
  if (condition.empty()) {
    ui.text(row, classLineNow(show.scene, id), sans(15, palette::muted));
  } else {
    ui.text(row, condition, sans(15, palette::gold));
  }
}

}  // namespace

std::vector<PieceWords> SoldiersOnShow::freshWords() const {
  std::vector<PieceWords> all;

  for (PieceId id = 0; id < scene.table().pieces.size(); ++id) {
    PieceWords said{stateInWords(*this, id), conditionInWords(scene, id)};
    const std::string hits = formatted("{} of {}", scene.hitsLeft(id), counted(scene.startingHits(id), "hit"));
    said.whole = joined({classLineNow(scene, id), hits, said.condition, said.state}, ". ");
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
              .exhausted = piece.has(Marker::exhausted)};

  const bool unable = scene.judgeAble(id).has_value();
  if (unable) {
    token.badge = "!";
  } else if (piece.has(Marker::weary)) {
    token.badge = "z";
  }

  const bool allied = std::ranges::count(battle.setup().players, piece.side, &Player::side) > 1;
  if (allied) token.mark = iconOf(battle.setup().bannerOf(piece.seat).arms);
  if (piece.leads()) token.crown = piece.markers[Marker::activations];
  return token;
}

PieceId drawSquads(Ui& ui, Rect& column, float room, const SoldiersOnShow& show,
                   const std::function<std::string(Seat)>& note) {
  const Table& table = show.scene.table();
  const bool roomForAllStats = room == FLT_MAX;
  const bool roomForOwnStats = heightWithOwnStats(show) <= room;

  PieceId picked = nobody;
  for (const Seat seat : seatsFromViewer(show.battle)) {
    drawBanner(ui, column, show.battle, seat, note ? note(seat) : stillToAct(show, seat));
    const bool roomy = roomForAllStats || (roomForOwnStats && seat == show.battle.viewer());

    for (PieceId id = 0; id < table.pieces.size(); ++id) {
      if (table.pieces[id].seat != seat) continue;

      const bool singledOut = id == show.selected || id == show.inspected;
      const bool withStats = (roomy || singledOut) && table.pieces[id].present();
      if (drawSoldierCard(ui, column, show, id, withStats)) picked = id;
    }
  }
  return picked;
}

PieceId drawSelectedSoldier(Ui& ui, Rect rect, const SoldiersOnShow& show) {
  constexpr float roomForName = 130;
  constexpr float leastPitch = 40;

  const PieceId id = featuredSoldier(show);
  if (id == nobody) return nobody;
  const Soldier& soldier = show.scene.soldier(id);

  // A large band takes the whole row, and leaves the name to share the next with the stats.
  Rect row = rect.cutTop(48, 4);
  const float count = real(show.scene.table().ofSeat(show.battle.viewer()).size());
  const bool large = leastPitch * count > row.width() - roomForName;
  const float roomForTokens = large ? row.width() : row.width() - roomForName;
  const float pitch = std::min(touchSize, roomForTokens / std::max(count, 1.0F));

  PieceId picked = nobody;
  if (large) {
    picked = drawOwnTokens(ui, row, pitch, show);
    const Rect name = Rect(rect).cutLeft(90);
    rect.left += ui.label(name, soldier.name, serif(17, palette::text), Align::left, Role::heading) + 8;
  } else {
    picked = drawOwnTokens(ui, row.cutRight(pitch * count, 4), pitch, show);
    drawFeaturedName(ui, row, show, id);
  }

  drawClassStats(ui, rect, show.scene.sheet(id), carriesMissiles(soldier.kit));
  return picked;
}

}  // namespace mettle::ui
