#include "ai/mind.hpp"

#include <cmath>
#include <numeric>

namespace mettle::ai {
namespace {

/// Close to e^x for x ≤ 0, and unlike `std::exp` the same on every machine.
double decay(double x) {
  double power = std::max(0.0, 1 + (x / 64));
  for (int i = 0; i < 6; ++i) power *= power;
  return power;
}

std::string_view reasonBetween(Topic topic, const Features& weights, const Features& chosen, const Features& other) {
  std::string_view reason;
  double most = 0;
  for (std::size_t i = 0; i < maxFeatures; ++i) {
    const double more = chosen.values[i] - other.values[i];
    if (more * weights.values[i] <= most || reasonFor(topic, i, more > 0).empty()) continue;
    most = more * weights.values[i];
    reason = reasonFor(topic, i, more > 0);
  }
  return reason;
}

Features meanOf(std::span<const Features> options, std::span<const double> shares) {
  Features mean;
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (std::size_t option = 0; option < options.size(); ++option) {
    for (std::size_t i = 0; shares[option] > 0 && i < maxFeatures; ++i)
      mean.values[i] += shares[option] / total * options[option].values[i];
  }
  return mean;
}

/// The best few that are not much worse than the best, leaving out any that is much like a better one.
std::optional<Doubt> doubtAmong(std::span<const Features> options, std::vector<double> scores, const Features& weights,
                                std::uint64_t occasion) {
  constexpr std::size_t most = 3;
  constexpr double window = 6;
  constexpr double apart = 3;
  Doubt doubt{occasion};
  while (doubt.options.size() < most) {
    const auto best = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
    if (!doubt.scores.empty() && scores[best] < doubt.scores[0] - window) break;
    doubt.options.push_back(best);
    doubt.scores.push_back(scores[best]);
    for (std::size_t option = 0; option < options.size(); ++option) {
      double difference = 0;
      for (std::size_t i = 0; i < maxFeatures; ++i)
        difference += std::abs(weights.values[i] * (options[option].values[i] - options[best].values[i]));
      if (difference < apart) scores[option] = -1e9;
    }
  }
  return doubt.options.size() > 1 ? std::optional(std::move(doubt)) : std::nullopt;
}

std::size_t drawn(std::span<const double> shares, Random& random) {
  double left = std::accumulate(shares.begin(), shares.end(), 0.0) * random.below(1 << 20) / (1 << 20);
  std::size_t index = 0;
  while (index + 1 < shares.size() && (left -= shares[index]) >= 0) ++index;
  return index;
}

}  // namespace

bool Mind::onlyImagines(std::uint64_t occasion) const {
  return imagining_ && std::ranges::none_of(resolved_, [&](const auto& each) { return each.first == occasion; });
}

std::size_t Mind::choose(Topic topic, std::span<const Features> options, Random& random, std::uint64_t occasion) {
  weighed_ += static_cast<int>(options.size());
  for (const auto& [when, option] : resolved_) {
    if (when == occasion && option < options.size()) return option;
  }
  const Features& weights = (*weights_)[indexOf(topic)];
  std::vector<double> scores;
  scores.reserve(options.size());
  for (const Features& option : options)
    scores.push_back(std::inner_product(option.values.begin(), option.values.end(), weights.values.begin(),
                                        scores.empty() ? 0.05 : 0.0));
  auto chosen = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
  if (noting_ && !doubt_ && occasion != 0) doubt_ = doubtAmong(options, scores, weights, occasion);
  if (lessons_ != nullptr || topic == Topic::bid || topic == Topic::bandBid) {
    // Only the best few are drawn from, or a crowd of like places would swamp a single charge.
    std::vector<double> ranked = scores;
    const auto last = ranked.begin() + static_cast<std::ptrdiff_t>(std::min<std::size_t>(ranked.size(), 8) - 1);
    std::ranges::nth_element(ranked, last, std::greater{});
    const double best = scores[chosen];
    for (double& score : scores) score = score < *last ? 0 : decay(score - best);
    Random alike(seed_, occasion);
    chosen = drawn(scores, occasion == 0 ? random : alike);
  }
  if (lessons_ != nullptr) {
    Features surprise = meanOf(options, scores);
    for (std::size_t i = 0; i < maxFeatures; ++i) surprise.values[i] = options[chosen].values[i] - surprise.values[i];
    lessons_->push_back({topic, surprise});
  } else {
    reason_ = reasonBetween(topic, weights, options[chosen], options[chosen == 0 ? options.size() - 1 : 0]);
  }
  return chosen;
}

}  // namespace mettle::ai
