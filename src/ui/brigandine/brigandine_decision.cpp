#include "ai/brigandine_advice.hpp"
#include "ui/battle/words.hpp"
#include "ui/brigandine/brigandine_view.hpp"
#include "ui/brigandine/soldier_card.hpp"
#include "ui/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

Decision BrigandineView::decision() {
  if (asking() == Asking::deployment) return DeploymentTool::decision(battle_);
  if (asking() == Asking::moves) return moveDecision();
  if (asking() != Asking::defence) return attackDecision();
  const Step& step = game().step();
  Choice best{"Defend", [this](Ui& ui) { submit(ui, {Verb::defend}); }};
  Choice other{"Take it", [this](Ui& ui) { submit(ui, {Verb::pass}); }};
  if (!defendingIsBest(fray(), step.actor, step.target, step.faces)) std::swap(best, other);
  return {"Defend?", "Defending gives up his attack.", best, other};
}

/// Pieces whose player has not chosen a weapon take the obvious one.
void BrigandineView::endMoves(Ui& ui) {
  std::vector<Action> actions;
  for (const PieceId id : game().table().ofSeat(game().prompt().seat)) {
    if (const std::optional<Action> draw = ai::obviousDraw(game(), id)) actions.push_back(*draw);
  }
  actions.push_back({Verb::pass});
  battle_.submit(ui, actions);
}

Decision BrigandineView::moveDecision() {
  const Choice done{"Done moving", [this](Ui& ui) { endMoves(ui); }};
  if (!move_) {
    const bool anyLeft =
        std::ranges::any_of(game().table().ofSeat(game().prompt().seat), [&](PieceId id) { return game().canAct(id); });
    return {"Your move", anyLeft ? "Pick another piece." : "Everyone has moved.", done};
  }
  if (move_->proposed()) return move_->confirmation([this](Ui& ui) { commitMove(ui); });
  Decision asked{"Your move", move_->hint(), done};
  if (!offers_.empty()) asked.secondary = Choice{"Reload", [this](Ui& ui) { submit(ui, Action(offers_[0])); }};
  return asked;
}

Decision BrigandineView::attackDecision() {
  const bool melee = asking() == Asking::melee;
  const bool declaring = asking() == Asking::declaration;
  const Choice pass{melee ? "Hold back" : "Hold fire", [this](Ui& ui) { submit(ui, {Verb::pass}); }};
  const std::string heading = melee ? "Your attack" : (declaring ? "Your target" : "Your shot");
  if (!chosen_) return {heading, "This piece has no target. Pick another.", pass};
  const std::string verb = melee ? "Attack " : (declaring ? "Aim at " : "Shoot ");
  const bool several =
      std::ranges::any_of(offers_, [&](const Action& offer) { return offer.target != chosen_->target; });
  return {heading,
          declaring ? "He fires later, if he keeps still." : (several ? "Or pick another ringed enemy." : ""),
          {verb + nameOf(chosen_->target), [this](Ui& ui) { submit(ui, Action(*chosen_)); },
           melee ? Icon::swords
                 : iconOf(fray().soldier(selected_).kit.slot(declaring ? chosen_->value
                                                                       : shotInHand(fray(), selected_, 0).slot))},
          pass};
}

OddsTable BrigandineView::oddsOfAttack(const Action& action) const {
  if (action.verb == Verb::strike)
    return meleeOddsTable(fray(), action.piece, action.target, game().mayDefend(action.piece, action.target));
  Shot shot = shotInHand(fray(), action.piece, action.target);
  if (action.verb == Verb::declare) shot.slot = action.value;
  return oddsTableOf(fray(), shot);
}

/// The best attack that the selected piece would have from the end of its path.
std::optional<OddsTable> BrigandineView::oddsAfterMove() const {
  if (!move_ || !move_->legal()) return std::nullopt;
  Fray there = fray();
  there.suppose(selected_, move_->path().back());
  if (game().phase() == Phase::firstMove && !there.piece(selected_).has(Marker::drew))
    there.suppose(selected_, Marker::inHand, ai::fittingWeapon(there, selected_));
  std::optional<OddsTable> best;
  for (const PieceId enemy : there.table().enemiesOf(selected_)) {
    const Shot shot = shotInHand(there, selected_, enemy);
    std::optional<OddsTable> odds;
    if (there.inContact(selected_, enemy))
      odds = meleeOddsTable(there, selected_, enemy,
                            game().phase() == Phase::firstMove && game().mayDefend(selected_, enemy));
    if (!judgeMissile(there, selected_, shot.slot) && !judgeLineOfFire(there, shot)) odds = oddsTableOf(there, shot);
    if (odds && (!best || odds->rows[0].chance < best->rows[0].chance)) best = std::move(odds);
  }
  const bool thisRound = game().phase() == Phase::firstMove &&
                         armOf(there.inHand(selected_)).family != Family::gunpowder &&
                         (!fray().engaged(selected_) || sneaks(there, selected_));
  if (best) best->title = concat(thisRound ? "From there, if" : "Next round, if", best->title.substr(2));
  return best;
}

