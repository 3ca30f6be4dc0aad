#include "ui/game_views/bravado_view.hpp"

#include "ai/bravado_advice.hpp"
#include "ui/battle/group_orders.hpp"
#include "ui/game_views/views.hpp"

namespace mettle::ui {

using namespace bravado;

void BravadoView::catchUp() {
  shown_.show(battle_.shown());
  surveys_.clear();
}

void BravadoView::beginQuestion() {
  cancel();
  gathering_ = false;
  desk_.reset();

  following_ = asking() == Asking::commanderMove ? followingMove(battle_.match()) : std::nullopt;

  select(obviousSelection());
}

void BravadoView::cancel() {
  turning_ = nobody;
  companions_.clear();
}

PieceId BravadoView::obviousSelection() const {
  const auto own = game().table().ofSeat(battle_.viewer());

  switch (asking()) {
    case Asking::nothing: return nobody;
    case Asking::deployment:
      if (isOwn(selected_) || own.empty()) return selected_;
      return own.back();
    case Asking::orders: return nextUnitToOrder();
    default: return desk_.obviousSelection();
  }
}

/// One that has moved and has something to fire at comes first.
PieceId BravadoView::nextUnitToOrder() const {
  const auto own = game().table().ofSeat(battle_.viewer());

  for (const PieceId id : own) {
    if (game().mayStillFire(id) && !game().offers(id).empty()) return id;
  }
  for (const PieceId id : own) {
    if (game().canAct(id)) return id;
  }
  return nobody;
}

void BravadoView::prepareSelection() {
  formation_.reset();
  if (selected_ == nobody) {
    companions_.clear();
    return;
  }

  Courses courses = game().coursesOf(selected_);
  if (courses.empty()) {
    companions_.clear();
  } else {
    prepareMove(std::move(courses));
  }

  if (asking() != Asking::orders || !companions_.empty()) return;
  offers_ = game().offers(selected_);
  const std::optional<Action> best = ai::bestAttack(game(), selected_);
  if (best && ai::worthOf(game(), *best) > 0) chosen_ = best;
}

/// `courses` are those that the selected piece has by itself.
void BravadoView::prepareMove(Courses courses) {
  Table table = game().table();
  for (const PieceId other : companions_) table.pieces[other].presence = Presence::fled;
  unhindered_.show(table);

  if (!companions_.empty()) courses = unhindered_.moveCourses(selected_);
  move_.emplace(unhindered_, selected_, std::move(courses));
}

bool BravadoView::selectable(PieceId id) const {
  switch (asking()) {
    case Asking::deployment: return true;
    case Asking::commander: return shown_.piece(id).commander;
    case Asking::orders: return !shown_.piece(id).commander;
    default: return false;
  }
}

void BravadoView::pick(PieceId id, bool adding) {
  if (!shown_.onField(id)) return;
  if (!isOwn(id) || !selectable(id)) {
    toggleInspection(id);
    return;
  }

  inspected_ = nobody;
  const bool grouping = adding || gathering_;
  if (grouping && move_ && mayMove(id)) {
    toggleCompanion(id);
    select(selected_);
  } else {
    companions_.clear();
    select(id);
  }
}

void BravadoView::toggleCompanion(PieceId id) {
  if (id == selected_) return;

  const bool wasCompanion = std::erase(companions_, id) > 0;
  if (!wasCompanion) companions_.push_back(id);
}

bool BravadoView::grabs(PieceId piece) const {
  return isOwn(piece) && (asking() == Asking::deployment || mayMove(piece) || leadsLine(piece));
}

std::vector<PieceId> BravadoView::unitsToMove() const {
  std::vector<PieceId> units;
  for (const PieceId id : game().table().where([](const Piece& piece) { return piece.has(Marker::commanded); })) {
    const Piece& piece = unitScene().piece(id);
    if (!piece.commander && !piece.has(Marker::done) && !unitScene().judgeFitness(id, Verb::move)) units.push_back(id);
  }
  return units;
}

bool BravadoView::leadsLine(PieceId id) const {
  return asking() == Asking::orders && id == game().commandStep().commander && !unitsToMove().empty();
}

/// Dragging a commander drags all his units, as a group that the nearest of them leads.
void BravadoView::dragLine(Pointing& pointing) {
  const Point commander = unitScene().piece(pointing.dragged).body.at;
  std::vector<PieceId> units = unitsToMove();
  const PieceId leader =
      std::ranges::min(units, {}, [&](PieceId id) { return norm(unitScene().piece(id).body.at - commander); });
  std::erase(units, leader);

  if (selected_ != leader || companions_ != units) {
    companions_ = units;
    select(leader);
  }

  pointing.dragged = leader;
  pointing.over = nobody;
  pointing.at = unitScene().piece(leader).body.at + (*pointing.at - *pointing.dragStart);
}

/// V18: a commander is never in a unit's way.
bool BravadoView::pointsThrough(PieceId id) const {
  const bool unitIsMoving = asking() == Asking::orders && move_;
  if (!unitIsMoving || id == nobody) return false;
  return shown_.piece(id).commander && shown_.unitJoinedBy(id) == nobody;
}

void BravadoView::point(Ui& ui, const Pointing& given) {
  Pointing pointing = given;
  if (pointsThrough(given.over)) pointing.over = nobody;
  followPointer(ui, pointing);

  if (turning_ != nobody) {
    pointFacing(ui, pointing);
    return;
  }
  const bool wasDraggingLine = std::exchange(draggingLine_, pointing.dragged != nobody && leadsLine(pointing.dragged));
  if (draggingLine_) {
    dragLine(pointing);
  } else if (wasDraggingLine) {
    companions_.clear();
    select(selected_);
  }
  if (pointing.dragged != nobody && pointing.dragged != selected_) beginDrag(pointing.dragged);

  // A commander who is moving joins the unit that is pressed.
  const PieceId over = pointing.over;
  const bool onOwnUnit = over != nobody && isFriend(over) && !shown_.piece(over).commander;
  const bool joining = asking() == Asking::commanderMove && onOwnUnit;

  if (pointing.clicked && over != nobody && !joining) {
    pressPiece(ui, pointing);
  } else if (asking() == Asking::deployment) {
    deployment_.point(ui, battle_, selected_, pointing);
  } else if (move_) {
    pointPath(ui, pointing, joining);
  } else if (pointing.clicked && asking() == Asking::orders && selected_ != nobody) {
    submit(ui, {Verb::move, selected_});  // Refused, with the reason that this unit cannot move.
  }
}

/// Any unit of a group can lead it.
void BravadoView::beginDrag(PieceId id) {
  const bool wasCompanion = std::erase(companions_, id) > 0;
  if (wasCompanion) {
    companions_.push_back(selected_);
  } else {
    companions_.clear();
  }

  select(id);
}

void BravadoView::pointFacing(Ui& ui, const Pointing& pointing) {
  if (!pointing.at) return;

  facing_ = field().facingTowards(*pointing.at - unitScene().piece(turning_).body.at);
  if (pointing.clicked) submit(ui, {.verb = Verb::face, .piece = turning_, .path = {facing_}});
}

void BravadoView::pressPiece(Ui& ui, const Pointing& pointing) {
  const bool ordering = asking() == Asking::orders && selected_ != nobody;
  if (ordering && !isFriend(pointing.over)) {
    pressEnemy(ui, pointing.over);
  } else {
    pick(pointing.over, pointing.adds);
  }
}

/// The first press on an enemy shows the odds, and the second attacks.
void BravadoView::pressEnemy(Ui& ui, PieceId enemy) {
  if (!companions_.empty()) {
    ui.alert("Units fire and charge one at a time. Pick a single unit first.");
    return;
  }
  if (target() == enemy) {
    submit(ui, *chosen_);
    return;
  }

  if (const std::optional<Action> attack = attackOn(enemy)) {
    chosen_ = attack;
    if (move_) move_->reset();
    return;
  }

  inspected_ = enemy;
  const bool hasFire = unitScene().typeOf(selected_).longRange > 0;
  const Action usual{hasFire ? Verb::shoot : Verb::charge, selected_, enemy};
  if (const Objection objection = game().judge(usual)) ui.alert(*objection);
}

std::optional<Action> BravadoView::attackOn(PieceId enemy) const {
  std::optional<Action> best;
  for (const Action& offer : offers_) {
    if (offer.target != enemy) continue;
    if (!best || ai::worthOf(game(), offer) > ai::worthOf(game(), *best)) best = offer;
  }
  return best;
}

void BravadoView::pointPath(Ui& ui, Pointing pointing, bool joining) {
  if (joining) pointing.at = shown_.piece(pointing.over).body.at;

  const bool settled = move_->point(ui, pointing);
  planFormation();
  if (settled) commitMove(ui);
}

void BravadoView::planFormation() {
  if (companions_.empty() || !move_->legal()) {
    formation_.reset();
    return;
  }

  const Point end = move_->path().back();
  if (formation_ && formation_->end == end) return;

  std::vector<PieceId> units = companions_;
  units.push_back(selected_);
  const Point displacement = end - unitScene().piece(selected_).body.at;
  formation_ = FormationPlan{end, formationMove(game(), units, displacement)};
}

Remark BravadoView::obstacle() const {
  if (!formation_ || formation_->move.stuck.empty()) return {};

  const PieceId stuck = formation_->move.stuck[0];
  return {formatted("{} cannot keep its place in the formation there.", nameOf(stuck)), "V11"};
}

void BravadoView::commitMove(Ui& ui) {
  if (!formation_) {
    submit(ui, plannedMove());
  } else if (formation_->move.stuck.empty()) {
    battle_.submit(ui, formation_->move.actions);
  } else {
    ui.alert(obstacle());
  }
}

std::unique_ptr<GameView> bravadoView(Battle& battle) { return std::make_unique<BravadoView>(battle); }

}  // namespace mettle::ui
