#include "ui/game_views/bravado_view.hpp"

#include "ai/bravado_advice.hpp"
#include "render/overlays.hpp"
#include "render/troops.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

void BravadoView::update() {
  const Battle::Change change = battle_.changeSince(seen_);
  if (change == Battle::Change::none) return;
  shown_.show(battle_.shown());
  surveys_.clear();
  if (change != Battle::Change::question) return;
  inspected_ = turning_ = nobody;
  companions_.clear();
  gathering_ = false;
  desk_.reset();
  following_.reset();
  if (asking() == Asking::commanderMove) following_ = battle_.match().advice().first;
  if (following_ && following_->verb != Verb::move) following_.reset();
  select(obviousSelection());
}

PieceId BravadoView::obviousSelection() const {
  const Seat seat = battle_.viewer();
  const auto own = game().table().ofSeat(seat);

  switch (asking()) {
    case Asking::deployment: return isOwn(selected_) || own.empty() ? selected_ : own.back();
    case Asking::orders:
      for (const PieceId id : own) {
        if (game().mayStillFire(id) && !game().offers(id).empty()) return id;
      }
      for (const PieceId id : own) {
        if (game().canAct(id)) return id;
      }
      return nobody;
    case Asking::nothing: return nobody;
    default: return desk_.obviousSelection();
  }
}

void BravadoView::select(PieceId id) {
  selected_ = id;
  move_.reset();
  formation_.reset();
  chosen_.reset();
  offers_.clear();
  if (id == nobody || game().coursesOf(id).empty()) companions_.clear();
  if (id == nobody) return;
  if (Courses courses = game().coursesOf(id); !courses.empty()) {
    Table table = game().table();
    for (const PieceId other : companions_) table.pieces[other].presence = Presence::fled;
    unhindered_.show(table);
    move_.emplace(unhindered_, id, companions_.empty() ? std::move(courses) : unhindered_.moveCourses(id));
  }
  if (asking() != Asking::orders || !companions_.empty()) return;
  offers_ = game().offers(id);
  if (const auto best = ai::bestAttack(game(), id); best && ai::worthOf(game(), *best) > 0) chosen_ = best;
}

void BravadoView::pick(PieceId id, bool adding) {
  if (id == nobody || !shown_.onField(id)) return;
  const bool commander = shown_.piece(id).commander;
  const bool selectable = asking() == Asking::deployment || (asking() == Asking::commander && commander) ||
                          (asking() == Asking::orders && !commander);
  if (!isOwn(id) || !selectable) {
    inspected_ = id == inspected_ ? nobody : id;
    return;
  }
  inspected_ = nobody;
  if (!(adding || gathering_) || !move_ || game().coursesOf(id).empty()) {
    companions_.clear();
    select(id);
    return;
  }
  if (id != selected_ && std::erase(companions_, id) == 0) companions_.push_back(id);
  select(selected_);
}

bool BravadoView::grabs(PieceId piece) const {
  return isOwn(piece) && (asking() == Asking::deployment || !game().coursesOf(piece).empty());
}

void BravadoView::point(Ui& ui, const Pointing& given) {
  Pointing pointing = given;
  // V18: a commander is never in a unit's way.
  if (asking() == Asking::orders && move_ && given.over != nobody && shown_.piece(given.over).commander &&
      shown_.unitJoinedBy(given.over) == nobody) {
    pointing.over = nobody;
  }
  hovered_ = pointing.dragged == nobody && !pointing.proposes ? pointing.over : nobody;
  if (!ui.covered() && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
    inspected_ = turning_ = nobody;
    companions_.clear();
    select(selected_);
  }
  if (turning_ != nobody) {
    pointFacing(ui, pointing);
    return;
  }
  if (pointing.dragged != nobody && pointing.dragged != selected_) {
    // Any unit of a group can lead it.
    std::erase(companions_, pointing.dragged) > 0 ? companions_.push_back(selected_) : companions_.clear();
    select(pointing.dragged);
  }
  const bool onEnemy =
      pointing.over != nobody && shown_.piece(pointing.over).side != battle_.setup().players[battle_.viewer()].side;
  // A commander who is moving joins the unit that is pressed.
  const bool joining = asking() == Asking::commanderMove && pointing.over != nobody && !onEnemy &&
                       !shown_.piece(pointing.over).commander;
  if (pointing.clicked && pointing.over != nobody && !joining) {
    onEnemy&& asking() == Asking::orders&& selected_ != nobody ? pointAtEnemy(ui, pointing.over)
                                                               : pick(pointing.over, pointing.adds);
  } else if (asking() == Asking::deployment) {
    deployment_.point(ui, battle_, selected_, pointing);
  } else if (move_) {
    Pointing aimed = pointing;
    if (joining) aimed.at = shown_.piece(pointing.over).body.at;
    const bool chosen = move_->point(ui, aimed);
    planFormation();
    if (chosen) commitMove(ui);
  } else if (pointing.clicked && asking() == Asking::orders && selected_ != nobody) {
    submit(ui, {Verb::move, selected_});  // Refused, with the reason that this unit cannot move.
  }
}