void BrigandineView::drawWeapons(Ui& ui, Rect& column) {
  const Kit& kit = fray().soldier(selected_).kit;
  const bool declaring = asking() == Asking::declaration;
  Chips chips(ui, column, 32);
  for (std::uint8_t slot = 0; slot < kit.slots(); ++slot) {
    const Item item = kit.slot(slot);
    const auto offer = std::ranges::find(offers_, slot, &Action::value);
    if (declaring ? offer == offers_.end() : !goesInHand(item)) continue;
    const bool held = slot == (declaring && chosen_ ? chosen_->value : fray().piece(selected_).markers[Marker::inHand]);
    const Action draw{.verb = Verb::draw, .piece = selected_, .value = slot};
    const std::optional<int> shots = fray().shotsLeft(selected_, slot);
    const std::string text = concat(nameOfItem(item), shots && !declaring ? concat(" (", *shots, ')') : "");
    const bool pressed = chips.add(text, iconOf(item), concat("Use ", mettle::wordsFor(item)), held,
                                   held || declaring ? "" : refusalText(game().judge(draw)));
    if (pressed && declaring) chosen_ = *offer;
    if (pressed && !declaring && !held) submit(ui, draw);
  }
}

void BrigandineView::drawAdvice(Ui& ui, Rect rect) {
  std::optional<OddsTable> odds = asking() == Asking::defence ? defenceOddsTable(game()) : oddsAfterMove();
  if (const std::optional<Action> attack = attackInMind()) odds = oddsOfAttack(*attack);
  if (odds) {
    const bool twoWeapons =
        std::ranges::any_of(offers_, [&](const Action& offer) { return offer.value != offers_[0].value; });
    Rect weapons = rect.cutBottom(twoWeapons ? 32 : 0);
    if (twoWeapons) drawWeapons(ui, weapons);
    drawOdds(ui, rect, *odds);
    return;
  }
  const bool deploying = asking() == Asking::deployment || selected_ == nobody;
  const Verdict stuck = asking() == Asking::moves && !deploying ? game().judgeMover(selected_) : std::nullopt;
  std::string advice = deploying ? goalsOf(battle_.setup()) : std::string(stuck.value_or(Refusal{}).reason);
  if (move_) {
    const bool archer =
        armOf(fray().inHand(selected_)).family == Family::bow && !fray().piece(selected_).has(Marker::moved);
    advice = concat("May move up to ", field().label(fray().halfMove(selected_)), ". ");
    advice += fray().engaged(selected_)
                  ? "To move at all is to break off."
                  : (archer ? "A bow that stays still shoots twice a round." : "End beside an enemy to fight him.");
  }
  if (move_ && game().declaredShot(selected_))
    advice = "He is aiming, and fires in the artillery phase. Moving or changing weapon loses the shot.";
  ui.label(rect.cutTop(25), deploying ? "To win" : nameOf(selected_), serif(21, ui.surface.text), Align::left,
           Role::heading);
  ui.paragraph(rect, advice, sans(15, ui.surface.muted), 6);
  if (!deploying) drawWeapons(ui, rect);
}

void BrigandineView::drawOrders(Ui& ui, Rect& column) {
  const Markers& markers = game().table().seats[game().prompt().seat];
  caption(ui, column, "Defend in melee");
  ui.paragraph(column, "A soldier who is lower in initiative may give up his attack to cancel hits. (B23, B28)",
               sans(14, ui.surface.muted), 6);
  auto order = static_cast<StandingOrder>(markers[Marker::standingOrder]);
  if (ui::pick(ui, column.cutTop(touchSize, 10),
               std::array<std::string_view, 4>{"When best", "Always", "Never", "Ask me"}, order, "Defend")) {
    submit(ui, {.verb = Verb::standingOrder, .value = static_cast<std::uint8_t>(order)});
  }
  bool delaying = markers[Marker::delaying] != 0;
  if (toggle(ui, column, "Delay next round",
             "Take a 1 for initiative instead of rolling, to move after the enemy. (B12)", delaying)) {
    submit(ui, {.verb = Verb::delay, .value = static_cast<std::uint8_t>(delaying)});
  }
}

}  // namespace mettle::ui
