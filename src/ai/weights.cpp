#include "ai/weights.hpp"

#include <charconv>
#include <cmath>

#include "core/embedded.hpp"
#include "core/refusal.hpp"

namespace mettle::ai {

void readWeights(Weights& weights, std::string_view text) {
  for (const std::string_view line : split(text, "\r\n")) {
    const std::vector<std::string_view> words = split(line, " ");
    const auto refuse = [&] { return BadInput(concat('"', line, "\" is not a weight")); };
    const std::optional<Topic> topic = words.size() == 3 ? valueNamed<Topic>(words[0]) : std::nullopt;
    if (!topic) throw refuse();
    const std::optional<std::size_t> feature = indexNamed(featuresOf(*topic), words[1]);
    int thousandths = 0;
    const auto [end, error] = std::from_chars(words[2].data(), words[2].data() + words[2].size(), thousandths);
    if (!feature || error != std::errc{} || end != words[2].data() + words[2].size()) throw refuse();
    weights[indexOf(*topic)].values[*feature] = thousandths / 1000.0;
  }
}

std::string textOf(const Weights& weights, Topic first, Topic last) {
  std::vector<std::string> lines;
  for (std::size_t topic = indexOf(first); topic <= indexOf(last); ++topic) {
    const std::vector<std::string_view> names = split(featuresOf(valuesOf<Topic>[topic]), " ");
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (const auto thousandths = std::lround(weights[topic].values[i] * 1000); thousandths != 0)
        lines.push_back(concat(nameOf(valuesOf<Topic>[topic]), ' ', names[i], ' ', thousandths));
    }
  }
  return joined(lines, "\n");
}

const Weights& weightsOf(Level level) {
  static const auto all = [] {
    std::array<Weights, countOf<Level>> levels;
    for (const EmbeddedFile& file : weightFiles())
      readWeights(levels[file.path.starts_with(nameOf(Level::marshal)) ? 1 : 0], file.bytes);
    return levels;
  }();
  return all[indexOf(level)];
}

}  // namespace mettle::ai
