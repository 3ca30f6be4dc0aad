#include "ui/game_views/soldiers_view.hpp"

#include "ai/soldier_advice.hpp"
#include "render/overlays.hpp"
#include "render/troops.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

void SoldiersView::update() {
  const Battle::Change change = battle_.changeSince(seen_);
  if (change == Battle::Change::none) return;
  shown_.show(battle_.shown());
  words_ = show().freshWords();
  threat_.reset();
  if (change != Battle::Change::question) return;
  inspected_ = nobody;
  select(battle_.ready() ? obviousSelection() : nobody);
}

bool SoldiersView::selectable(PieceId) const { return asking() != Asking::defence; }

std::optional<Action> SoldiersView::obviousOffer() const { return ai::obviousAttack(combat(), offers_); }

void SoldiersView::select(PieceId id) {
  selected_ = id;
  move_.reset();
  chosen_ = bestCharge_ = std::nullopt;
  prospect_.reset();
  offers_.clear();
  reachable_.clear();
  chargeBand_ = {};
  if (id == nobody || asking() == Asking::defence) return;
  offers_ = soldiers().offers(id);
  chosen_ = obviousOffer();
  for (const Action& offer : offers_) {
    if (offer.verb == Verb::charge &&
        (!bestCharge_ || ai::worthOf(combat(), offer) > ai::worthOf(combat(), *bestCharge_)))
      bestCharge_ = offer;
  }
  Courses courses = soldiers().coursesOf(id);
  if (courses.empty()) return;
  const bool runs = courses.size() > 1;
  move_.emplace(combat(), id, std::move(courses));
  if (soldiers().mayCharge(id) && !runs) chargeBand_ = chargeBand(combat(), id, move_->reach());
  for (const Action& offer : offers_) {
    if (offer.verb == Verb::charge && move_->touches(offer.target)) reachable_.push_back(offer.target);
  }
}

void SoldiersView::pick(PieceId id) {
  if (id == nobody || !shown_.onField(id)) return;
  if (isOwn(id) && selectable(id)) {
    inspected_ = nobody;
    id == selected_&& move_ ? move_->reset() : select(id);
    return;
  }
  inspected_ = id == inspected_ ? nobody : id;
  if (const std::optional<Action> attack = attackOn(id)) chosen_ = attack;
}

bool SoldiersView::grabs(PieceId piece) const {
  return isOwn(piece) &&
         (asking() == Asking::deployment || (selectable(piece) && !soldiers().coursesOf(piece).empty()));
}

void SoldiersView::point(Ui& ui, const Pointing& pointing) {
  const bool dragging = pointing.dragged != nobody;
  hovered_ = !dragging && !pointing.proposes ? pointing.over : nobody;
  if (!ui.covered() && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
    inspected_ = nobody;
    select(selected_);
  }
  if (dragging && pointing.dragged != selected_) pick(pointing.dragged);
  const bool onEnemy = pointing.over != nobody && selected_ != nobody &&
                       shown_.piece(pointing.over).side != shown_.piece(selected_).side;
  if (const std::optional<Action> attack = onEnemy && !dragging ? attackOn(pointing.over) : std::nullopt) {
    pointAtEnemy(ui, pointing, *attack);
  } else if (pointing.clicked && pointing.over != nobody && (!onEnemy || !move_)) {
    pick(pointing.over);
    if (const Objection objection =
            onEnemy && !offers_.empty() ? judge({usualAttack(), selected_, pointing.over}) : std::nullopt)
      ui.alert(*objection);
  } else if (asking() == Asking::deployment) {
    deployment_.point(ui, battle_, selected_, pointing);
  } else if (move_) {
    if (move_->point(ui, pointing)) {
      commitMove(ui);
    } else if (pointing.clicked && onEnemy && move_->path().empty()) {
      pick(pointing.over);
    }
  } else if (pointing.clicked && selected_ != nobody && (asking() == Asking::moves || asking() == Asking::orders)) {
    commit(ui, {Verb::move, selected_});  // Refused, with the reason that this piece cannot move.
  }
}

/// Where he might be moving instead, or a finger cannot hover, the first press only shows the odds.
void SoldiersView::pointAtEnemy(Ui& ui, const Pointing& pointing, const Action& attack) {
  if (move_) move_->reset();
  if (!pointing.clicked) return;
  (pointing.proposes || move_) && chosen_ != attack ? void(chosen_ = attack) : commit(ui, attack);
}

