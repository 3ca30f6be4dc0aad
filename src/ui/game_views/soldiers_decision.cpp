#include "ai/soldier_advice.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/game_views/soldiers_view.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/odds_tables.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

std::string_view verbOf(const Action& attack) {
  switch (attack.verb) {
    case Verb::charge: return "Charge";
    case Verb::strike: return "Attack";
    case Verb::declare: return "Aim at";
    case Verb::taunt: return "Taunt";
    default: return "Shoot";
  }
}

std::string dangersInWords(const SoldierScene& troops, const std::vector<Danger>& dangers) {
  std::vector<std::string> parts;
  parts.reserve(dangers.size());
  for (const Danger& danger : dangers)
    parts.push_back(concat(troops.soldier(danger.enemy).name, ' ', danger.deed, ' ', percent(danger.chanceToHurt)));
  return parts.empty() ? "" : concat("Risk of harm there: ", joined(parts, ", "));
}

}  // namespace

Decision SoldiersView::resistDecision() {
  const bool parry = combat().step().beat == Beat::parryChoice;
  Choice best = choiceOf(battle_, parry ? "Parry" : "Defend", {Verb::defend});
  Choice other = choiceOf(battle_, "Take it", {Verb::pass});
  if (!combat().resistingIsBest()) std::swap(best, other);
  return {parry ? "Parry?" : "Defend?", parry ? "A parry gives up one blow." : "Defending gives up the attack.", best,
          other};
}

Decision SoldiersView::soldierDecision(std::string heading, Choice done) {
  if (asking() == Asking::deployment) return DeploymentTool::decision(battle_);
  if (asking() == Asking::defence) return resistDecision();
  if (move_ && move_->proposed()) return move_->confirmation([this](Ui& ui) { commitMove(ui); });
  Decision asked{std::move(heading), move_ ? move_->hint() : "", std::move(done)};
  if (!move_ && offers_.empty()) {
    const bool anyLeft = std::ranges::any_of(combat().table().ofSeat(battle_.viewer()),
                                             [&](PieceId id) { return soldiers().canAct(id); });
    asked.hint = anyLeft ? "Pick another piece." : "Everyone has acted.";
  }
  if (!move_ && !offers_.empty() && !chosen_) asked.hint = "Pick a ringed enemy, or nobody.";
  addAlternatives(asked);
  asked.open = true;
  if (!chosen_) return asked;
  const Action attack = *chosen_;
  const bool shot = attack.verb == Verb::shoot || attack.verb == Verb::declare;
  const Icon icon = shot ? iconOf(combat().soldier(selected_).kit.slot(attack.value)) : Icon::swords;
  asked.secondary = std::exchange(asked.primary, {concat(verbOf(attack), ' ', nameOf(attack.target)),
                                                  [this, attack](Ui& ui) { commit(ui, attack); }, icon});
  if (attack.verb == Verb::charge && move_) asked.secondary = Choice{"Cancel", [this](Ui&) { chosen_.reset(); }};
  const bool several = std::ranges::any_of(offers_, [&](const Action& offer) { return offer.target != attack.target; });
  if (several && (!move_ || attack.verb == Verb::charge)) asked.hint = "Or pick another ringed enemy.";
  if (attack.verb == Verb::declare) asked.hint = "Keep still, and fire later.";
  return asked;
}

/// What tells an attack from the others on the same target.
std::string SoldiersView::labelOf(const Action& attack) const {
  if (attack.fantasy) return "Fantasy Combat";
  const bool shot = attack.verb == Verb::shoot || attack.verb == Verb::declare;
  if (shot) return nameOfItem(combat().soldier(selected_).kit.slot(attack.value));
  return attack.verb == Verb::strike ? (combat().manToMan() ? "Man-to-man" : "Skirmish") : std::string(verbOf(attack));
}

void SoldiersView::addAlternatives(Decision& asked) {
  for (const Action& offer : offers_) {
    if (offer.verb == Verb::reload) asked.extras.push_back(choiceOf(battle_, "Reload", offer));

    if (chosen_ && offer.target == chosen_->target && std::ranges::count(offers_, offer.target, &Action::target) > 1)
      asked.extras.push_back(
          {.label = labelOf(offer), .take = [this, offer](Ui&) { chosen_ = offer; }, .on = offer == chosen_});
  }
  if (bestCharge_ && std::ranges::find(asked.extras, "Charge", &Choice::label) == asked.extras.end() &&
      !(chosen_ && chosen_->verb == Verb::charge))
    asked.extras.push_back({"Charge", [this](Ui&) { chosen_ = bestCharge_; }});
}

OddsTable SoldiersView::oddsOf(const Action& attack) const {
  Combat armed = combat();
  if (const std::optional<Action> draw = attack.fantasy ? std::nullopt : drawFor(attack))
    armed.suppose(selected_, Marker::inHand, draw->value);
  return attackTable(soldiers(), armed, attack);
}

