// F13: a match whose pieces are on a real table stops for the players' word wherever a map would have been measured.
#include "match/match.hpp"

namespace mettle {

void Match::carryOut(const GameStep& step) {
  if (setup().playMode.offMap) {
    carryOutOffMap(step);
    return;
  }

  takeStep(game_, step);
  takeNews();
}

void Match::carryOutOffMap(const GameStep& step) {
  Trial trial = tryStep(game_, step, record_.testimony, record_.remembered);
  if (!trial.questions.empty()) {
    record_.held = step;
    return;
  }

  record_.held.reset();
  game_ = std::move(trial.game);
  forgetMoved(record_.remembered, scene().news());

  // What was said holds until the action is over. After that, the pieces may go anywhere.
  const Asking asking = promptOf(game_).asking;
  if (asking == Asking::dice || asking == Asking::defence) {
    record_.testimony.moves = scene().moves();
  } else {
    record_.testimony = {};
  }

  listen();
  takeNews();
}

void Match::listen() {
  if (setup().playMode.offMap) beginHearing(game_, record_.testimony, record_.remembered);
}

/// A step that was held under other rules may no longer fit, and a roll may now depend on facts that nobody has given.
void Match::reopenHearing() {
  if (!setup().playMode.offMap) {
    require(!record_.held && record_.testimony == Testimony{}, "a battle on a map has no facts to ask for");
    return;
  }

  listen();
  const GameStep held = std::exchange(record_.held, std::nullopt).value_or(GameStep{});
  const bool badAction = held.kind == StepKind::action && (held.action.verb == Verb::bid || judgeInPublic(held.action));
  const bool badDice = held.kind == StepKind::dice && judgeFaces(held.faces);
  carryOutOffMap(badAction || badDice ? GameStep{} : held);
}

Trial Match::trial(std::span<const Fact> draft) const {
  return tryStep(game_, record_.held.value_or(GameStep{}), record_.testimony, record_.remembered, draft);
}

Objection Match::tell(std::span<const Fact> facts) {
  Facts& said = record_.testimony.facts;
  if (!setup().playMode.offMap || prompt().isChoice() || said.size() + facts.size() > maxFacts)
    return Refusal{"F13", "Nothing is being asked about the table."};

  said.insert(said.end(), facts.begin(), facts.end());
  remember(record_.remembered, facts);
  carryOutOffMap(record_.held.value_or(GameStep{}));
  return {};
}

}  // namespace mettle
