// What a view of soldiers draws on the map.
#include "render/overlays.hpp"
#include "render/troops.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/game_views/soldiers_view.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

void SoldiersView::drawUnderPieces(Ui& ui, const Camera& camera) {
  drawThreat(ui, camera);
  if (selected_ != nobody) drawPlan(ui, camera);
}

/// Another player's piece under the pointer, or else the inspected one; but not the target of the attack.
PieceId SoldiersView::pieceWatched(const std::optional<Action>& attack) const {
  const bool overAnother = hovered_ != nobody && !walking() && !isOwn(hovered_);
  const PieceId watched = overAnother ? hovered_ : inspected_;

  if (attack && attack->target == watched) return nobody;
  return watched;
}

/// The threat of the piece that is watched, or else the range of the selected one if it is about to shoot.
void SoldiersView::drawThreat(Ui& ui, const Camera& camera) {
  const std::optional<Action> attack = attackInMind();
  const PieceId watched = pieceWatched(attack);
  const bool declaring = attack && attack->verb == Verb::declare;
  const bool shooting = watched == nobody && (asking() == Asking::shots || declaring);

  const PieceId id = shooting ? selected_ : watched;
  if (!shown_.onField(id) || !battle_.playback().caughtUp(battle_.record())) {
    threat_.reset();
    return;
  }
  if (!threat_ || threat_->piece != id) threat_.emplace(shown_, id);

  if (shooting) {
    drawRegion(camera, ui.soFar(threat_->range), Shade::ownRange);
  } else {
    drawRegion(camera, ui.soFar(threat_->range), Shade::range);
    drawRegion(camera, ui.soFar(threat_->charge), Shade::charge);
    drawRegion(camera, ui.soFar(threat_->reach), Shade::enemyReach);
  }
}

/// Where the selected piece could go, and would.
void SoldiersView::drawPlan(Ui& ui, const Camera& camera) {
  const Icon icon = iconOf(combat().classOf(selected_).emblem);
  if (asking() == Asking::deployment) deployment_.draw(ui, camera, battle_, selected_, icon);

  if (move_) {
    if (!threat_) drawRegion(camera, ui.soFar(chargeBand_), Shade::charge);
    move_->drawReach(ui, camera);
    if (!threat_) drawHazards(ui, camera, Icon::arrow);
    if (walking() || !chosen_) move_->drawPath(ui, camera, icon);
  }

  const std::optional<Action> attack = attackInMind();
  if (attack && attack->verb == Verb::charge) drawCharge(ui, camera, attack->target, icon);
}

void SoldiersView::drawCharge(const Ui& ui, const Camera& camera, PieceId enemy, Icon icon) const {
  const Piece& self = combat().piece(selected_);
  const Path path = chargePathOf(combat(), selected_, enemy);

  if (field().onHexes()) {
    drawBeads(ui, camera, chargeCourse(combat(), selected_), path, palette::charge);
  } else {
    drawTape(ui, camera, {self.body.at, path.back()}, field().inch, true);
  }
  drawGhost(ui, camera.toScreen(path.back()), radiusOf(camera, field(), self), icon, palette::charge);
}

void SoldiersView::drawPiece(const Ui& ui, PieceId piece, const Pose& pose) const {
  // On tape a large creature has a wide base already. On hexes it overflows its cell.
  const bool overflows = pose.onMap && field().onHexes() && shown_.classOf(piece).is(Trait::large);
  const float radius = overflows ? pose.radius * 1.65F : pose.radius;
  const Vec centre = pose.centre;
  const float opacity = pose.opacity;
  const int grade = shown_.onField(piece) ? static_cast<int>(shown_.piece(piece).grade()) : 0;

  Token token = show().tokenOf(piece);
  token.opacity = opacity;
  token.done = token.done && !battle_.finished() && grade == 0;
  if (isOffered(piece)) token.aim = ringOf(piece, attackInMind());

  if (shown_.behindStakes(piece)) {
    ui.icon(Icon::stakes, centre + Vec{0, radius * 0.5F}, radius * 3, faded(palette::ink, 0.85F * opacity));
  }
  if (asking() == Asking::orders && soldiers().canAct(piece)) drawOrderRing(centre, radius + 3);
  drawToken(ui, centre, radius, token);

  // The grade gives way to a badge.
  const Vec corner{0.9F, token.badge.empty() ? -0.6F : 0.45F};
  drawGrade(ui, centre + (corner * radius), radius, grade);
}

Legend SoldiersView::legendOfThreat() const {
  const PieceId id = threat_->piece;
  const bool another = id != selected_;

  Legend legend;
  if (another) legend.emplace_back(Shade::enemyReach, concat(nameOf(id), ": ", threat_->reachLabel));
  if (another && !threat_->charge.soFar().outlines.empty()) {
    legend.emplace_back(Shade::charge, formatted("Charge {}", field().label(shown_.chargeMove(id))));
  }
  if (!threat_->rangeLabel.empty()) legend.emplace_back(another ? Shade::range : Shade::ownRange, threat_->rangeLabel);
  return legend;
}