/// The best attack that the selected piece would have from there.
std::optional<OddsTable> SoldiersView::oddsAfterMove(const Combat& there) const {
  std::vector<Action> attacks;
  for (const PieceId enemy : there.table().enemiesOf(selected_)) {
    const Shot shot = shotInHand(there, selected_, enemy);
    if (there.inContact(selected_, enemy))
      attacks.push_back({.verb = Verb::strike,
                         .piece = selected_,
                         .target = enemy,
                         .fantasy = fantasyIsBest(there, selected_, enemy)});
    if (!judgeMissile(there, shot) && !judgeLineOfFire(there, shot))
      attacks.push_back({Verb::shoot, selected_, enemy, static_cast<std::uint8_t>(shot.slot)});
  }
  const std::optional<Action> best = ai::obviousAttack(there, attacks);
  if (!best) return std::nullopt;
  OddsTable odds = attackTable(soldiers(), there, *best);
  const bool now = attacksAfterMove() && armOf(there.inHand(selected_)).family != Family::gunpowder &&
                   (!combat().engaged(selected_) || sneaks(there, selected_));
  odds.title = concat(now ? "From there, if" : "Later, if", odds.title.substr(2));
  return odds;
}

const SoldiersView::Prospect& SoldiersView::prospect() {
  const bool moving = move_ && move_->legal();
  const Action about = moving ? Action{.verb = Verb::move, .piece = selected_, .path = {move_->path().back()}}
                              : attackInMind().value_or(Action{});
  if (prospect_ && prospect_->about == about) return *prospect_;
  Prospect ahead{about};
  Combat there = combat();
  if (const std::optional<Action> draw = about.fantasy ? std::nullopt : drawFor(about))
    there.suppose(selected_, Marker::inHand, draw->value);
  if (moving) {
    there.suppose(selected_, about.path.back());
    there.suppose(selected_, Marker::stakes, 2);
    ahead.odds = oddsAfterMove(there);
    ahead.dangers = dangersTo(there, selected_);
    if (ahead.odds) ahead.odds->warning = dangersInWords(there, ahead.dangers);
  } else if (asking() == Asking::defence) {
    ahead.odds = resistTable(there);
  } else if (about.verb != Verb::pass) {
    ahead.odds = oddsOf(about);
  }
  return prospect_.emplace(std::move(ahead));
}

void SoldiersView::drawWeapons(Ui& ui, Rect& column) {
  const Kit& kit = combat().soldier(selected_).kit;
  Chips chips(ui, column, 32);
  for (std::uint8_t slot = 0; slot < kit.slots(); ++slot) {
    const Item item = kit.slot(slot);
    if (!goesInHand(item)) continue;
    const bool held = slot == combat().piece(selected_).markers[Marker::inHand] && !combat().shattered(selected_, slot);
    const Action draw{.verb = Verb::draw, .piece = selected_, .value = slot};
    const std::optional<int> shots = combat().shotsLeft(selected_, slot);
    const std::string figure =
        shots ? concat(" (", *shots, ')')
              : (combat().manToMan() && armOf(item).isMelee() ? concat(" · ", armOf(item).rank) : "");
    if (chips.add(nameOfItem(item) + figure, iconOf(item), concat("Use ", mettle::wordsFor(item)), held,
                  held ? "" : refusalText(judge(draw))) &&
        !held)
      battle_.submit(ui, std::array{draw});
  }
}

void SoldiersView::drawAdvice(Ui& ui, Rect rect) {
  const Prospect& ahead = prospect();
  if (ahead.odds) {
    drawOdds(ui, rect, *ahead.odds);
    return;
  }
  const bool deploying = asking() == Asking::deployment || selected_ == nobody;
  const bool there = ahead.about.verb == Verb::move;
  if (deploying || rect.height() > 100)
    ui.label(rect.cutTop(25), deploying ? "To win" : nameOf(selected_), serif(21, ui.surface.text), Align::left,
             Role::heading);
  if (there) {
    ui.paragraph(rect, "Nobody can be attacked from there.", sans(15, ui.surface.muted), 2);
    const bool safe = ahead.dangers.empty();
    ui.lines(rect, safe ? "No enemy could attack there without moving first." : dangersInWords(combat(), ahead.dangers),
             sans(15, safe ? ui.surface.done : ui.surface.harm), 4);
    return;
  }
  scrollArea(ui, rect, "advice", [&](Rect& column) {
    ui.paragraph(column, deploying ? goalsOf(battle_.setup()) : advice(), sans(15, ui.surface.muted), 6);
    if (!deploying) drawWeapons(ui, column);
  });
}

void SoldiersView::drawStandingOrder(Ui& ui, Rect& column) {
  caption(ui, column,
          battle_.shared() ? concat(battle_.setup().bannerOf(battle_.viewer()).name, ": defend in melee")
                           : "Defend in melee");
  ui.paragraph(column,
               combat().manToMan()
                   ? "A soldier may give up a blow to parry. (B27, B28)"
                   : "A soldier who is lower in initiative may give up an attack to cancel hits. (B23, B28)",
               sans(14, ui.surface.muted), 6);
  auto order = static_cast<StandingOrder>(combat().table().seats[battle_.viewer()][Marker::standingOrder]);
  if (ui::pick(ui, column.cutTop(touchSize, 10),
               std::array<std::string_view, 4>{"When best", "Always", "Never", "Ask me"}, order, "Defend"))
    battle_.submit(ui, std::array{Action{.verb = Verb::standingOrder, .value = static_cast<std::uint8_t>(order)}});
}

}  // namespace mettle::ui
