#include "ui/battle/words.hpp"
#include "ui/bravado/bravado_view.hpp"
#include "ui/bravado/era_picker.hpp"
#include "ui/containers.hpp"

namespace mettle::ui {

using namespace bravado;

Choice BravadoView::choice(std::string label, const Action& action, std::optional<Icon> icon) {
  return {std::move(label), [this, action](Ui& ui) { submit(ui, action); }, icon,
          refusalText(battle_.match().judge(action))};
}

Choice BravadoView::turning(PieceId id) {
  return {concat("Turn ", nameOf(id)), [this, id](Ui&) {
            turning_ = id;
            facing_ = clash().piece(id).facing;
          }};
}

Decision BravadoView::decision() {
  if (turning_ != nobody) {
    return {concat("Turn ", nameOf(turning_)), "Press where it should face.", {"Keep its facing", [this](Ui&) {
                                                                                 turning_ = nobody;
                                                                               }}};
  }
  if (move_ && move_->proposed()) return move_->confirmation([this](Ui& ui) { commitMove(ui); });
  switch (asking()) {
    case Asking::deployment: {
      Decision asked = DeploymentTool::decision(battle_);
      if (selected_ != nobody && !clash().piece(selected_).commander) asked.extras.push_back(turning(selected_));
      return asked;
    }
    case Asking::bid:
      if (!alone()) return {"Bid"};
      return {"Your bid", "Highest acts, and takes the risk.",
              choice(concat("Seal a bid of ", bid_), {.verb = Verb::bid, .value = static_cast<std::uint8_t>(bid_)})};
    case Asking::commander: return commanderDecision();
    case Asking::commanderMove:
      return {concat("Move ", nameOf(selected_)), move_ ? move_->hint() : "",
              choice(game().step().stage == Stage::advance ? "Stay, and give orders" : "Stay, and take the test",
                     {Verb::pass})};
    case Asking::pluck: return pluckDecision();
    default: return ordersDecision();
  }
}

Decision BravadoView::commanderDecision() {
  const bool down = clash().piece(selected_).has(Marker::exhausted);
  Decision asked{
      "The initiative", "Pick a commander.",
      choice(concat(down ? "Restore " : "Activate ", nameOf(selected_)), {Verb::pick, selected_}, Icon::flag)};
  if (game().judge({Verb::pass})) return asked;
  // When every commander has acted, going again is a gamble and yielding is the safe thing.
  asked.secondary = choice(down ? "Restore" : "Activate", {Verb::pick, selected_});
  asked.primary = choice("Yield the initiative", {Verb::pass});
  asked.hint = "All your commanders have acted.";
  return asked;
}

Decision BravadoView::pluckDecision() {
  if (!alone()) return {"Pluck"};
  const int left = battle_.match().pluckLeft(battle_.viewer());
  Choice best = choice("Spend pluck", {Verb::pluck}, Icon::feather);
  Choice other = choice("Let it stand", {Verb::pass});
  if (left == 0 || bravadoCheck(game().table(), selected_).need > 6) std::swap(best, other);
  return {"The test failed", concat("You have ", left, " pluck left."), best, other};
}

Decision BravadoView::ordersDecision() {
  const Step& step = game().step();
  Decision asked{concat(nameOf(step.commander), "'s orders"), move_ ? move_->hint() : "Pick a unit with a blue ring.",
                 choice("End orders", {Verb::pass})};
  if (selected_ == nobody) asked.hint = "Every unit has had its order.";

  if (chosen_) {
    const bool fire = chosen_->verb == Verb::shoot;
    asked.secondary =
        std::exchange(asked.primary, choice(concat(fire ? "Fire at " : "Charge ", nameOf(chosen_->target)), *chosen_));
    if (const Action other{fire ? Verb::charge : Verb::shoot, selected_, chosen_->target}; !game().judge(other)) {
      asked.extras.push_back({fire ? "Charge instead" : "Fire instead", [this, other](Ui&) { chosen_ = other; }});
    }
  }
  if (step.mayTurn && clash().onField(step.actor)) asked.extras.push_back(turning(step.actor));
  if (selected_ != nobody && game().canAct(selected_) && companions_.empty())
    asked.extras.push_back(choice("Form", {Verb::form, selected_}));
  const auto others = game().table().where(
      [&](const Piece& piece) { return piece.has(Marker::commanded) && !piece.commander && !piece.has(Marker::done); });
  if (!move_ || others.size() < 2) return asked;
  asked.extras.push_back({.label = "Group", .take = [this](Ui&) { gathering_ = !gathering_; }, .on = gathering_});
  asked.extras.push_back({"All", [this, others](Ui&) {
                            companions_.clear();
                            std::ranges::copy_if(others, std::back_inserter(companions_), [&](PieceId id) {
                              return id != selected_ && !game().coursesOf(id).empty();
                            });
                            select(selected_);
                          }});
  if (gathering_) asked.hint = "Press units to add them.";
  return asked;
}

void BravadoView::drawAdvice(Ui& ui, Rect rect) {
  const Asking asked = asking();
  if ((asked == Asking::bid || asked == Asking::pluck) && !alone()) return;
  if (asked == Asking::bid) {
    bid_ = drawBidDice(ui, rect, show(), bid_).value_or(bid_);
    return;
  }
  if (asked == Asking::commander || asked == Asking::commanderMove || asked == Asking::pluck) {
    drawOdds(ui, rect,
             riskTableOf(game(), selected_,
                         concat(asked == Asking::pluck ? "A second roll for " : "The risk to ", nameOf(selected_))));
    return;
  }
  if (const std::optional<Action> attack = attackInMind()) {
    drawOdds(ui, rect, oddsTableOf(game(), *attack));
    return;
  }
  const bool aboutUnit = selected_ != nobody && !clash().piece(selected_).commander && asked == Asking::orders;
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
  ui.paragraph(rect, concat(ui::describe(clash().typeOf(selected_), field()), ". ", show().stateOf(selected_), '.'),
               sans(15, ui.surface.text), 4);
  const Verdict stuck = move_ ? Verdict{} : game().judge({Verb::move, selected_});
  ui.paragraph(
      rect,
      stuck ? refusalText(stuck)
            : "Twice as fast far from the enemy, and half as fast again on a road. Press an enemy to fire or charge.",
      sans(14, ui.surface.muted));
}

void BravadoView::drawCurtain(Ui& ui, std::string_view latest) {
  if ((asking() != Asking::bid && asking() != Asking::pluck) || alone()) return;
  const std::string& name = battle_.setup().bannerOf(battle_.viewer()).name;
  curtain(ui, concat("Hand over to ", name),
          asking() == Asking::bid ? "Everyone else should look away while this bid is made."
                                  : "A test has failed. Everyone else should look away while pluck is weighed.",
          latest, [&](Rect rect) { curtainLifted_ = button(ui, rect, "Only I am looking", {.look = Look::primary}); });
}

void BravadoView::drawOrders(Ui& ui, Rect& column) {
  const Options& options = clash().options();
  const std::string rules =
      joined({options.oneOrder ? "One order a turn" : "", options.dash ? "Dash" : "",
              options.command.simple ? "Simple Bravado" : "", options.efficiency ? "Command Efficiency" : "",
              std::array{"", "Short Turn", "Short Aggressive Turn"}[indexOf(options.command.turnEnd)]},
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