std::optional<Action> SoldiersView::drawFor(const Action& action) const {
  std::optional<Action> draw;
  if (action.verb == Verb::charge || action.verb == Verb::strike)
    draw = ai::obviousDraw(combat(), action.piece, action.target);
  if (action.verb == Verb::move && !action.path.empty()) {
    SoldierScene there = combat();
    there.suppose(action.piece, action.path.back());
    there.suppose(action.piece, Marker::aimingAt, 0);
    draw = ai::obviousDraw(there, action.piece);
  }
  return draw && !judge(*draw) ? draw : std::nullopt;
}

void SoldiersView::commit(Ui& ui, const Action& action) {
  std::vector<Action> actions{action};
  if (const std::optional<Action> draw = drawFor(action); draw && !action.fantasy)
    actions.insert(actions.begin(), *draw);
  battle_.submit(ui, actions);
}

std::optional<Action> SoldiersView::attackOn(PieceId target) const {
  if (chosen_ && chosen_->target == target) return chosen_;
  const bool charging = chosen_ && chosen_->verb == Verb::charge;
  const bool walks = !charging && std::ranges::find(reachable_, target) != reachable_.end();
  // The kind of attack that is chosen already comes first, and a charge comes last.
  const auto merit = [&](const Action& offer) {
    return std::tuple(chosen_ && offer.verb == chosen_->verb && offer.value == chosen_->value,
                      offer.verb != Verb::charge, ai::worthOf(combat(), offer));
  };
  std::optional<Action> best;
  for (const Action& offer : offers_) {
    if (offer.target == target && target != nobody && !(walks && offer.verb == Verb::charge) &&
        (!best || merit(offer) > merit(*best)))
      best = offer;
  }
  return best;
}

std::optional<Action> SoldiersView::attackInMind() const {
  if (walking()) return std::nullopt;
  const std::optional<Action> hovered = hovered_ != nobody ? attackOn(hovered_) : std::nullopt;
  return hovered ? hovered : chosen_;
}

void SoldiersView::drawThreat(const Camera& camera) {
  const std::optional<Action> attack = attackInMind();
  PieceId watched = hovered_ != nobody && !walking() && !isOwn(hovered_) ? hovered_ : inspected_;
  if (attack && attack->target == watched) watched = nobody;
  const bool shooting = watched == nobody && (asking() == Asking::shots || (attack && attack->verb == Verb::declare));
  if (shooting) watched = selected_;
  if (!shown_.onField(watched) || !battle_.playback().caughtUp(battle_.record())) {
    threat_.reset();
    return;
  }
  if (!threat_ || threat_->piece != watched) threat_.emplace(shown_, watched);
  drawRegion(camera, threat_->range, shooting ? Shade::ownRange : Shade::range);
  if (shooting) return;
  drawRegion(camera, threat_->charge, Shade::charge);
  drawRegion(camera, threat_->reach, Shade::enemyReach);
}

void SoldiersView::drawUnderPieces(Ui& ui, const Camera& camera) {
  drawThreat(camera);
  if (selected_ != nobody) drawPlan(ui, camera);
}

/// Where the selected piece could go, and would.
void SoldiersView::drawPlan(Ui& ui, const Camera& camera) {
  const Icon icon = iconOf(combat().classOf(selected_).emblem);
  if (asking() == Asking::deployment) deployment_.draw(ui, camera, battle_, selected_, icon);
  if (move_) {
    if (!threat_) drawRegion(camera, chargeBand_, Shade::charge);
    move_->drawReach(ui, camera);
    if (walking() || !chosen_) move_->drawPath(ui, camera, icon);
  }
  const std::optional<Action> attack = attackInMind();
  if (!attack || attack->verb != Verb::charge) return;
  const Piece& self = combat().piece(selected_);
  const Path path = chargePathOf(combat(), selected_, attack->target);
  combat().field().onHexes() ? drawBeads(ui, camera, chargeCourse(combat(), selected_), path, palette::charge)
                             : drawTape(ui, camera, {self.body.at, path.back()}, combat().field().inch, true);
  drawGhost(ui, camera.toScreen(path.back()), radiusOf(camera, combat().field(), self), icon, palette::charge);
}

