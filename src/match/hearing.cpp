#include "match/hearing.hpp"

namespace mettle {
namespace {

bool isAboutItsPlace(FactKind kind) {
  return kind == FactKind::inCover || kind == FactKind::onRough || kind == FactKind::led;
}

bool settles(const Facts& facts, const Fact& question) {
  return std::ranges::any_of(facts, [&](const Fact& fact) { return fact.asksTheSame(question); });
}

}  // namespace

std::uint8_t Hearing::answer(const Fact& asked) {
  for (const Fact& earlier : asked_) {
    if (earlier.asksTheSame(asked)) return earlier.answer;
  }

  Fact fact = asked;
  for (const Fact& old : remembered_) {
    if (old.isLike(asked)) fact.answer = old.answer;
  }
  for (const Fact& said : said_) {
    if (said.asksTheSame(asked)) fact.answer = said.answer;
  }

  asked_.push_back(fact);
  return fact.answer;
}

std::shared_ptr<Hearing> beginHearing(AnyGame& game, const Testimony& testimony, const Facts& remembered,
                                      std::span<const Fact> draft) {
  Facts said = testimony.facts;
  said.insert(said.end(), draft.begin(), draft.end());

  auto hearing = std::make_shared<Hearing>(std::move(said), remembered);
  std::visit([&](auto& each) { each.consult(hearing, testimony.moves); }, game);
  return hearing;
}

void takeStep(AnyGame& game, const GameStep& step) {
  const auto take = [&](auto& each) {
    switch (step.kind) {
      case StepKind::none: break;
      case StepKind::action: each.apply(step.action); break;
      case StepKind::dice: each.applyDice(step.faces); break;
      case StepKind::resumption: each.resume(); break;
    }
  };
  std::visit(take, game);
}

Trial tryStep(AnyGame game, const GameStep& step, const Testimony& testimony, const Facts& remembered,
              std::span<const Fact> draft) {
  const std::shared_ptr<Hearing> hearing = beginHearing(game, testimony, remembered, draft);
  takeStep(game, step);
  // Which dice are thrown next may depend on facts too.
  promptOf(game);

  Facts open;
  std::ranges::copy_if(hearing->asked(), std::back_inserter(open),
                       [&](const Fact& fact) { return !settles(testimony.facts, fact); });
  return {std::move(game), std::move(open)};
}

void remember(Facts& remembered, std::span<const Fact> facts) {
  for (const Fact& fact : facts) {
    if (!isAboutItsPlace(fact.kind) && fact.kind != FactKind::inCommand) continue;

    std::erase_if(remembered, [&](const Fact& old) { return old.isLike(fact); });
    if (remembered.size() < maxFacts) remembered.push_back({fact.kind, fact.piece, fact.other, fact.answer});
  }
}

void forgetMoved(Facts& remembered, const Events& events) {
  for (const Event& event : events) {
    // Where a charge ends is what the players have just been asked.
    const auto* moved = std::get_if<Moved>(&event);
    if (moved == nullptr || moved->gait == Gait::charged) continue;

    std::erase_if(remembered, [&](const Fact& old) { return old.piece == moved->piece && isAboutItsPlace(old.kind); });
  }
}

}  // namespace mettle
