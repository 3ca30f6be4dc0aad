// What Bravado!'s view draws on the map.
#include "render/overlays.hpp"
#include "render/troops.hpp"
#include "ui/game_views/bravado_view.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

/// The piece that is being looked at, unless it is a target; or else the selected one, if it acts alone.
PieceId BravadoView::pieceToSurvey() const {
  const PieceId watched = hovered_ != nobody && !walking() ? hovered_ : inspected_;
  if (watched != nobody && !isOffered(watched)) return watched;

  if (!companions_.empty() || asking() == Asking::deployment) return nobody;
  return selected_;
}

BravadoView::Survey BravadoView::surveyOf(PieceId id) const {
  const Piece& piece = shown_.piece(id);
  const Length range = field().inches(shown_.fireReach(id));
  const bool needsSight = !shown_.typeOf(id).is(UnitTrait::indirectFire);
  const auto within = [this, piece, range, needsSight](Point at) {
    if (!field().holds({at})) return false;
    if (piece.commander) return field().within(piece.body, {at, 0}, range);
    return fireRange(field(), piece.body, {at}) <= range && !(needsSight && shown_.sightBlocker(piece.body.at, at));
  };

  Survey survey;
  if (range > 0) survey.range = regionWhere(field(), piece.body.at, range + (2 * cellWidth), cellWidth / 2, within);
  if (!piece.commander && id != selected_) {
    survey.reach = regionOf(Reaches({shown_.course(id, shown_.allowance(id), Contact::stops)}));
  }
  return survey;
}

/// A commander's command range, or a unit's arc, range and reach.
void BravadoView::drawSurvey(Ui& ui, const Camera& camera, PieceId id) {
  if (!shown_.onField(id) || !battle_.playback().caughtUp(battle_.record())) return;

  if (!surveys_.contains(id)) surveys_[id] = surveyOf(id);
  const Survey& survey = surveys_[id];
  const Piece& piece = shown_.piece(id);
  if (piece.commander) {
    drawCommandRange(camera, id, ui.soFar(survey.range));
    return;
  }

  if (isFriend(id)) {
    drawRegion(camera, ui.soFar(survey.range), Shade::ownRange);
  } else {
    drawRegion(camera, ui.soFar(survey.range), Shade::range);
    drawRegion(camera, ui.soFar(survey.reach), Shade::enemyReach);
  }
  drawArcOf(camera, id, piece.facing);
}

void BravadoView::drawCommandRange(const Camera& camera, PieceId commander, const Region& range) const {
  // The shade of a reach is free unless a move is using it.
  const Shade ownShade = move_ ? Shade::ownRange : Shade::reach;
  drawRegion(camera, range, isFriend(commander) ? ownShade : Shade::range);

  const bool moving = asking() == Asking::commanderMove;
  const auto units = moving ? shown_.inCommandOf(commander) : shown_.commandableBy(commander);
  for (const PieceId id : units) {
    const Piece& piece = shown_.piece(id);
    drawOrderRing(camera.toScreen(piece.body.at), radiusOf(camera, field(), piece) + 3);
  }
}

void BravadoView::drawArcOf(const Camera& camera, PieceId id, Point facing) const {
  const Piece& piece = shown_.piece(id);
  drawFrontArc(camera.toScreen(piece.body.at), camera.scale() * 1.7F, camera.directionOf(facing),
               palette::ofSide(piece.side));
}

Icon BravadoView::ghostIconOf(PieceId id) const {
  if (unitScene().piece(id).commander) return Icon::flag;
  return iconOf(unitScene().typeOf(id));
}

void BravadoView::drawCompanionGhosts(const Ui& ui, const Camera& camera) const {
  const Point displacement = formation_->end - unitScene().piece(selected_).body.at;

  for (const PieceId id : companions_) {
    const Piece& piece = unitScene().piece(id);
    const Vec centre = camera.toScreen(piece.body.at + displacement);
    const bool stuck = std::ranges::contains(formation_->move.stuck, id);
    drawGhost(ui, centre, radiusOf(camera, field(), piece), ghostIconOf(id), stuck ? palette::red : palette::blue);
  }
}

