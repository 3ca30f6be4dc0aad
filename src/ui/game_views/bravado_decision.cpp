#include "ui/forces/era_picker.hpp"
#include "ui/game_views/bravado_view.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

Choice BravadoView::turning(PieceId id) {
  return {concat("Turn ", nameOf(id)), [this, id](Ui&) {
            turning_ = id;
            facing_ = unitScene().piece(id).facing;
          }};
}

Decision BravadoView::decision() {
  if (turning_ != nobody) {
    return {concat("Turn ", nameOf(turning_)), "Press where it should face.", {"Keep its facing", [this](Ui&) {
                                                                                 turning_ = nobody;
                                                                               }}};
  }
  if (move_ && move_->proposed()) {
    Decision asked = move_->confirmation([this](Ui& ui) { commitMove(ui); });
    if (!obstacle().empty())
      std::tie(asked.hint, asked.primary.refusal) = std::pair("Tap somewhere nearer.", obstacle());
    return asked;
  }
  switch (asking()) {
    case Asking::deployment: {
      Decision asked = DeploymentTool::decision(battle_);
      if (selected_ != nobody && !unitScene().piece(selected_).commander) asked.extras.push_back(turning(selected_));
      return asked;
    }
    case Asking::commanderMove: return commanderDecision();
    default: return desk_.asks() ? desk_.decision(selected_) : ordersDecision();
  }
}

Decision BravadoView::commanderDecision() {
  Decision asked{
      concat("Move ", nameOf(selected_)), move_ ? move_->hint() : "",
      choiceOf(battle_,
               game().orderStep().stage == Stage::advance ? "Stay, and give orders" : "Stay, and take the test",
               {Verb::pass})};
  if (following_) asked.secondary = choiceOf(battle_, "Follow", *following_);
  return asked;
}

Decision BravadoView::ordersDecision() {
  const OrderStep& step = game().orderStep();
  Decision asked{concat(nameOf(game().commandStep().commander), "'s orders"),
                 move_ ? move_->hint() : "Pick a unit with a blue ring.",
                 choiceOf(battle_, "End orders", {Verb::pass})};
  if (selected_ == nobody) asked.hint = "Every unit has had its order.";
  asked.open = selected_ != nobody && companions_.empty();

  if (chosen_) {
    const bool fire = chosen_->verb == Verb::shoot;
    asked.secondary = std::exchange(
        asked.primary, choiceOf(battle_, concat(fire ? "Fire at " : "Charge ", nameOf(chosen_->target)), *chosen_));
    if (const Action other{fire ? Verb::charge : Verb::shoot, selected_, chosen_->target}; !game().judge(other)) {
      asked.extras.push_back({fire ? "Charge instead" : "Fire instead", [this, other](Ui&) { chosen_ = other; }});
    }
  }
  if (step.mayTurn && unitScene().onField(step.actor)) asked.extras.push_back(turning(step.actor));
  if (selected_ != nobody && game().canAct(selected_) && companions_.empty())
    asked.extras.push_back(choiceOf(battle_, "Form", {Verb::form, selected_}));
  const auto others = game().table().where(
      [&](const Piece& piece) { return piece.has(Marker::commanded) && !piece.commander && !piece.has(Marker::done); });
  if (!move_ || others.size() < 2) return asked;
  asked.extras.push_back({.label = "Group", .take = [this](Ui&) { gathering_ = !gathering_; }, .on = gathering_});
  std::vector<PieceId> rest;
  std::ranges::copy_if(others, std::back_inserter(rest),
                       [&](PieceId id) { return id != selected_ && !unitScene().judgeFitness(id, Verb::move); });
  const bool all = !rest.empty() && rest.size() == companions_.size();
  const auto toggle = [this, rest, all](Ui&) {
    companions_ = all ? std::vector<PieceId>{} : rest;
    select(selected_);
  };
  asked.extras.push_back({.label = "Group all", .take = toggle, .on = all});
  if (gathering_) asked.hint = "Press units to add them.";
  return asked;
}

void BravadoView::drawAdvice(Ui& ui, Rect rect) {
  const Asking asked = asking();
  if (desk_.asks() || asked == Asking::commanderMove) {
    desk_.asks() ? desk_.drawAdvice(ui, rect, selected_) : desk_.drawRisk(ui, rect, selected_);
    return;
  }
  if (const std::optional<Action> attack = attackInMind()) {
    drawOdds(ui, rect, oddsTableOf(game(), *attack));
    return;
  }
  const bool aboutUnit = selected_ != nobody && !unitScene().piece(selected_).commander && asked == Asking::orders;
  const std::string title = companions_.empty() ? (aboutUnit ? nameOf(selected_) : "To win")
                                                : concat(companions_.size() + 1, " units in formation");
  ui.label(rect.cutTop(25), title, serif(21, ui.surface.text), Align::left, Role::heading);
  if (!aboutUnit || !companions_.empty()) {
    ui.paragraph(rect,
                 aboutUnit ? "They all make the same move, and keep their facings. Any that goes no more than half its "
                             "allowance may then fire."
                           : goalsOf(battle_.setup()),
                 sans(15, ui.surface.muted));
    return;
  }
  ui.paragraph(rect, concat(ui::describe(unitScene().typeOf(selected_), field()), ". ", show().stateOf(selected_), '.'),
               sans(15, ui.surface.text), 4);
  const Objection stuck = move_ ? Objection{} : game().judge({Verb::move, selected_});
  ui.paragraph(
      rect,
      stuck ? refusalText(stuck)
            : "Twice as fast far from the enemy, and half as fast again on a road. Press an enemy to fire or charge.",
      sans(14, ui.surface.muted));
}

void BravadoView::drawOrders(Ui& ui, Rect& column) {
  const Options& options = unitScene().options();
  const std::string rules = joined({options.oneOrder ? "One order a turn" : "", options.dash ? "Dash" : "",
                                    options.efficiency ? "Command Efficiency" : "", joined(desk_.specialRules(), ", ")},
                                   ", ");
  caption(ui, column, "Special rules");
  ui.paragraph(column, rules.empty() ? "None: the rules as published." : rules, sans(16, ui.surface.text), 8);
  caption(ui, column, "Morale grades");
  ui.paragraph(
      column,
      "B, a yellow triangle: −1 in melee, and can recover. C, a red square: −1 in every test, and never A again. "
      "D, a red and yellow diamond: takes no order but Form. A commander attached at the end of a turn lifts C or D to "
      "B.",
      sans(15, ui.surface.text));
}

}  // namespace mettle::ui
