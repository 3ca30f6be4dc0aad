#include "ui/game_views/selecting_view.hpp"

namespace mettle::ui {

void SelectingView::update() {
  const Battle::Change change = battle_.changeSince(seen_);
  if (change == Battle::Change::none) return;
  catchUp();

  if (change != Battle::Change::question) return;
  inspected_ = nobody;
  beginQuestion();
}

Asking SelectingView::asking() const {
  if (!battle_.ready()) return Asking::nothing;
  return battle_.match().prompt().asking;
}

bool SelectingView::isOwn(PieceId id) const {
  const Scene& scene = battle_.match().scene();
  return battle_.ready() && scene.onField(id) && scene.piece(id).seat == battle_.viewer();
}

void SelectingView::select(PieceId id) {
  selected_ = id;
  move_.reset();
  offers_.clear();
  chosen_.reset();

  prepareSelection();
}

void SelectingView::toggleInspection(PieceId id) { inspected_ = id == inspected_ ? nobody : id; }

void SelectingView::followPointer(const Ui& ui, const Pointing& pointing) {
  const bool hovering = pointing.dragged == nobody && !pointing.proposes;
  hovered_ = hovering ? pointing.over : nobody;

  if (!ui.covered() && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
    inspected_ = nobody;
    cancel();
    select(selected_);
  }
}

std::optional<Action> SelectingView::attackPointedAt() const {
  if (hovered_ == nobody || hovered_ == target()) return chosen_;
  if (std::optional<Action> attack = attackOn(hovered_)) return attack;
  return chosen_;
}

std::optional<Action> SelectingView::attackInMind() const {
  if (walking()) return std::nullopt;
  return attackPointedAt();
}

bool SelectingView::isOffered(PieceId enemy) const { return std::ranges::contains(offers_, enemy, &Action::target); }

Aim SelectingView::ringOf(PieceId enemy, const std::optional<Action>& attack) {
  if (attack && attack->target == enemy) return Aim::chosen;
  return Aim::possible;
}

PieceId SelectingView::pieceToName(const std::optional<Action>& attack) const {
  const PieceId id = hovered_ != nobody ? hovered_ : inspected_;
  const bool taggedAlready = attack && attack->target == id;
  if (walking() || taggedAlready) return nobody;
  return id;
}

void SelectingView::drawOrderRing(Vec centre, float radius) {
  Painter::disc(centre, radius, palette::reachWash, palette::blue, 1.5F);
}

}  // namespace mettle::ui
