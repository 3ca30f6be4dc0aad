// What a view of soldiers asks the player, and the advice beside it.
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

/// Whether its `value` is the slot of a missile weapon.

std::string dangersInWords(const SoldierScene& troops, const std::vector<Danger>& dangers) {
  if (dangers.empty()) return {};

  std::vector<std::string> parts;
  parts.reserve(dangers.size());
  for (const Danger& danger : dangers) {
    const std::string& enemy = troops.soldier(danger.enemy).name;
    parts.push_back(formatted("{} {} {}", enemy, danger.deed, percent(danger.chanceToHurt)));
  }

  return formatted("Risk of harm there: {}", joined(parts, ", "));
}

/// The blows and shots that a piece has from where it stands, whatever the phase.
std::vector<Action> attacksInPlace(const Combat& there, PieceId id) {
  std::vector<Action> attacks;
  for (const PieceId enemy : there.table().enemiesOf(id)) {
    if (there.inContact(id, enemy)) {
      const bool fantasy = fantasyIsBest(there, id, enemy);
      attacks.push_back({.verb = Verb::strike, .piece = id, .target = enemy, .fantasy = fantasy});
    }

    const Shot shot = shotInHand(there, id, enemy);
    if (!judgeMissile(there, shot) && !judgeLineOfFire(there, shot)) {
      attacks.push_back({Verb::shoot, id, enemy, static_cast<std::uint8_t>(shot.slot)});
    }
  }
  return attacks;
}

}  // namespace

Decision SoldiersView::resistDecision() {
  Decision asked;
  if (combat().step().beat == Beat::parryChoice) {
    asked = {"Parry?", "A parry gives up one blow.", choiceOf(battle_, "Parry", {Verb::defend})};
  } else {
    asked = {"Defend?", "Defending gives up the attack.", choiceOf(battle_, "Defend", {Verb::defend})};
  }

  Choice takeIt = choiceOf(battle_, "Take it", {Verb::pass});
  if (combat().resistingIsBest()) {
    asked.secondary = std::move(takeIt);
  } else {
    asked.prefer(std::move(takeIt));
  }
  return asked;
}

Decision SoldiersView::soldierDecision(std::string heading, Choice done) {
  if (asking() == Asking::deployment) return DeploymentTool::decision(battle_);
  if (asking() == Asking::defence) return resistDecision();
  if (move_ && move_->proposed()) {
    Decision asked = move_->confirmation([this](Ui& ui) { commit(ui, plannedMove()); });
    asked.warns = !prospect().dangers.empty();
    if (asked.warns) asked.hint = dangersInWords(combat(), prospect().dangers);
    return asked;
  }

  Decision asked{.heading = std::move(heading),
                 .hint = hintWithoutAttack(),
                 .primary = std::move(done),
                 .open = true,
                 .finishes = true};
  addAlternatives(asked);
  if (chosen_) addAttack(asked, *chosen_);
  return asked;
}

std::string SoldiersView::hintWithoutAttack() const {
  if (move_) return move_->hint();
  if (!offers_.empty()) return chosen_ ? "" : "Pick a ringed enemy, or nobody.";

  const auto canAct = [&](PieceId id) { return soldiers().canAct(id); };
  if (std::ranges::any_of(combat().table().ofSeat(battle_.viewer()), canAct)) return "Pick another piece.";
  return "Everyone has acted.";
}

/// What tells an attack from the others on the same target.
std::string SoldiersView::labelOf(const Action& attack) const {
  if (attack.fantasy) return "Fantasy Combat";
  if (isByMissile(attack.verb)) return nameOfItem(combat().soldier(selected_).kit.slot(attack.value));
  if (attack.verb == Verb::strike)
    return meleeOf(combat(), attack.piece, attack.target, false) == Melee::blows ? "Man-to-man" : "Skirmish";
  return std::string(verbOf(attack));
}

Icon SoldiersView::iconOfAttack(const Action& attack) const {
  if (isByMissile(attack.verb)) return iconOf(combat().soldier(selected_).kit.slot(attack.value));
  return attack.verb == Verb::charge ? Icon::charge : Icon::swords;
}

