// What Bravado!'s view asks the player, and the advice beside it.
#include "ai/bravado_advice.hpp"
#include "ui/forces/unit_stand.hpp"
#include "ui/game_views/bravado_view.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

Decision BravadoView::decision() {
  if (turning_ != nobody) return facingDecision();
  if (move_ && move_->proposed()) return confirmationOfMove();

  if (asking() == Asking::deployment) return deploymentDecision();
  if (asking() == Asking::commanderMove) return commanderDecision();
  if (desk_.asks()) return desk_.decision(selected_);
  return ordersDecision();
}

Choice BravadoView::turning(PieceId id) {
  const auto begin = [this, id](Ui&) {
    turning_ = id;
    facing_ = unitScene().piece(id).facing;
  };
  return {.label = formatted("Turn {}", nameOf(id)), .take = begin, .icon = Icon::turn, .brief = "Facing"};
}

Decision BravadoView::facingDecision() {
  const auto stop = [this](Ui&) { turning_ = nobody; };
  return {
      .heading = formatted("Turn {}", nameOf(turning_)),
      .hint = "Press where it should face.",
      .primary = {"Keep its facing", stop},
  };
}

Decision BravadoView::confirmationOfMove() {
  Decision asked = move_->confirmation([this](Ui& ui) { commitMove(ui); });

  if (const Remark reason = obstacle(); !reason.empty()) {
    asked.hint = "Tap somewhere nearer.";
    asked.primary.refusal = reason;
  }
  return asked;
}

Decision BravadoView::deploymentDecision() {
  Decision asked = DeploymentTool::decision(battle_);

  const bool unitSelected = selected_ != nobody && !unitScene().piece(selected_).commander;
  if (unitSelected) asked.extras.push_back(turning(selected_));
  return asked;
}

Decision BravadoView::commanderDecision() {
  const bool beforeOrders = game().orderStep().stage == Stage::advance;
  const char* stay = beforeOrders ? "Stay, and give orders" : "Stay, and take the test";

  Decision asked;
  asked.heading = formatted("Move {}", nameOf(selected_));
  if (move_) asked.hint = move_->hint();
  asked.primary = choiceOf(battle_, stay, {Verb::pass});
  if (!following_) return asked;

  const auto hasAdvanced = [](const Piece& piece) { return piece.has(Marker::commanded) && piece.has(Marker::moved); };
  Choice follow = choiceOf(battle_, "Follow", *following_);
  if (game().table().where(hasAdvanced).empty()) {
    asked.secondary = std::move(follow);
  } else {
    asked.prefer(std::move(follow));
  }
  return asked;
}

Decision BravadoView::ordersDecision() {
  const bool oneUnit = selected_ != nobody && companions_.empty();

  Decision asked;
  asked.heading = formatted("{}'s orders", nameOf(game().commandStep().commander));
  asked.primary = choiceOf(battle_, "End orders", {Verb::pass});
  asked.open = oneUnit;
  asked.finishes = companions_.empty();

  if (selected_ == nobody) {
    asked.hint = "Every unit has had its order.";
  } else if (move_) {
    asked.hint = move_->hint();
  } else {
    asked.hint = "Pick a unit with a blue edge.";
  }

  if (chosen_) addAttack(asked, *chosen_);

  const OrderStep& step = game().orderStep();
  if (step.mayTurn && unitScene().onField(step.actor)) asked.extras.push_back(turning(step.actor));
  if (oneUnit && game().canAct(selected_)) addForming(asked);
  if (move_) addGrouping(asked);
  return asked;
}

/// Puts the attack on the gold button, and offers the other kind of attack on the same target.
void BravadoView::addAttack(Decision& asked, const Action& attack) {
  const auto offerInstead = [&](const char* deed, Verb verb, Icon icon) {
    const Action other{verb, selected_, attack.target};
    if (game().judge(other)) return;

    const auto choose = [this, other](Ui&) { chosen_ = other; };
    asked.extras.push_back({.label = formatted("{} instead", deed), .take = choose, .icon = icon, .brief = deed});
  };

  const std::string& enemy = nameOf(attack.target);
  if (attack.verb == Verb::shoot) {
    asked.prefer(choiceOf(battle_, formatted("Fire at {}", enemy), attack));
    offerInstead("Charge", Verb::charge, Icon::charge);
  } else {
    asked.prefer(choiceOf(battle_, formatted("Charge {}", enemy), attack));
    offerInstead("Fire", Verb::shoot, Icon::musket);
  }
}

/// V20: the order is named for what it does. It is on the gold button if only that stands between the unit and a shot.
void BravadoView::addForming(Decision& asked) {
  const UnitType& type = unitScene().typeOf(selected_);
  const bool settles = type.settles() && !unitScene().piece(selected_).has(Marker::settled);
  Choice form =
      choiceOf(battle_, std::string(settles ? deedOfSettling(type) : "Form"), {Verb::form, selected_}, Icon::form);

  if (!chosen_ && ai::gainFromSettling(unitScene(), selected_) > 0) {
    asked.prefer(std::move(form));
  } else {
    asked.extras.push_back(std::move(form));
  }
}