/// Smoke hangs until the turn ends, and a gold strap ties a commander to the unit that he has joined.
void BravadoView::drawSmokeAndStraps(const Camera& camera) const {
  for (const PieceId id : shown_.table().onField()) {
    const Piece& piece = shown_.piece(id);
    const Vec place = camera.toScreen(piece.body.at);

    if (piece.commander && shown_.unitJoinedBy(id) != nobody) {
      const Vec unit = camera.toScreen(shown_.piece(shown_.unitJoinedBy(id)).body.at);
      const Vec beside = place + offsetOf(camera, shown_.table(), id);
      Painter::line(unit, beside, palette::ink, (camera.scale() * 0.09F) + 2);
      Painter::line(unit, beside, palette::gold, camera.scale() * 0.09F);
    }

    if (piece.commander || !piece.has(Marker::shot)) continue;
    const Stand stand = show().standOf(id, camera.directionOf(piece.facing));
    if (smokes(shown_.typeOf(id), eraOf(piece.seat).period)) drawSmoke(place, radiusOf(camera, field(), piece), stand);
  }
}

void BravadoView::drawUnderPieces(Ui& ui, const Camera& camera) {
  drawPlan(ui, camera);
  drawSmokeAndStraps(camera);
}

void BravadoView::drawPlan(Ui& ui, const Camera& camera) {
  if (turning_ != nobody) {
    drawArcOf(camera, turning_, facing_);
    return;
  }

  drawSurvey(ui, camera, pieceToSurvey());
  if (selected_ == nobody) return;

  if (asking() == Asking::deployment) deployment_.draw(ui, camera, battle_, selected_, ghostIconOf(selected_));
  if (move_) {
    move_->drawReach(ui, camera);
    if (!unitScene().piece(selected_).commander) drawHazards(ui, camera, Icon::musket);
    move_->drawPath(ui, camera, ghostIconOf(selected_));
    if (formation_) drawCompanionGhosts(ui, camera);
  }
}

void BravadoView::drawPiece(const Ui& ui, PieceId piece, const Pose& pose) const {
  const bool companion = std::ranges::contains(companions_, piece);
  const bool spent = shown_.piece(piece).has(Marker::done) || shown_.judgeFitness(piece, Verb::form);

  const bool givesOrders = asking() == Asking::orders && piece == game().commandStep().commander;
  Token token{.selected = piece == selected_ || companion || givesOrders};
  if (turning_ != nobody) token.selected = piece == turning_;
  token.done = spent && !battle_.finished();
  if (isOffered(piece)) token.aim = ringOf(piece, attackPointedAt());

  show().draw(ui, piece, pose, token, awaitsOrder(piece));
}

void BravadoView::drawAttack(const Ui& ui, const Camera& camera, const Action& attack) const {
  const bool charge = attack.verb == Verb::charge;
  const Colour colour = charge ? palette::charge : palette::red;
  drawArrow(camera, shown_.piece(attack.piece).body, shown_.piece(attack.target).body, colour);

  const std::string tag = concat(charge ? "Charge: " : "Fire: ", oddsOf(attack).gist());
  tagPiece(ui, camera, battle_, attack.target, tag, {}, palette::red);
}

void BravadoView::drawPathLabel(Ui& ui, const Camera& camera) const {
  if (const Remark reason = obstacle(); !reason.empty()) {
    move_->drawLabel(ui, camera, reason.cited(), true);
    return;
  }

  const bool mayFire = asking() == Asking::orders && unitScene().firesAfter(selected_, move_->cost());
  const bool limbers = asking() == Asking::orders && unitScene().typeOf(selected_).is(UnitTrait::limbers);
  const std::string_view otherwise = limbers ? "Must then unlimber" : "";
  move_->drawLabel(ui, camera, std::string(mayFire ? "May then fire" : otherwise));
}

void BravadoView::drawOverPieces(Ui& ui, const Camera& camera) {
  if (turning_ != nobody) {
    tagPiece(ui, camera, battle_, turning_, nameOf(turning_), {}, palette::ink);
    return;
  }
  Legend legend;
  addHazardsTo(legend);
  showLegend(ui, camera, legend);

  const std::optional<Action> attack = attackInMind();
  if (attack) drawAttack(ui, camera, *attack);
  if (move_) drawPathLabel(ui, camera);

  const PieceId named = pieceToName(attack);
  if (shown_.onField(named)) tagPiece(ui, camera, battle_, named, nameOf(named), describe(named), palette::ink);

  desk_.drawReveal(ui, camera);
}

std::string BravadoView::describe(PieceId piece) const {
  std::vector<std::string> parts{capitalised(shown_.typeOf(piece).name), show().stateOf(piece)};
  if (awaitsOrder(piece)) parts.emplace_back("To act");
  return joined(parts, ". ");
}

}  // namespace mettle::ui