void BravadoView::pointFacing(Ui& ui, const Pointing& pointing) {
  if (!pointing.at) return;
  facing_ = field().facingTowards(*pointing.at - unitScene().piece(turning_).body.at);
  if (pointing.clicked) submit(ui, {.verb = Verb::face, .piece = turning_, .path = {facing_}});
}

/// The first press on an enemy shows the odds, and the second attacks.
void BravadoView::pointAtEnemy(Ui& ui, PieceId enemy) {
  if (!companions_.empty()) {
    ui.alert("Units fire and charge one at a time. Pick a single unit first.");
  } else if (chosen_ && chosen_->target == enemy) {
    submit(ui, *chosen_);
  } else if (const std::optional<Action> attack = bestAttackOn(enemy)) {
    chosen_ = attack;
    if (move_) move_->reset();
  } else {
    inspected_ = enemy;
    const Verb verb = unitScene().typeOf(selected_).longRange > 0 ? Verb::shoot : Verb::charge;
    if (const Objection objection = game().judge({verb, selected_, enemy})) ui.alert(*objection);
  }
}

std::optional<Action> BravadoView::bestAttackOn(PieceId target) const {
  std::optional<Action> best;
  for (const Action& offer : offers_) {
    if (offer.target == target && (!best || ai::worthOf(game(), offer) > ai::worthOf(game(), *best))) best = offer;
  }
  return best;
}

std::optional<Action> BravadoView::attackInMind() const {
  const std::optional<Action> hovered = hovered_ != target() ? bestAttackOn(hovered_) : std::nullopt;
  return hovered ? hovered : chosen_;
}

void BravadoView::planFormation() {
  if (companions_.empty() || !move_->legal()) {
    formation_.reset();
  } else if (const Point end = move_->path().back(); !formation_ || formation_->first != end) {
    std::vector<PieceId> units = companions_;
    units.push_back(selected_);
    formation_.emplace(end, formationMove(game(), units, end - unitScene().piece(selected_).body.at));
  }
}

std::string BravadoView::obstacle() const {
  if (!formation_ || formation_->second.stuck.empty()) return {};
  return concat(nameOf(formation_->second.stuck[0]), " cannot keep its place in the formation there. (V11)");
}

void BravadoView::commitMove(Ui& ui) {
  if (!formation_) {
    submit(ui, {.verb = Verb::move, .piece = selected_, .path = move_->path()});
  } else if (const FormationMove& move = formation_->second; move.stuck.empty()) {
    battle_.submit(ui, move.actions);
  } else {
    ui.alert(obstacle());
  }
}

BravadoView::Survey BravadoView::surveyOf(PieceId id) const {
  const Piece& piece = shown_.piece(id);
  const Length range = field().inches(shown_.typeOf(id).longRange);
  const auto within = [&](Point at) {
    if (!field().holds({at})) return false;
    if (piece.commander) return field().within(piece.body, {at, 0}, range);
    return fireRange(field(), piece.body, {at}) <= range && !shown_.sightBlocker(piece.body.at, at);
  };
  Survey survey;
  if (range > 0) survey.range = regionWhere(field(), piece.body.at, range + (2 * cellWidth), cellWidth / 2, within);
  if (!piece.commander && id != selected_)
    survey.reach = regionOf(Reaches({shown_.course(id, shown_.allowance(id), Contact::stops)}));
  return survey;
}

void BravadoView::drawArcOf(const Camera& camera, PieceId id, Point facing) const {
  const Spot way = spotOf(facing);
  drawFrontArc(camera.toScreen(shown_.piece(id).body.at), camera.scale() * 1.7F, unit({real(way.x), real(way.y)}),
               palette::ofSide(shown_.piece(id).side));
}

