#include "ui/setup/scenario_picker.hpp"

#include "content/shipped.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

void ScenarioPicker::showKindOf(std::string_view first) {
  scenarios_ = {content::scenarioNamed(first)};
  chosen_ = 0;
  for (const Scenario& scenario : content::shippedScenarios()) {
    if (scenario.setup.game() == game_ && scenario.kind == chosen().kind && scenario.id != first)
      scenarios_.push_back(scenario);
  }
  pictures_.resize(scenarios_.size());
}

void ScenarioPicker::choose(std::string_view id) {
  const auto found = std::ranges::find(scenarios_, id, &Scenario::id);
  if (found != scenarios_.end()) chosen_ = static_cast<std::size_t>(found - scenarios_.begin());
}

Setup ScenarioPicker::setup() const {
  Setup setup = chosen().setup;
  setup.battlefield.field.board = board_;
  return setup;
}

bool ScenarioPicker::draw(Ui& ui, App& app, Rect& column) {
  const std::size_t before = chosen_;
  const float height = ui.narrow() ? 116 : std::clamp(ui.screen().height() * 0.26F, 150.0F, 240.0F);
  grid(column, scenarios_.size(), ui.narrow() ? 110 : 200, height, [&](std::size_t i, Rect rect) {
    const Setup& setup = scenarios_[i].setup;
    if (ui.press(rect, setup.title, {Role::radio, setup.briefing, i == chosen_})) chosen_ = i;
    if (rect.clippedTo(Clip::current()).empty()) return;
    const On background(ui, drawCard(ui, rect, i == chosen_));
    Style title = serif(ui.narrow() ? 17 : 21, ui.surface.text);
    while (title.size > 13 && ui.widthOf(setup.title, title) > rect.width() - 8) --title.size;
    ui.text(rect.cutBottom(34).inset(4, 0).moved({0, -3}), setup.title, title, Align::centre);
    pictures_[i].drawWhole(ui, app, rect.inset(6), {setup.battlefield.field.map, board_});
  });
  Rect text = column;
  const Rect boards = ui.narrow() ? text.cutTop(touchSize, 8) : text.cutRight(260, 24).cutTop(touchSize);
  pick(ui, boards, std::array<std::string_view, 2>{"Hexes", "Tape"}, board_);
  ui.paragraph(text, chosen().setup.briefing, sans(16, palette::muted));
  column.top = std::max(text.top, boards.bottom) + 12;
  return chosen_ != before;
}

}  // namespace mettle::ui
