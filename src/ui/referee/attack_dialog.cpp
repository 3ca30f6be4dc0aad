#include "ui/referee/attack_dialog.hpp"

#include "core/overloaded.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

std::string_view nameOfAttack(Verb verb, ForceKind force) {
  switch (verb) {
    case Verb::shoot: return entryFor(force, std::array{"Shoot", "Fire"});
    case Verb::strike: return "Melee";
    case Verb::charge: return "Charge";
    default: return "Taunt";
  }
}

void addFact(Chips& chips, std::string_view name, bool& value) {
  if (chips.add(name, {}, name, value)) value = !value;
}

/// Switching it off leaves the piece in the open.
void addFooting(Chips& chips, std::string_view name, Footing& footing, Footing kind) {
  const bool on = footing == kind;
  if (chips.add(name, {}, name, on)) footing = on ? Footing::open : kind;
}

void addUnitFacts(Chips& chips, AttackPlan& plan) {
  auto& [attackersFooting, targetsFooting] = plan.facts.footing;
  const bool shot = plan.attack.verb == Verb::shoot;

  if (shot) {
    addFact(chips, "Long range", plan.longRange);
    addFact(chips, "Moved first", plan.movedFirst);
  }

  addFooting(chips, "Target in cover", targetsFooting, Footing::cover);
  if (!shot) {
    addFooting(chips, "Target on broken ground", targetsFooting, Footing::broken);
    addFooting(chips, "Target uphill", targetsFooting, Footing::hill);
    addFooting(chips, "Attacker on broken ground", attackersFooting, Footing::broken);
  }

  addFact(chips, "Flank", plan.facts.flank);
  if (!shot) addFact(chips, "Commander with the attacker", plan.attackerLed);
  addFact(chips, "Commander with the target", plan.targetLed);
}

void addWeapons(Chips& chips, AttackPlan& plan, const brigandine::SoldierScene& soldiers) {
  const brigandine::Kit& kit = soldiers.soldier(plan.attack.piece).kit;
  if (kit.carried.empty()) return;

  const bool shot = plan.attack.verb == Verb::shoot;
  for (std::uint8_t slot = 0; slot < kit.slots(); ++slot) {
    const brigandine::Item item = kit.slot(slot);
    const bool suits = shot ? armOf(item).isMissile() : armOf(item).isMelee();
    if (!suits) continue;

    const std::string name = formatted("With the {}", wordsFor(item));
    const bool chosen = slot == weaponOf(plan, soldiers);
    if (chips.add(nameOfItem(item), iconOf(item), name, chosen)) plan.weapon = slot;
  }
}

void addSoldierFacts(Chips& chips, AttackPlan& plan, const brigandine::SoldierScene& soldiers) {
  auto& [attackersFooting, targetsFooting] = plan.facts.footing;
  const bool shot = plan.attack.verb == Verb::shoot;

  if (shot) addFact(chips, "Long range", plan.longRange);

  addFooting(chips, "Target in cover", targetsFooting, Footing::cover);
  if (!shot) {
    addFooting(chips, "Target on broken ground", targetsFooting, Footing::broken);
    addFooting(chips, "Attacker on broken ground", attackersFooting, Footing::broken);
  }

  const bool targetHasFantasy = soldiers.sheet(plan.attack.target).fc.has_value();
  if (targetHasFantasy || plan.attack.fantasy) addFact(chips, "Fantasy Combat", plan.attack.fantasy);

  addWeapons(chips, plan, soldiers);
}

}  // namespace

AttackDialog::AttackDialog(const Match& match, PieceId attacker) {
  plan_.attack = {attacksOffMap(match, attacker)[0], attacker};
  plan_.attackerLed = leaderWith(match.scene(), attacker) != nobody;

  const auto enemies = match.table().enemiesOf(attacker);
  if (!enemies.empty()) aimAt(match, enemies[0]);
}

