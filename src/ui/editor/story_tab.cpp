#include "ui/editor/story_tab.hpp"

#include "analysis/story_editing.hpp"

namespace mettle::ui {
namespace {

void drawWords(Ui& ui, Rect& column, Setup& setup) {
  caption(ui, column, "Title");
  nameField(ui, column.cutTop(touchSize, 8), "Title", setup.title, serif(22, palette::text));

  caption(ui, column, "Briefing");
  textArea(ui, column.cutTop(220, 10), "Briefing", setup.briefing, sans(16, palette::text), maxBriefing);

  std::vector<Landmark>& places = setup.battlefield.landmarks;
  if (!places.empty()) caption(ui, column, "Place names");
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::string label = formatted("Place name {}", i + 1);
    nameField(ui, column.cutTop(touchSize, 6), label, places[i].name, serif(18, palette::text));
  }
}

void pickSequel(Ui& ui, Rect& column, const Setup& first, std::size_t number, std::string_view group,
                std::uint8_t& sequel) {
  std::vector<std::string> labels{"the series ends"};
  for (std::size_t next = number + 1; next <= first.later.size() + 1; ++next)
    labels.push_back(formatted("battle {}", next));
  const auto sequelAt = [&](std::size_t i) { return static_cast<std::uint8_t>(i == 0 ? 0 : number + i); };

  caption(ui, column, group);
  if (const auto pressed =
          chipRow(ui, column, concat(group, ':'), labels, [&](std::size_t i) { return sequelAt(i) == sequel; }))
    sequel = sequelAt(*pressed);
}

void drawSeries(Ui& ui, Rect& column, Setup& first, std::size_t& number) {
  helpText(ui, column,
           "Battles follow one another by their results. Blue's survivors go on, in the place of the forces that a "
           "later battle was written with.");

  std::optional<std::size_t> open = number;
  std::optional<std::size_t> removed;
  for (std::size_t each = 1; each <= first.later.size() + 1 && !first.later.empty(); ++each) {
    Setup& battle = battleOf(first, each);
    if (!drawFold(ui, column, {formatted("Battle {}", each), battle.title, Icon::swords, each > 1}, each, open,
                  removed))
      continue;

    pickSequel(ui, column, first, each, "If Blue wins", battle.sequels.won);
    pickSequel(ui, column, first, each, "If it does not", battle.sequels.lost);
    toggle(ui, column, "Red's survivors go on too", "", battle.sequels.bothGoOn);
  }
  number = open.value_or(number);

  if (removed) {
    removeBattle(first, *removed);
    number = 1;
  }

  if (!addButton(ui, column, "Add a battle", first.later.size() + 1, maxSeriesBattles)) return;
  addBattle(first);
  number = first.later.size() + 1;
}

}  // namespace

void StoryTab::drawParts(Ui& ui, Rect row, Canvas& canvas, bool isDelve) {
  const std::array<std::string_view, 5> parts{"Words", "Pieces", "Goals", "Triggers", isDelve ? "Plan" : "Series"};
  if (pick(ui, row, parts, part_)) canvas.abandon();
}

void StoryTab::draw(Ui& ui, App& app, Rect& column, Canvas& canvas, Setup& first, std::size_t& number) {
  Setup& setup = battleOf(first, number);
  switch (part_) {
    case Part::words: drawWords(ui, column, setup); break;
    case Part::pieces: cast_.draw(ui, app, column, canvas, setup); break;
    case Part::goals: goals_.draw(ui, column, canvas, setup); break;
    case Part::triggers: triggers_.draw(ui, column, canvas, setup); break;
    case Part::series:
      if (setup.isDelve()) {
        plan_.draw(ui, column, canvas, setup.battlefield);
      } else {
        drawSeries(ui, column, first, number);
      }
      break;
  }
}

}  // namespace mettle::ui