Legend SoldiersView::legendOfMove() const {
  const Length half = combat().halfMove(selected_);
  const bool mayRun = move_->reach().courses().size() > 1;

  Legend legend;
  if (mayRun) {
    legend.emplace_back(Shade::reach, formatted("Advance {}", field().label(half)));
    legend.emplace_back(Shade::reach, formatted("Run or charge {}, to the outer line", field().label(2 * half)));
    return legend;
  }

  legend.emplace_back(Shade::reach, formatted("½mv {}", field().label(half)));
  if (!chargeBand_.soFar().outlines.empty()) {
    const Length charge = shown_.chargeMove(selected_);
    legend.emplace_back(Shade::charge, formatted("Charge {}, at an enemy", field().label(charge)));
  }
  return legend;
}

void SoldiersView::drawDeclaredShots(const Camera& camera) const {
  for (const PieceId id : shown_.table().onField()) {
    const Piece& gunner = shown_.piece(id);
    const PieceId enemy = gunner.named(Marker::aimingAt);
    if (!shown_.onField(enemy) || gunner.has(Marker::fired)) continue;

    drawArrow(camera, gunner.body, shown_.piece(enemy).body, palette::charge);
  }
}

/// From the worst of the enemies who could attack the end of the path.
void SoldiersView::drawDangers(const Camera& camera, const Prospect& ahead) const {
  constexpr std::size_t mostArrows = 4;
  const std::size_t arrows = std::min(ahead.dangers.size(), mostArrows);

  for (const Danger& danger : std::span(ahead.dangers).first(arrows)) {
    const Body there{ahead.about.path.back(), shown_.piece(selected_).body.radius};
    drawArrow(camera, shown_.piece(danger.enemy).body, there, faded(palette::red, 0.6F));
  }
}

/// A charge has its path in place of an arrow.
void SoldiersView::drawAttack(const Ui& ui, const Camera& camera, const Action& attack, const OddsTable& odds) const {
  const bool charge = attack.verb == Verb::charge;
  if (!charge) drawArrow(camera, shown_.piece(attack.piece).body, shown_.piece(attack.target).body, palette::red);

  if (attack.verb == Verb::shoot) {
    for (const PieceId fellow : soldiers().volleyOf(combat(), attack).fellows)
      drawArrow(camera, shown_.piece(fellow).body, shown_.piece(attack.target).body, faded(palette::red, 0.6F));
  }

  const std::string tag = concat(charge ? "Charge " : "", nameOf(attack.target), " · ", odds.gist());
  tagPiece(ui, camera, battle_, attack.target, tag, {}, palette::red);
}

/// Whether the path goes beyond a half move, and gives up the attack for it.
bool SoldiersView::running() const {
  const bool beyondHalfMove = move_->legal() && move_->cost() > combat().halfMove(selected_) + 1;
  return beyondHalfMove && !soldiers().leavesTimeToAttack(selected_, move_->path());
}

/// With the reason that the selected piece cannot attack him, if it has others to attack.
void SoldiersView::drawName(const Ui& ui, const Camera& camera, PieceId id) const {
  std::string detail = show().stateOf(id);

  const bool couldAct = move_ || !offers_.empty();
  if (couldAct && opposesSelected(id)) {
    const Length weaponRange = field().inches(armOf(combat().inHand(selected_)).range);
    const std::string distance = field().label(combat().range(selected_, id), weaponRange);
    const Refusal refusal = judge({usualAttack(), selected_, id}).value_or(Refusal{});
    detail = formatted("{} away. {}", distance, refusal.reason);
  }

  tagPiece(ui, camera, battle_, id, nameOf(id), detail, palette::ink);
}

void SoldiersView::drawOverPieces(Ui& ui, const Camera& camera) {
  if (threat_) {
    showLegend(ui, camera, legendOfThreat());
  } else if (move_) {
    Legend legend = legendOfMove();
    addHazardsTo(legend);
    showLegend(ui, camera, legend);
  }
  if (!battle_.ready()) return;

  const Prospect& ahead = prospect();
  drawDeclaredShots(camera);
  drawDangers(camera, ahead);

  const std::optional<Action> attack = attackInMind();
  if (attack && ahead.odds) drawAttack(ui, camera, *attack, *ahead.odds);
  if (walking()) move_->drawLabel(ui, camera, running() ? "Run" : "");

  const PieceId named = pieceToName(attack);
  if (shown_.onField(named)) drawName(ui, camera, named);
}

}  // namespace mettle::ui
