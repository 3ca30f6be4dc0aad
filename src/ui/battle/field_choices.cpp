#include "ui/battle/field_choices.hpp"

#include "ai/aid_advice.hpp"
#include "ai/errand_moves.hpp"
#include "ai/errands.hpp"
#include "engine/field_actions.hpp"
#include "ui/words/plot_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

std::vector<Action> fieldActionsInHand(const Match& match) {
  std::vector<Action> actions;
  for (const PieceId id : match.table().ofSeat(match.prompt().seat))
    std::ranges::copy(legalFieldActions(match.game(), id), std::back_inserter(actions));
  return actions;
}

/// Whether they differ only in who acts.
bool comeToTheSame(Action first, const Action& second) {
  first.piece = second.piece;
  return first == second;
}

/// Whether it costs the piece that does it something. The selected piece is then always offered.
bool mattersWho(Verb verb) { return verb == Verb::batter || verb == Verb::take || verb == Verb::withdraw; }

Icon iconOfFieldAction(Verb verb) {
  switch (verb) {
    case Verb::batter: return Icon::axe;
    case Verb::take: return Icon::chest;
    case Verb::release: return Icon::chains;
    case Verb::withdraw: return Icon::exit;
    case Verb::aid: return Icon::feather;
    default: return Icon::door;
  }
}

}  // namespace

Choice choiceOfFieldAction(Battle& battle, const Action& action) {
  const Match& match = battle.match();
  Choice choice = choiceOf(battle, labelOfFieldAction(match, action), action, iconOfFieldAction(action.verb));
  if (action.verb != Verb::aid)
    choice.brief = action.verb == Verb::release ? "Free" : capitalised(wordsFor(action.verb));

  const std::vector<Prize>& prizes = match.scene().story().prizes;
  if (action.verb == Verb::take && prizes.size() > 1) choice.brief = prizes[action.value].name;

  if (action.verb == Verb::batter) {
    const Check check = batteringCheck(match.scene(), {action.piece, cellAt(action.path.back())});
    choice.label = concat(choice.label, " · ", percent(chanceOnTwoD6(check.need)));
  }
  return choice;
}

FieldChoices::FieldChoices(const Match& match) : actions_(fieldActionsInHand(match)) {
  const auto obvious = std::ranges::find_if(actions_, [&](const Action& action) {
    if (action.verb == Verb::aid) return ai::isWorthGiving(match.soldierGame()->combat(), action);
    // Giving up the field is the player's own decision, and never the gold button's.
    const bool givesUp =
        action.verb == Verb::withdraw && ai::isBeaten(match.scene(), match.scene().piece(action.piece).side);
    return !givesUp && ai::isWorthDoing(match.scene(), action);
  });
  if (obvious != actions_.end()) obvious_ = *obvious;
}

void FieldChoices::addTo(Decision& asked, Battle& battle, PieceId selected) const {
  const bool takesGold = obvious_ && asked.finishes;
  std::vector<Action> offered;
  if (takesGold) offered.push_back(*obvious_);

  std::vector<Action> candidates = actions_;
  std::ranges::stable_partition(candidates, [&](const Action& action) { return action.piece == selected; });
  for (const Action& action : candidates) {
    if (action.verb == Verb::aid && action.piece != selected) continue;

    const auto covers = [&](const Action& earlier) {
      const bool isChosenForIt = mattersWho(action.verb) && action.piece == selected;
      return isChosenForIt ? earlier == action : comeToTheSame(earlier, action);
    };
    if (std::ranges::none_of(offered, covers)) offered.push_back(action);
  }

  for (const Action& action : offered) {
    // It is not always the selected piece who would do it.
    Choice choice = choiceOfFieldAction(battle, action);
    const std::string& actor = battle.match().nameOf(action.piece);
    if (action.verb == Verb::withdraw) {
      choice.brief = action.piece == selected ? "Withdraw" : formatted("Out: {}", actor);
    } else if (mattersWho(action.verb) && action.piece != selected) {
      choice.label = formatted("{}: {}", actor, choice.label);
      choice.brief = formatted("{}: {}", actor, choice.brief);
    }

    if (takesGold && action == obvious_) {
      asked.prefer(std::move(choice));
    } else {
      asked.extras.push_back(std::move(choice));
    }
  }
}

std::optional<Action> openingAt(const Match& match, Cell cell) {
  const Map& map = match.scene().field().map;
  if (!isShutDoor(map.at(cell))) return std::nullopt;

  for (const Action& action : fieldActionsInHand(match)) {
    if (action.verb == Verb::open && std::ranges::contains(leavesOf(map, cell), cellAt(action.path.back())))
      return action;
  }
  return std::nullopt;
}

}  // namespace mettle::ui
