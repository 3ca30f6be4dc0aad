#include "ui/referee/attack_dialog.hpp"

#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/referee/fact_chips.hpp"

namespace mettle::ui {
namespace {

std::string_view nameOfAttack(Verb verb, ForceKind force) {
  switch (verb) {
    case Verb::shoot: return entryFor(force, std::array{"Shoot", "Fire"});
    case Verb::declare: return "Aim";
    case Verb::strike: return "Melee";
    case Verb::charge: return "Charge";
    default: return "Taunt";
  }
}

void addPlanSwitch(Chips& chips, std::string_view name, bool& value) {
  if (chips.add(name, {}, name, value)) value = !value;
}

/// The first that can be attacked in that way, or else in any.
PieceId firstTargetOf(const Match& match, PieceId attacker, Verb verb) {
  const std::vector<Action> offers = std::visit([&](const auto& game) { return game.offers(attacker); }, match.game());
  const auto offer = std::ranges::find(offers, verb, &Action::verb);
  return offer != offers.end() ? offer->target : offers[0].target;
}

}  // namespace

AttackDialog::AttackDialog(const Match& match, PieceId attacker) {
  const Verb verb = attacksOffMap(match, attacker)[0];
  plan_.attack = {verb, attacker, firstTargetOf(match, attacker, verb)};
}

void AttackDialog::resolve(Ui& ui, Battle& battle) const {
  battle.submit(ui, outlook_.actions);
  if (!battle.match().prompt().isChoice()) battle.tell(ui, outlook_.questions);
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
    if (chips.add(name, {}, formatted("At {}", name), chosen)) plan_.attack.target = enemy;
  }

  ui.paragraph(column, view.describe(plan_.attack.target), sans(14, palette::fadedInk), 4);
}

void AttackDialog::drawWeapons(Ui& ui, Rect& column, const brigandine::SoldierScene& soldiers) {
  const brigandine::Kit& kit = soldiers.soldier(plan_.attack.piece).kit;
  if (plan_.attack.verb == Verb::taunt || outlook_.refusal) return;

  if (outlook_.weapons.empty() && !kit.carried.empty()) {
    const std::string note = formatted("Caught with the {} in hand. If a weapon was drawn in time, set it on the card.",
                                       wordsFor(kit.slot(outlook_.weapon)));
    ui.paragraph(column, note, sans(14, palette::fadedInk), 4);
  }
  if (outlook_.weapons.size() < 2) return;

  Chips chips(ui, column, 40);
  for (const std::uint8_t slot : outlook_.weapons) {
    const brigandine::Item item = kit.slot(slot);
    const std::string name = formatted("With the {}", wordsFor(item));
    if (chips.add(nameOfItem(item), iconOf(item), name, slot == outlook_.weapon)) plan_.weapon = slot;
  }
}

void AttackDialog::drawFacts(Ui& ui, Rect& column, const Match& match) {
  if (outlook_.questions.empty() && !outlook_.mayMoveFirst && !outlook_.mayBeFantasy) return;
  caption(ui, column, "On the table");

  Chips chips(ui, column, 40);
  if (outlook_.mayMoveFirst) addPlanSwitch(chips, "Moved first", plan_.movedFirst);
  if (outlook_.mayBeFantasy) addPlanSwitch(chips, "Fantasy Combat", plan_.attack.fantasy);

  const auto wordsOf = [&](const Fact& fact) { return wordsOfFact(match, match.table(), fact, tried_.attack); };
  drawFactChips(ui, column, chips, outlook_.questions, wordsOf, plan_.draft);
}

/// The odds, or why there are none.
void AttackDialog::drawOutlook(Ui& ui, Rect rect) const {
  if (outlook_.refusal) {
    ui.paragraph(rect, refusalText(outlook_.refusal), sans(16, palette::red));
  } else {
    drawOdds(ui, rect, outlook_.odds);
  }
}

bool AttackDialog::draw(Ui& ui, Battle& battle, const GameView& view) {
  constexpr float outlookHeight = 150;
  const Match& match = battle.match();
  const PieceId attacker = plan_.attack.piece;
  const std::vector<Verb> verbs = attacksOffMap(match, attacker);
  if (verbs.empty() || !match.scene().onField(plan_.attack.target)) return false;

  if (tried_ != plan_) {
    tried_ = plan_;
    outlook_ = outlookOf(plan_, match);
  }

  bool resolves = false;
  const Contents contents = [&](Rect& column) {
    drawVerbs(ui, column, match, verbs);
    drawTargets(ui, column, match, view);
    if (const brigandine::SoldierGame* game = match.soldierGame()) drawWeapons(ui, column, game->combat());
    drawFacts(ui, column, match);
    drawOutlook(ui, column.cutTop(outlookHeight, 8));

    const Button style{.look = Look::primary, .icon = Icon::dice, .refusal = outlook_.refusal};
    resolves = button(ui, column.cutTop(54), "Resolve it", style);
  };
  const bool closed = dialog(ui, formatted("{} attacks", match.nameOf(attacker)), 620, contents);

  if (tried_ != plan_) ui.animate();
  if (resolves) resolve(ui, battle);
  return !closed && !resolves;
}

}  // namespace mettle::ui
