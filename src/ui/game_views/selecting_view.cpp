#include "ui/game_views/selecting_view.hpp"

#include "ui/words/plot_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

void SelectingView::update() {
  const Battle::Change change = battle_.changeSince(seen_);
  if (change == Battle::Change::none) return;
  catchUp();

  if (change != Battle::Change::question) return;
  inspected_ = nobody;
  beginQuestion();
}

RollWords SelectingView::wordsFor(const Rolled& rolled) const {
  return isOfStory(rolled.check.test) ? storyRollWords(battle_.match(), rolled) : wordsOfRoll(rolled);
}

std::string SelectingView::goals() const { return goalsOf(battle_.setup(), battle_.shown().progress, true); }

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
  hazards_.reset();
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

Gradual<SelectingView::MarkedCells> SelectingView::findHazards() const {
  const Piece& self = battle_.match().table().pieces[selected_];
  const int farthest = (move_->reach().widest().course().span() / cellWidth) + 1;
  std::vector<Cell> cells;
  field().map.forCellsNear(cellAt(self.body.at), farthest, [&](Cell cell) { cells.push_back(cell); });

  Gradual<MarkedCells> marked;
  const auto judgeCell = [this, cells, hazardAt = hazardsTo(battle_.match(), selected_),
                          &found = marked.soFar()](std::size_t index) {
    const Point at = cells[index].centre();
    const Hazard hazard = move_->reach().contains(at) ? hazardAt(at) : Hazard::none;
    if (hazard != Hazard::none) found.emplace_back(cells[index], hazard);
  };

  constexpr std::size_t cellsInAStep = 8;
  marked.chores().add(cells.size(), cellsInAStep, judgeCell);
  return marked;
}

void SelectingView::drawHazards(Ui& ui, const Camera& camera, Icon signOfShot) {
  // While an attack is in mind, it is the attack that should be seen.
  if (attackInMind()) return;

  if (!hazards_) hazards_ = findHazards();
  for (const auto& [cell, hazard] : ui.soFar(*hazards_))
    drawHazard(ui, camera, cell, hazard == Hazard::charge ? Icon::swords : signOfShot);
}

void SelectingView::addHazardsTo(Legend& legend) const {
  if (hazards_ && !hazards_->soFar().empty() && !attackInMind())
    legend.emplace_back(Shade::hazard, "Could be shot or charged");
}

void SelectingView::showLegend(Ui& ui, const Camera& camera, const Legend& legend) const {
  // On a small screen it makes way for the label of a path or an attack.
  const bool crowded = ui.narrow() && (walking() || chosen_);
  if (!crowded) drawLegend(ui, camera, legend, battle_.shown());
  for (const auto& [shade, label] : legend) ui.expose(Rect::at(camera.room().min(), 1, 1), label, {Role::paragraph});
}

void SelectingView::drawOrderRing(Vec centre, float radius) {
  Painter::disc(centre, radius, palette::reachWash, palette::blue, 1.5F);
}

}  // namespace mettle::ui