/// Offers to reload, each way of attacking the chosen target if there are several, and to charge.
void SoldiersView::addAlternatives(Decision& asked) {
  const bool severalWays = chosen_ && std::ranges::count(offers_, chosen_->target, &Action::target) > 1;
  bool chargeOnShow = chargeIsChosen();

  for (const Action& offer : offers_) {
    if (offer.verb == Verb::reload) asked.extras.push_back(choiceOf(battle_, "Reload", offer, Icon::crossbow));
    if (!severalWays || offer.target != chosen_->target) continue;

    const auto choose = [this, offer](Ui&) { chosen_ = offer; };
    asked.extras.push_back(
        {.label = labelOf(offer), .take = choose, .icon = iconOfAttack(offer), .on = offer == chosen_});
    if (offer.verb == Verb::charge && !offer.fantasy) chargeOnShow = true;
  }

  if (bestCharge_ && !chargeOnShow)
    asked.extras.push_back({"Charge", [this](Ui&) { chosen_ = bestCharge_; }, Icon::charge});
}

/// Puts the attack on the gold button.
void SoldiersView::addAttack(Decision& asked, const Action& attack) {
  const auto take = [this, attack](Ui& ui) { commit(ui, attack); };
  asked.prefer({formatted("{} {}", verbOf(attack), nameOf(attack.target)), take, iconOfAttack(attack)});

  const bool charge = attack.verb == Verb::charge;
  if (charge && move_) asked.secondary = Choice{"Cancel", [this](Ui&) { chosen_.reset(); }};

  const auto isOnAnother = [&](const Action& offer) { return offer.target != attack.target; };
  const bool inUnit = attack.verb == Verb::shoot && !soldiers().volleyOf(combat(), attack).fellows.empty();
  if (attack.verb == Verb::declare) {
    asked.hint = "Keep still, and fire later.";
  } else if (inUnit) {
    asked.hint = "Archers shoot together.";
  } else if (std::ranges::any_of(offers_, isOnAnother) && (!move_ || charge)) {
    asked.hint = "Or pick another ringed enemy.";
  }
}

/// The position once the selected piece has drawn the weapon that the action calls for.
Combat SoldiersView::armedFor(const Action& action) const {
  Combat armed = combat();
  if (const std::optional<Action> draw = drawFor(action)) armed.suppose(selected_, Marker::inHand, draw->value);
  return armed;
}

OddsTable SoldiersView::oddsOf(const Action& attack) const { return attackTable(soldiers(), armedFor(attack), attack); }

/// The best attack that the selected piece would have from there, at the end of the path that is being shown.
std::optional<OddsTable> SoldiersView::oddsAfterMove(const Combat& there) const {
  const std::optional<Action> best = ai::obviousAttack(there, attacksInPlace(there, selected_));
  if (!best) return std::nullopt;

  OddsTable odds = attackTable(soldiers(), there, *best);
  if (soldiers().attacksAfter(selected_, move_->path(), there.inHand(selected_))) {
    odds.title = formatted("From there, if {}", odds.event);
  } else {
    odds.title = formatted("Later, if {}", odds.event);
  }
  return odds;
}

SoldiersView::Prospect SoldiersView::prospectOfMove(const Action& move) const {
  constexpr int leftBehind = 2;
  Combat there = armedFor(move);
  there.suppose(selected_, move.path.back());
  there.suppose(selected_, Marker::stakes, leftBehind);

  Prospect ahead{move, oddsAfterMove(there), dangersTo(there, selected_)};
  if (ahead.odds) ahead.odds->warning = dangersInWords(there, ahead.dangers);
  return ahead;
}

const SoldiersView::Prospect& SoldiersView::prospect() {
  const bool moving = move_ && move_->legal();
  Action about;
  if (moving) {
    about = {.verb = Verb::move, .piece = selected_, .path = {move_->path().back()}};
  } else if (const std::optional<Action> attack = attackInMind()) {
    about = *attack;
  }
  if (prospect_ && prospect_->about == about) return *prospect_;

  if (moving) {
    prospect_ = prospectOfMove(about);
  } else if (asking() == Asking::defence) {
    prospect_ = Prospect{about, resistTable(combat())};
  } else if (about.verb != Verb::pass) {
    prospect_ = Prospect{about, oddsOf(about)};
  } else {
    prospect_ = Prospect{about};
  }
  return *prospect_;
}