void AttackDialog::aimAt(const Match& match, PieceId target) {
  plan_.attack.target = target;
  plan_.targetLed = leaderWith(match.scene(), target) != nobody;
}

void AttackDialog::tryPlan(const Match& match) {
  tried_ = plan_;

  Match trial = match;
  Action attack;
  refusal_ = prepareAttack(plan_, trial, attack);
  if (!refusal_) odds_ = oddsOfPrepared(trial, attack);
}

void AttackDialog::resolve(Ui& ui, Battle& battle) const {
  Action attack;
  const auto prepare = [&](Match& match) { return prepareAttack(plan_, match, attack); };
  if (battle.amend(ui, prepare)) battle.submit(ui, std::array{attack});
}

void AttackDialog::drawVerbs(Ui& ui, Rect& column, const Match& match, const std::vector<Verb>& verbs) {
  if (verbs.size() < 2) return;

  std::vector<std::string_view> names;
  names.reserve(verbs.size());
  for (const Verb verb : verbs) names.push_back(nameOfAttack(verb, match.setup().facts().force));
  const auto chosen = static_cast<std::size_t>(std::ranges::find(verbs, plan_.attack.verb) - verbs.begin());

  if (const auto pressed = segmented(ui, column.cutTop(touchSize, 8), names, chosen)) {
    plan_.attack.verb = verbs[*pressed];
    plan_.weapon.reset();
  }
}

void AttackDialog::drawTargets(Ui& ui, Rect& column, const Match& match, const GameView& view) {
  caption(ui, column, "Target");

  Chips chips(ui, column, 40);
  for (const PieceId enemy : match.table().enemiesOf(plan_.attack.piece)) {
    const std::string& name = match.nameOf(enemy);
    const bool chosen = enemy == plan_.attack.target;
    if (chips.add(name, {}, formatted("At {}", name), chosen)) aimAt(match, enemy);
  }

  ui.paragraph(column, view.describe(plan_.attack.target), sans(14, palette::fadedInk), 4);
}

void AttackDialog::drawFacts(Ui& ui, Rect& column, const Match& match) {
  caption(ui, column, "On the table");

  Chips chips(ui, column, 40);
  const Overloaded addFacts{
      [&](const brigandine::SoldierGame& game) { addSoldierFacts(chips, plan_, game.combat()); },
      [&](const bravado::Game&) { addUnitFacts(chips, plan_); },
  };
  std::visit(addFacts, match.game());
}

/// The odds, or why there are none.
void AttackDialog::drawOutlook(Ui& ui, Rect rect) const {
  if (refusal_) {
    ui.paragraph(rect, refusalText(refusal_), sans(16, palette::red));
  } else {
    drawOdds(ui, rect, odds_);
  }
}

bool AttackDialog::draw(Ui& ui, Battle& battle, const GameView& view) {
  constexpr float outlookHeight = 150;
  const Match& match = battle.match();
  const PieceId attacker = plan_.attack.piece;
  const std::vector<Verb> verbs = attacksOffMap(match, attacker);
  if (verbs.empty() || !match.scene().onField(plan_.attack.target)) return false;

  if (tried_ != plan_) tryPlan(match);

  bool resolves = false;
  const Contents contents = [&](Rect& column) {
    drawVerbs(ui, column, match, verbs);
    drawTargets(ui, column, match, view);
    drawFacts(ui, column, match);
    drawOutlook(ui, column.cutTop(outlookHeight, 8));

    const Button style{.look = Look::primary, .icon = Icon::dice, .refusal = refusal_};
    resolves = button(ui, column.cutTop(54), "Resolve it", style);
  };
  const bool closed = dialog(ui, formatted("{} attacks", match.nameOf(attacker)), 620, contents);

  if (tried_ != plan_) ui.animate();
  if (resolves) resolve(ui, battle);
  return !closed && !resolves;
}

}  // namespace mettle::ui
