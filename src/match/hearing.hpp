#pragma once

// F13: how a game with no map gets its facts. A step is tried on a copy of the game, with the usual answer to anything
// that the players have not said. If there was any such question the copy is dropped, and the step waits for them.

#include <span>

#include "games/all/any_game.hpp"

namespace mettle {

using Facts = std::vector<Fact>;
/// The most that one action can ask, or a battle remember.
inline constexpr std::size_t maxFacts = 4000;

/// What the players have said since play last stopped for a free choice.
struct Testimony {
  Facts facts;
  /// The moves made since then.
  MoveCounts moves{};

  bool operator==(const Testimony&) const = default;
};

/// Answers with what the players have said; failing that, as they did the last time; and failing that, as usual.
class Hearing final : public Witness {
 public:
  /// Of two things that were `said` about one question, the later counts.
  Hearing(Facts said, Facts remembered) : said_(std::move(said)), remembered_(std::move(remembered)) {}

  std::uint8_t answer(const Fact& asked) override;
  /// Each question once, with the answer that it got.
  const Facts& asked() const { return asked_; }

 private:
  Facts said_;
  Facts remembered_;
  Facts asked_;
};

/// Has the game put its questions to a new hearing, in which the `draft` is taken as said.
std::shared_ptr<Hearing> beginHearing(AnyGame& game, const Testimony& testimony, const Facts& remembered,
                                      std::span<const Fact> draft = {});

enum class StepKind : std::uint8_t {
  none,  ///< Play stays where it is.
  action,
  dice,
  resumption,  ///< Play goes on from a position that the referee has changed.
};
constexpr std::string_view namesOf(StepKind) { return "none action dice resumption"; }

/// One thing that makes a game go on.
struct GameStep {
  StepKind kind = StepKind::none;
  Action action;
  Faces faces;

  bool operator==(const GameStep&) const = default;
};

void takeStep(AnyGame& game, const GameStep& step);

/// What a step comes to.
struct Trial {
  AnyGame game;
  /// Those that the testimony leaves open, in the step or in the roll that it stops at, with the answers taken.
  Facts questions;
};
Trial tryStep(AnyGame game, const GameStep& step, const Testimony& testimony, const Facts& remembered,
              std::span<const Fact> draft = {});

/// Keeps those of the facts that are likely to hold the next time.
void remember(Facts& remembered, std::span<const Fact> facts);
/// Forgets where a piece stood, and who was with it, once it has gone elsewhere.
void forgetMoved(Facts& remembered, const Events& events);

}  // namespace mettle