/// Offers to move several units as one, if there are several still to be ordered.
void BravadoView::addGrouping(Decision& asked) {
  std::vector<PieceId> others = unitsToMove();
  std::erase(others, selected_);
  if (others.empty()) return;

  const auto toggleGathering = [this](Ui&) { gathering_ = !gathering_; };
  asked.extras.push_back({.label = "Group", .take = toggleGathering, .icon = Icon::group, .on = gathering_});
  if (gathering_) asked.hint = "Press units to add them.";

  const bool allGrouped = others.size() == companions_.size();
  const auto toggleAll = [this, others, allGrouped](Ui&) {
    companions_.clear();
    if (!allGrouped) companions_ = others;
    select(selected_);
  };
  asked.extras.push_back({.label = "Group all", .take = toggleAll, .icon = Icon::army, .on = allGrouped});
}

std::optional<OddsTable> BravadoView::oddsInMind() {
  if (turning_ != nobody) return std::nullopt;
  if (desk_.asks()) return desk_.oddsInMind(selected_);
  if (asking() == Asking::commanderMove) return desk_.riskTo(selected_);
  return attackPointedAt().transform([this](const Action& attack) { return oddsOf(attack); });
}

/// The dice to bid with; or about the selected unit or its formation, or else about how to win.
void BravadoView::drawNotes(Ui& ui, Rect& column) {
  const bool aboutUnit = selected_ != nobody && !unitScene().piece(selected_).commander && asking() == Asking::orders;

  if (turning_ != nobody) return;

  if (desk_.asks()) {
    desk_.drawBidding(ui, column);
  } else if (!aboutUnit) {
    ui.paragraph(column, goals(), sans(15, ui.surface.text));
  } else if (companions_.empty()) {
    drawUnitNotes(ui, column);
  } else {
    const std::string title = formatted("{} units in formation", companions_.size() + 1);
    ui.label(column.cutTop(24), title, serif(18, ui.surface.text), Align::left, Role::heading);
    ui.paragraph(column,
                 "They all make the same move, and keep their facings. Any that goes no more than half its allowance "
                 "may then fire.",
                 sans(14, ui.surface.muted));
  }
}

void BravadoView::drawUnitNotes(Ui& ui, Rect& column) const {
  ui.label(column.cutTop(24), nameOf(selected_), serif(18, ui.surface.text), Align::left, Role::heading);
  const std::string type = ui::describe(unitScene().typeOf(selected_), field());
  ui.paragraph(column, formatted("{}. {}.", type, show().stateOf(selected_)), sans(14, ui.surface.text), 2);

  drawTraitRules(ui, column, unitScene().typeOf(selected_).traits);

  std::string movement = "Press an enemy to fire or charge. Drag the commander to move his whole line.";
  if (unitScene().typeOf(selected_).longRange > 0 && unitScene().fireReach(selected_) == 0)
    movement = "It is limbered. Unlimber is its Form order, and it can fire with its next.";
  if (!move_) {
    if (const Objection objection = game().judge({Verb::move, selected_})) movement = refusalText(objection);
  }
  ui.paragraph(column, movement, sans(14, ui.surface.muted));
}

void BravadoView::drawOrders(Ui& ui, Rect& column) {
  const Options& options = unitScene().options();
  std::vector<std::string> rules;
  if (options.oneOrder) rules.emplace_back("One order a turn");
  if (options.dash) rules.emplace_back("Dash");
  if (options.efficiency) rules.emplace_back("Command Efficiency");
  std::ranges::copy(desk_.specialRules(), std::back_inserter(rules));

  const std::string list = joined(rules, ", ");
  caption(ui, column, "Special rules");
  ui.paragraph(column, list.empty() ? "None: the rules as published." : list, sans(16, ui.surface.text), 8);

  const Era& era = eraOf(battle_.viewer() == nobody ? 0 : battle_.viewer());
  caption(ui, column, formatted("{}, by our rulings (V12, V20)", era.name));
  for (const UnitType& type : era.types)
    ui.paragraph(column, concat(type.name, ": ", ui::describe(type, field())), sans(14, ui.surface.text), 3);
  drawTraitRules(ui, column, traitsIn(era));
  column.top += 6;

  caption(ui, column, "Morale grades");
  ui.paragraph(
      column,
      "B, a yellow triangle: −1 in melee, and can recover. C, a red square: −1 in every test, and never A again. "
      "D, a red and yellow diamond: takes no order but Form. A commander attached at the end of a turn lifts C or D to "
      "B.",
      sans(15, ui.surface.text));
}

}  // namespace mettle::ui
