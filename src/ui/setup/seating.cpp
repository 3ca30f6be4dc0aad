#include "ui/setup/seating.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {

Seating::Choices Seating::usualChoices(Controller others) {
  Choices usual;
  usual.controllers.fill(others);
  usual.controllers[0] = Controller::human;
  return usual;
}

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
  const auto counts = together() ? std::vector<int>{1, 2, 3, 4} : std::vector<int>{2, 3, 4, 6, 8};
  const auto chosen = static_cast<std::size_t>(std::ranges::find(counts, static_cast<int>(count())) - counts.begin());

  std::vector<std::string> names;
  names.reserve(counts.size());
  for (const int players : counts) names.push_back(counted(players, "player"));
  const std::vector<std::string_view> offered(names.begin(), names.end());

  const Rect row = column.cutTop(touchSize, 8).cutLeft(switchWidthIn(column));
  return segmented(ui, row, offered, chosen).transform([&](std::size_t pressed) {
    return static_cast<std::size_t>(counts[pressed]);
  });
}

}  // namespace mettle::ui
