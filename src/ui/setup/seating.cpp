#include "ui/setup/seating.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {

std::size_t Seating::usualCount() const {
  const std::size_t seats = scenarios_.chosen().setup.players.size();
  return together() ? seats - 1 : seats;
}

std::size_t Seating::count() const { return std::max(choices().count.value_or(usualCount()), fewestPlayers()); }

Side Seating::sideOf(std::size_t seat) const {
  if (together()) return 0;
  return static_cast<Side>(seat % 2);
}

std::vector<Player> Seating::players() const {
  std::vector<Player> seated;
  seated.reserve(count() + 1);

  for (std::size_t seat = 0; seat < count(); ++seat) seated.push_back({sideOf(seat), choices().controllers[seat]});
  if (together()) seated.push_back({1, referee_});
  return seated;
}

std::optional<std::size_t> Seating::drawCounts(Ui& ui, Rect& column) const {
  constexpr std::array<std::string_view, mostPlayers> names{"1 player", "2 players", "3 players", "4 players"};
  const std::size_t fewest = fewestPlayers();
  const auto offered = std::span(names).subspan(fewest - 1);

  const Rect row = column.cutTop(touchSize, 8).cutLeft(switchWidthIn(column));
  const std::optional<std::size_t> pressed = segmented(ui, row, offered, count() - fewest);
  if (!pressed) return std::nullopt;
  return *pressed + fewest;
}

}  // namespace mettle::ui