/// A commander's command range, or a unit's arc, range and reach.
void BravadoView::drawSurvey(const Camera& camera, PieceId id) {
  if (!shown_.onField(id) || !battle_.playback().caughtUp(battle_.record())) return;
  if (!surveys_.contains(id)) surveys_[id] = surveyOf(id);
  const Piece& piece = shown_.piece(id);
  const bool own = piece.side == battle_.setup().players[battle_.viewer()].side;
  if (piece.commander) {
    drawRegion(camera, surveys_[id].range, own ? (move_ ? Shade::ownRange : Shade::reach) : Shade::range);
    for (const PieceId unit : asking() == Asking::commanderMove ? shown_.inCommandOf(id) : shown_.commandableBy(id)) {
      Painter::disc(camera.toScreen(shown_.piece(unit).body.at), radiusOf(camera, field(), shown_.piece(unit)) + 3,
                    palette::reachWash, palette::blue, 1.5F);
    }
    return;
  }
  drawRegion(camera, surveys_[id].range, own ? Shade::ownRange : Shade::range);
  if (!own) drawRegion(camera, surveys_[id].reach, Shade::enemyReach);
  drawArcOf(camera, id, piece.facing);
}

void BravadoView::drawUnderPieces(Ui& ui, const Camera& camera) {
  if (turning_ != nobody) {
    drawArcOf(camera, turning_, facing_);
    return;
  }
  const bool walking = move_ && !move_->path().empty();
  const PieceId watched = hovered_ != nobody && !walking ? hovered_ : inspected_;
  drawSurvey(camera, watched != nobody && !bestAttackOn(watched)
                         ? watched
                         : (companions_.empty() && asking() != Asking::deployment ? selected_ : nobody));
  if (selected_ == nobody) return;
  const auto iconFor = [&](PieceId id) {
    return unitScene().piece(id).commander ? Icon::flag : iconOf(unitScene().typeOf(id).emblem);
  };
  if (asking() == Asking::deployment) deployment_.draw(ui, camera, battle_, selected_, iconFor(selected_));
  if (!move_) return;
  move_->drawReach(ui, camera);
  move_->drawPath(ui, camera, iconFor(selected_));
  for (const PieceId id : formation_ ? companions_ : std::vector<PieceId>{}) {
    const Piece& piece = unitScene().piece(id);
    const bool stuck = std::ranges::find(formation_->second.stuck, id) != formation_->second.stuck.end();
    drawGhost(ui, camera.toScreen(piece.body.at + formation_->first - unitScene().piece(selected_).body.at),
              radiusOf(camera, field(), piece), iconFor(id), stuck ? palette::red : palette::blue);
  }
}

void BravadoView::drawPiece(const Ui& ui, PieceId piece, Vec centre, float radius, float opacity) const {
  Token token{.selected = piece == selected_ || std::ranges::find(companions_, piece) != companions_.end(),
              .opacity = opacity};
  token.done = (shown_.piece(piece).has(Marker::done) || shown_.judgeFitness(piece, Verb::form)) && !battle_.finished();
  if (std::ranges::find(offers_, piece, &Action::target) != offers_.end()) {
    token.aim = attackInMind().value_or(Action{}).target == piece ? Aim::chosen : Aim::possible;
  }
  // Units that have an order to take stand on a pale blue ring.
  if (asking() == Asking::orders && game().canAct(piece))
    Painter::disc(centre, radius + 2.5F, palette::reachWash, palette::blue, 1.5F);
  show().draw(ui, piece, centre, radius, token);
}

void BravadoView::drawOverPieces(Ui& ui, const Camera& camera) {
  const bool walking = move_ && !move_->path().empty();
  const std::optional<Action> attack = walking ? std::nullopt : attackInMind();
  if (attack) {
    const OddsTable odds = oddsTableOf(game(), *attack);
    drawArrow(camera, shown_.piece(attack->piece).body, shown_.piece(attack->target).body,
              attack->verb == Verb::charge ? palette::charge : palette::red);
    tagPiece(ui, camera, battle_, attack->target,
             concat(attack->verb == Verb::charge ? "Charge: " : "Fire: ", odds.gist()), {}, palette::red);
  }
  if (const std::string reason = obstacle(); !reason.empty())
    move_->drawLabel(ui, camera, reason, true);
  else if (move_)
    move_->drawLabel(
        ui, camera,
        asking() == Asking::orders && unitScene().firesAfter(selected_, move_->cost()) ? "May then fire" : "");
  const PieceId named = hovered_ != nobody ? hovered_ : inspected_;
  if (shown_.onField(named) && !walking && !(attack && attack->target == named))
    tagPiece(ui, camera, battle_, named, nameOf(named), describe(named), palette::ink);
  desk_.drawReveal(ui, camera);
}

std::string BravadoView::describe(PieceId piece) const {
  return joined({capitalised(shown_.typeOf(piece).name), show().stateOf(piece),
                 asking() == Asking::orders && game().canAct(piece) ? "To act" : ""},
                ". ");
}

std::unique_ptr<GameView> bravadoView(Battle& battle) { return std::make_unique<BravadoView>(battle); }

}  // namespace mettle::ui