/// With the shots that it has left, or its rank in a fight man to man.
std::string SoldiersView::weaponLabel(std::uint8_t slot) const {
  const Item item = combat().soldier(selected_).kit.slot(slot);

  if (const std::optional<int> shots = combat().shotsLeft(selected_, slot)) {
    return formatted("{} ({})", nameOfItem(item), *shots);
  }
  if (combat().manToMan() && armOf(item).isMelee()) return concat(nameOfItem(item), " · ", armOf(item).rank);
  return nameOfItem(item);
}

void SoldiersView::drawWeapons(Ui& ui, Rect& column) {
  const Kit& kit = combat().soldier(selected_).kit;
  Chips chips(ui, column, 32);

  for (std::uint8_t slot = 0; slot < kit.slots(); ++slot) {
    const Item item = kit.slot(slot);
    if (!goesInHand(item)) continue;

    const bool held = slot == combat().piece(selected_).markers[Marker::inHand] && !combat().shattered(selected_, slot);
    const Action draw{.verb = Verb::draw, .piece = selected_, .value = slot};
    const Objection objection = held ? Objection{} : judge(draw);

    const std::string name = formatted("Use {}", mettle::wordsFor(item));
    const bool pressed = chips.add(weaponLabel(slot), iconOf(item), name, held, objection);
    if (pressed && !held) submit(ui, draw);
  }
}

/// For a path that ends where there is nobody to attack.
void SoldiersView::drawDangersInWords(Ui& ui, Rect& column, const std::vector<Danger>& dangers) const {
  ui.paragraph(column, "Nobody can be attacked from there.", sans(15, ui.surface.muted), 2);
  if (dangers.empty()) {
    ui.lines(column, "No enemy could attack there without moving first.", sans(15, ui.surface.done), 3);
  } else {
    ui.lines(column, dangersInWords(combat(), dangers), sans(15, ui.surface.harm), 3);
  }
}

void SoldiersView::drawNotes(Ui& ui, Rect& column) {
  if (inspected_ != nobody) {
    drawSoldierInBrief(ui, column, show(), inspected_);
    return;
  }
  if (asking() == Asking::deployment || selected_ == nobody) {
    ui.paragraph(column, goals(), sans(15, ui.surface.text));
    return;
  }

  drawSoldierInBrief(ui, column, show(), selected_);
  const Prospect& ahead = prospect();
  if (ahead.about.verb == Verb::move) {
    drawDangersInWords(ui, column, ahead.dangers);
  } else {
    ui.paragraph(column, advice(), sans(14, ui.surface.muted), 4);
    drawWeapons(ui, column);
  }
}

void SoldiersView::drawStandingOrder(Ui& ui, Rect& column) {
  const Seat seat = battle_.viewer();
  if (battle_.shared()) {
    caption(ui, column, formatted("{}: defend in melee", battle_.setup().bannerOf(seat).name));
  } else {
    caption(ui, column, "Defend in melee");
  }

  const char* meaning = "A soldier who is lower in initiative may give up an attack to cancel hits. (B23, B28)";
  if (combat().manToMan()) meaning = "A soldier may give up a blow to parry. (B27, B28)";
  ui.paragraph(column, meaning, sans(14, ui.surface.muted), 6);

  constexpr std::array<std::string_view, 4> names{"When best", "Always", "Never", "Ask me"};
  auto order = static_cast<StandingOrder>(combat().table().seats[seat][Marker::standingOrder]);
  if (ui::pick(ui, column.cutTop(touchSize, 10), names, order, "Defend")) {
    submit(ui, {.verb = Verb::standingOrder, .value = static_cast<std::uint8_t>(order)});
  }
}

}  // namespace mettle::ui
