#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "ai/weights.hpp"
#include "core/random.hpp"

namespace mettle::ai {

/// How a choice differed from what was to be expected of the player, which is what tuning learns from.
struct Lesson {
  Topic topic{};
  Features surprise;
};

/// Options that differ, and that scored too nearly alike to be sure of. The best comes first.
struct Doubt {
  std::uint64_t occasion = 0;
  std::vector<std::size_t> options;
  std::vector<double> scores;
};

/// Scores options, and takes the best; but a bid is drawn, with a chance that grows with its score.
class Mind {
 public:
  explicit Mind(const Weights& weights) : weights_(&weights) {}
  /// For tuning: it draws every choice, and notes it. The same `occasion` draws alike.
  Mind(const Weights& weights, std::uint64_t seed, std::vector<Lesson>& lessons)
      : weights_(&weights), seed_(seed), lessons_(&lessons) {}

  /// The first option is to do nothing, and is kept unless another is clearly better.
  std::size_t choose(Topic topic, std::span<const Features> options, Random& random, std::uint64_t occasion = 0);
  /// What told most for the last choice, as the end of a sentence.
  std::string_view reason() const { return reason_; }

  /// How many options it has been given so far.
  int weighed() const { return weighed_; }

  /// Keeps the first doubt about an occasion that is not resolved, until it is taken.
  void noteDoubts() { noting_ = true; }
  std::optional<Doubt> takeDoubt() {
    noting_ = false;
    return std::exchange(doubt_, std::nullopt);
  }
  /// Takes this option whenever that occasion comes.
  void resolve(std::uint64_t occasion, std::size_t option) { resolved_.emplace_back(occasion, option); }

  /// From here on its choices are only imagined, but for those that are resolved, whose options must stay the same.
  void imagine() { imagining_ = true; }
  bool onlyImagines(std::uint64_t occasion) const;

 private:
  int weighed_ = 0;
  bool imagining_ = false;
  bool noting_ = false;
  std::optional<Doubt> doubt_;
  std::vector<std::pair<std::uint64_t, std::size_t>> resolved_;
  const Weights* weights_;
  std::uint64_t seed_ = 0;
  std::vector<Lesson>* lessons_ = nullptr;
  std::string_view reason_;
};

/// Words for having more of a feature, or less; empty if that is no reason that a player would give.
std::string_view reasonFor(Topic topic, std::size_t feature, bool more);

}  // namespace mettle::ai