void SoldiersView::drawPiece(const Ui& ui, PieceId piece, Vec centre, float radius, float opacity) const {
  Token token = show().tokenOf(piece);
  token.opacity = opacity;
  if (std::ranges::find(offers_, piece, &Action::target) != offers_.end())
    token.aim = attackInMind().value_or(Action{}).target == piece ? Aim::chosen : Aim::possible;
  const int grade = shown_.onField(piece) ? static_cast<int>(shown_.piece(piece).grade()) : 0;
  token.done = token.done && !battle_.finished() && grade == 0;
  if (shown_.behindStakes(piece))
    ui.icon(Icon::stakes, centre + Vec{0, radius * 0.5F}, radius * 3, faded(palette::ink, 0.85F * opacity));
  if (asking() == Asking::orders && soldiers().canAct(piece))
    Painter::disc(centre, radius + 3, palette::reachWash, palette::blue, 1.5F);
  drawToken(ui, centre, radius, token);
  drawGrade(ui, centre + (Vec{0.9F, token.badge.empty() ? -0.6F : 0.45F} * radius), radius, grade);
}

void SoldiersView::drawLegendOfShades(Ui& ui, const Camera& camera) const {
  Legend legend;
  const bool other = threat_ && threat_->piece != selected_;
  if (other) legend.emplace_back(Shade::enemyReach, concat(nameOf(threat_->piece), ": ", threat_->reachLabel));
  if (!threat_ && move_ && move_->reach().courses().size() == 1)
    legend.emplace_back(Shade::reach, concat("½mv ", combat().field().label(combat().halfMove(selected_))));
  if (!(threat_ ? (other ? threat_->charge : Region{}) : chargeBand_).outlines.empty())
    legend.emplace_back(
        Shade::charge,
        concat("Charge ", combat().field().label(shown_.chargeMove(threat_ ? threat_->piece : selected_)),
               threat_ ? "" : ", at an enemy"));
  if (!threat_ && move_ && move_->reach().courses().size() > 1) {
    const Length half = combat().halfMove(selected_);
    legend.emplace_back(Shade::reach, concat("Advance ", combat().field().label(half)));
    legend.emplace_back(Shade::reach, concat("Run or charge ", combat().field().label(2 * half), " (paler)"));
  }
  if (threat_ && !threat_->rangeLabel.empty())
    legend.emplace_back(other ? Shade::range : Shade::ownRange, threat_->rangeLabel);
  drawLegend(ui, camera, legend, shown_.table());
  for (const auto& entry : legend) ui.expose(Rect::at(camera.visible().min(), 1, 1), entry.second, {Role::paragraph});
}

/// With the reason that the selected piece cannot attack him, if it has others to attack.
void SoldiersView::drawName(const Ui& ui, const Camera& camera, PieceId id) const {
  std::string detail = show().stateOf(id);
  if (selected_ != nobody && (move_ || !offers_.empty()) && shown_.piece(id).side != shown_.piece(selected_).side) {
    const Length range = combat().field().inches(armOf(combat().inHand(selected_)).range);
    detail = concat(combat().field().label(combat().range(selected_, id), range), " away. ",
                    judge({usualAttack(), selected_, id}).value_or(Refusal{}).reason);
  }
  tagPiece(ui, camera, battle_, id, nameOf(id), detail, palette::ink);
}

void SoldiersView::drawOverPieces(Ui& ui, const Camera& camera) {
  drawLegendOfShades(ui, camera);
  for (const PieceId id : shown_.table().onField()) {
    const Piece& piece = shown_.piece(id);
    const PieceId target = piece.named(Marker::aimingAt);
    if (battle_.ready() && shown_.onField(target) && !piece.has(Marker::fired))
      drawArrow(camera, piece.body, shown_.piece(target).body, palette::charge);
  }
  if (!battle_.ready()) return;
  const Prospect& ahead = prospect();
  for (const Danger& danger : std::span(ahead.dangers).first(std::min<std::size_t>(ahead.dangers.size(), 4))) {
    drawArrow(camera, shown_.piece(danger.enemy).body, {ahead.about.path.back(), shown_.piece(selected_).body.radius},
              faded(palette::red, 0.6F));
  }
  const std::optional<Action> attack = attackInMind();
  if (attack && ahead.odds) {
    if (attack->verb != Verb::charge)
      drawArrow(camera, shown_.piece(attack->piece).body, shown_.piece(attack->target).body, palette::red);
    tagPiece(ui, camera, battle_, attack->target,
             concat(attack->verb == Verb::charge ? "Charge " : "", nameOf(attack->target), " · ", ahead.odds->gist()),
             {}, palette::red);
  }
  if (walking())
    move_->drawLabel(
        ui, camera,
        move_->legal() && move_->cost() > combat().halfMove(selected_) + 1 && !attacksAfterMove() ? "Run" : "");
  const PieceId named = hovered_ != nobody ? hovered_ : inspected_;
  if (shown_.onField(named) && !(attack && attack->target == named) && !walking()) drawName(ui, camera, named);
}

}  // namespace mettle::ui
