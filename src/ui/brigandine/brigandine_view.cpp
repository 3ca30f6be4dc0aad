#include "ui/brigandine/brigandine_view.hpp"

#include "ai/brigandine_advice.hpp"
#include "render/overlays.hpp"
#include "ui/battle/words.hpp"
#include "ui/brigandine/soldier_card.hpp"

namespace mettle::ui {

using namespace brigandine;

void BrigandineView::update() {
  const Battle::Change change = battle_.changeSince(seen_);
  if (change == Battle::Change::none) return;
  shown_.show(battle_.shown());
  threat_.reset();
  if (change != Battle::Change::question) return;
  inspected_ = nobody;
  if (!battle_.ready()) {
    select(nobody);
    return;
  }
  // The same piece stays selected while it can act; then the next that can, so that the player never has to hunt.
  const Prompt prompt = game().prompt();
  const auto turn = std::tuple<int, int, Seat>(game().table().round, game().table().phase, prompt.seat);
  const PieceId from = std::exchange(turn_, turn) == turn && selected_ != nobody ? selected_ : 0;
  const auto own = game().table().ofSeat(prompt.seat);
  if (prompt.piece != nobody || own.empty()) {
    select(prompt.piece);
    return;
  }
  const PieceId next = std::ranges::min(own, {}, [&](PieceId id) {
    return std::tuple(!game().canAct(id), game().declaredShot(id).has_value(), id < from, id);
  });
  select(game().canAct(next) || !isOwn(from) ? next : from);
}

void BrigandineView::select(PieceId id) {
  selected_ = id;
  move_.reset();
  chosen_.reset();
  offers_.clear();
  if (id == nobody || asking() == Asking::defence) return;
  offers_ = game().offers(id);
  if (asking() == Asking::moves && !game().judgeMover(id)) move_.emplace(fray(), id, Courses{fray().moveCourse(id)});
  if (attacking() && !offers_.empty()) chosen_ = ai::obviousAttack(game(), id).value_or(offers_[0]);
}

void BrigandineView::pick(PieceId id) {
  if (id == nobody || !shown_.onField(id)) return;
  if (isOwn(id) && asking() != Asking::defence) {
    inspected_ = nobody;
    id == selected_&& move_ ? move_->reset() : select(id);
    return;
  }
  inspected_ = id == inspected_ ? nobody : id;
  if (attacking() && selected_ != nobody && !game().judge(attackOn(id))) chosen_ = attackOn(id);
}

bool BrigandineView::grabs(PieceId piece) const {
  return isOwn(piece) && (asking() == Asking::deployment || (asking() == Asking::moves && !game().judgeMover(piece)));
}

void BrigandineView::point(Ui& ui, const Pointing& pointing) {
  hovered_ = pointing.dragged == nobody && !pointing.proposes ? pointing.over : nobody;
  if (!ui.covered() && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
    inspected_ = nobody;
    select(selected_);
  }
  if (pointing.dragged != nobody && pointing.dragged != selected_) pick(pointing.dragged);
  const bool onEnemy = pointing.over != nobody && selected_ != nobody &&
                       shown_.piece(pointing.over).side != shown_.piece(selected_).side;
  if (pointing.clicked && pointing.over != nobody && (!onEnemy || !(move_ || attacking()))) {
    pick(pointing.over);
  } else if (asking() == Asking::deployment) {
    deployment_.point(ui, battle_, selected_, pointing);
  } else if (move_) {
    if (move_->point(ui, pointing)) {
      commitMove(ui);
    } else if (pointing.clicked && onEnemy && move_->path().empty()) {
      pick(pointing.over);
    }
  } else if (attacking() && onEnemy && pointing.clicked) {
    pointAttack(ui, pointing);
  } else if (pointing.clicked && asking() == Asking::moves && selected_ != nobody) {
    submit(ui, {Verb::move, selected_});  // Refused, with the reason that this piece cannot move.
  }
}

void BrigandineView::commitMove(Ui& ui) {
  const PieceId mover = selected_;
  submit(ui, {.verb = Verb::move, .piece = mover, .path = move_->path()});
  if (const std::optional<Action> draw = ai::obviousDraw(game(), mover)) battle_.submitAlso(*draw);
}

Action BrigandineView::attackOn(PieceId target) const {
  if (asking() == Asking::melee) return {Verb::strike, selected_, target};
  if (asking() == Asking::shots) return {Verb::shoot, selected_, target};
  return {Verb::declare, selected_, target, chosen_ ? chosen_->value : std::uint8_t{0}};
}

std::optional<Action> BrigandineView::attackInMind() const {
  if (!attacking() || selected_ == nobody) return std::nullopt;
  return hovered_ != nobody && !game().judge(attackOn(hovered_)) ? attackOn(hovered_) : chosen_;
}

void BrigandineView::pointAttack(Ui& ui, const Pointing& pointing) {
  const Action attack = attackOn(pointing.over);
  if (pointing.proposes && chosen_ != attack && !game().judge(attack)) {
    chosen_ = attack;
  } else {
    submit(ui, attack);
  }
}

void BrigandineView::drawUnderPieces(Ui& ui, const Camera& camera) {
  const bool walking = move_ && !move_->path().empty();
  PieceId watched = hovered_ != nobody && !walking && !isOwn(hovered_) ? hovered_ : inspected_;
  const bool shooting = watched == nobody && attacking() && asking() != Asking::melee;
  if (shooting) watched = selected_;
  if (!shown_.onField(watched) || !battle_.playback().caughtUp(battle_.record())) {
    threat_.reset();
  } else if (!threat_ || threat_->piece != watched) {
    threat_.emplace(shown_, watched);
  }
  if (threat_) drawRegion(camera, threat_->range, shooting ? Shade::ownRange : Shade::range);
  if (threat_ && !shooting) drawRegion(camera, threat_->reach, Shade::enemyReach);

  if (selected_ == nobody) return;
  const Icon icon = iconOf(fray().classOf(selected_).emblem);
  if (asking() == Asking::deployment) deployment_.draw(ui, camera, battle_, selected_, icon);
  if (move_) {
    move_->drawReach(ui, camera);
    move_->drawPath(ui, camera, icon);
  }
}

void BrigandineView::drawPiece(const Ui& ui, PieceId piece, Vec centre, float radius, float opacity) const {
  Token token = show().tokenOf(piece);
  token.opacity = opacity;
  if (std::ranges::find(offers_, piece, &Action::target) != offers_.end()) {
    token.aim = attackInMind().value_or(Action{}).target == piece ? Aim::chosen : Aim::possible;
  }
  token.done = token.done && !battle_.finished();
  drawToken(ui, centre, radius, token);
}

void BrigandineView::drawOverPieces(Ui& ui, const Camera& camera) {
  Legend legend;
  if (threat_ && threat_->piece != selected_)
    legend.emplace_back(Shade::enemyReach, concat(nameOf(threat_->piece), ": ", threat_->reachLabel));
  if (threat_ && !threat_->rangeLabel.empty())
    legend.emplace_back(threat_->piece == selected_ ? Shade::ownRange : Shade::range, threat_->rangeLabel);
  drawLegend(ui, camera, legend);
  for (const auto& entry : legend) ui.expose(Rect::at(camera.visible().min(), 1, 1), entry.second, {Role::paragraph});
  for (const PieceId id : shown_.table().onField()) {
    const std::optional<Shot> shot = battle_.ready() ? game().declaredShot(id) : std::nullopt;
    if (shot && shown_.onField(shot->target) && !shown_.piece(id).has(Marker::fired)) {
      drawArrow(camera, shown_.piece(id).body, shown_.piece(shot->target).body, palette::charge);
    }
  }
  const auto tagOver = [&](PieceId id, std::string_view text, std::string_view detail, Colour fill) {
    const Piece& piece = shown_.piece(id);
    drawTag(ui, camera, camera.toScreen(piece.body.at), -radiusOf(camera, field(), piece) - 12, text, detail, fill);
  };
  const std::optional<Action> attack = attackInMind();
  if (attack) {
    const OddsTable odds = oddsOfAttack(*attack);
    drawArrow(camera, shown_.piece(attack->piece).body, shown_.piece(attack->target).body, palette::red);
    tagOver(attack->target, concat(nameOf(attack->target), " · ", percent(odds.headline), ' ', odds.headlineLabel), {},
            palette::red);
  }
  if (move_) move_->drawLabel(ui, camera);

  const PieceId named = hovered_ != nobody ? hovered_ : inspected_;
  if (!shown_.onField(named) || (attack && attack->target == named) || (move_ && !move_->path().empty())) return;
  std::string detail;
  if (attacking() && selected_ != nobody && shown_.piece(named).side != shown_.piece(selected_).side) {
    const Length range = field().inches(armOf(fray().inHand(selected_)).range);
    detail = concat(field().label(fray().range(selected_, named), range), " away. ",
                    game().judge(attackOn(named)).value_or(Refusal{}).reason);
  }
  tagOver(named, nameOf(named), detail, palette::ink);
}

std::string BrigandineView::describe(PieceId piece) const {
  return joined(
      {classLine(shown_.soldier(piece), shown_.classOf(piece), shown_.men(piece)),
       concat(shown_.hitsLeft(piece), " of ", counted(shown_.startingHits(piece), "hit")), show().stateOf(piece)},
      ". ");
}

Phases BrigandineView::phases() const {
  Phases phases;
  for (const Phase phase : valuesOf<Phase>) {
    if (phase != Phase::deployment) phases.names.push_back(capitalised(mettle::wordsFor(phase)));
  }
  if (shown_.table().phase - 1U < phases.names.size()) phases.current = shown_.table().phase - 1U;
  return phases;
}

std::unique_ptr<GameView> brigandineView(Battle& battle) { return std::make_unique<BrigandineView>(battle); }

}  // namespace mettle::ui
