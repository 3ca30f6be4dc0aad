#include "ui/game_views/soldiers_view.hpp"

#include "ai/soldier_advice.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {

using namespace brigandine;

void SoldiersView::drawSoldiers(Ui& ui, Rect& column, const std::function<std::string(Seat)>& note) {
  const auto drawChecks = [&](PieceId id) {
    if (id != (inspected_ == nobody ? selected_ : inspected_)) return;

    const std::string name = formatted("Checks for {}", shown_.soldier(id).name);
    const Button style{.look = Look::quiet, .icon = Icon::dice, .on = checked_ == id};
    if (button(ui, column.cutTop(touchSize, 6), name, style)) {
      checked_ = checked_ == id ? nobody : id;
      checks_ = {};
    }
    if (checked_ == id) checks_.drawFor(ui, column, shown_.soldier(id), shown_.classOf(id));
  };
  pick(drawSquads(ui, column, show(), note, drawChecks));
}

void SoldiersView::catchUp() {
  shown_.show(battle_.shown());
  words_ = show().freshWords();
  threat_.reset();
}

void SoldiersView::beginQuestion() { select(battle_.ready() ? obviousSelection() : nobody); }

bool SoldiersView::selectable(PieceId) const { return asking() != Asking::defence; }

std::optional<Action> SoldiersView::obviousOffer() const { return ai::obviousAttack(combat(), offers_); }

void SoldiersView::prepareSelection() {
  bestCharge_.reset();
  prospect_.reset();
  reachable_.clear();
  chargeBand_ = {};
  if (selected_ == nobody || asking() == Asking::defence) return;

  offers_ = soldiers().offers(selected_);
  chosen_ = obviousOffer();
  bestCharge_ = findBestCharge();
  prepareMove();
}

std::optional<Action> SoldiersView::findBestCharge() const {
  std::optional<Action> best;
  for (const Action& offer : offers_) {
    if (offer.verb != Verb::charge) continue;
    if (!best || ai::worthOf(combat(), offer) > ai::worthOf(combat(), *best)) best = offer;
  }
  return best;
}

void SoldiersView::prepareMove() {
  Courses courses = soldiers().coursesOf(selected_);
  if (courses.empty()) return;

  const bool mayRun = courses.size() > 1;
  move_.emplace(combat(), selected_, std::move(courses));
  if (soldiers().mayCharge(selected_) && !mayRun) chargeBand_ = chargeBand(combat(), selected_, move_->reach());

  for (const Action& offer : offers_) {
    if (offer.verb == Verb::charge && move_->touches(offer.target)) reachable_.push_back(offer.target);
  }
}

void SoldiersView::pick(PieceId id) {
  if (!shown_.onField(id)) return;
  if (!isOwn(id) || !selectable(id)) {
    toggleInspection(id);
    if (const std::optional<Action> attack = attackOn(id)) chosen_ = attack;
    return;
  }

  inspected_ = nobody;
  if (id == selected_ && move_) {
    move_->reset();
  } else {
    select(id);
  }
}

bool SoldiersView::grabs(PieceId piece) const {
  if (!isOwn(piece)) return false;
  if (asking() == Asking::deployment) return true;
  return selectable(piece) && !soldiers().coursesOf(piece).empty();
}

bool SoldiersView::opposesSelected(PieceId id) const {
  if (id == nobody || selected_ == nobody) return false;
  return shown_.piece(id).side != shown_.piece(selected_).side;
}

void SoldiersView::point(Ui& ui, const Pointing& pointing) {
  followPointer(ui, pointing);

  const bool dragging = pointing.dragged != nobody;
  if (dragging && pointing.dragged != selected_) pick(pointing.dragged);

  const bool onEnemy = opposesSelected(pointing.over);
  std::optional<Action> attack;
  if (onEnemy && !dragging) attack = attackOn(pointing.over);

  const bool walksUp = onEnemy && move_;
  const bool timeToMove = asking() == Asking::moves || asking() == Asking::orders;
  if (attack) {
    pointAtEnemy(ui, pointing, *attack);
  } else if (pointing.clicked && pointing.over != nobody && !walksUp) {
    pressPiece(ui, pointing.over, onEnemy);
  } else if (asking() == Asking::deployment) {
    deployment_.point(ui, battle_, selected_, pointing);
  } else if (move_) {
    pointPath(ui, pointing, onEnemy);
  } else if (pointing.clicked && selected_ != nobody && timeToMove) {
    commit(ui, {Verb::move, selected_});  // Refused, with the reason that this piece cannot move.
  }
}

void SoldiersView::pointAtEnemy(Ui& ui, const Pointing& pointing, const Action& attack) {
  if (move_) move_->reset();
  if (!pointing.clicked) return;

  // Where he might be moving instead, or a finger cannot hover, the first press only shows the odds.
  const bool takesTwoPresses = pointing.proposes || move_;
  if (takesTwoPresses && chosen_ != attack) {
    chosen_ = attack;
  } else {
    commit(ui, attack);
  }
}

/// Of an enemy, it says why he cannot be attacked when others can.
void SoldiersView::pressPiece(Ui& ui, PieceId id, bool enemy) {
  pick(id);
  if (!enemy || offers_.empty()) return;

  if (const Objection objection = judge({usualAttack(), selected_, id})) ui.alert(*objection);
}

void SoldiersView::pointPath(Ui& ui, const Pointing& pointing, bool onEnemy) {
  if (move_->point(ui, pointing)) {
    commit(ui, plannedMove());
  } else if (pointing.clicked && onEnemy && move_->path().empty()) {
    pick(pointing.over);
  }
}

std::optional<Action> SoldiersView::drawFor(const Action& action) const {
  if (action.fantasy) return std::nullopt;

  std::optional<Action> draw;
  if (action.verb == Verb::charge || action.verb == Verb::strike) {
    draw = ai::obviousDraw(combat(), action.piece, action.target);
  } else if (action.verb == Verb::move && !action.path.empty()) {
    SoldierScene there = combat();
    there.suppose(action.piece, action.path.back());
    there.suppose(action.piece, Marker::aimingAt, 0);
    draw = ai::obviousDraw(there, action.piece);
  }

  if (draw && judge(*draw)) return std::nullopt;
  return draw;
}

void SoldiersView::commit(Ui& ui, const Action& action) {
  std::vector<Action> actions;
  if (const std::optional<Action> draw = drawFor(action)) actions.push_back(*draw);
  actions.push_back(action);

  battle_.submit(ui, actions);
}

std::optional<Action> SoldiersView::attackOn(PieceId enemy) const {
  if (chosen_ && chosen_->target == enemy) return chosen_;
  if (enemy == nobody) return std::nullopt;

  // The kind of attack that is chosen already comes first, and a charge comes last.
  const auto merit = [&](const Action& offer) {
    const bool likeChosen = chosen_ && offer.verb == chosen_->verb && offer.value == chosen_->value;
    return std::tuple(likeChosen, offer.verb != Verb::charge, ai::worthOf(combat(), offer));
  };
  const bool walksUp = !chargeIsChosen() && std::ranges::contains(reachable_, enemy);

  std::optional<Action> best;
  for (const Action& offer : offers_) {
    if (offer.target != enemy) continue;
    if (walksUp && offer.verb == Verb::charge) continue;
    if (!best || merit(offer) > merit(*best)) best = offer;
  }
  return best;
}

bool SoldiersView::walking() const {
  if (!SelectingView::walking()) return false;
  return move_->legal() || move_->proposed() || !chosen_;
}

}  // namespace mettle::ui
