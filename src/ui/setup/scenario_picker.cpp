#include "ui/setup/scenario_picker.hpp"

#include "content/delve_maker.hpp"
#include "content/shipped.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

void ScenarioPicker::showKindOf(std::string_view first) {
  scenarios_ = {content::scenarioNamed(first)};
  chosen_ = 0;

  for (const Scenario& scenario : content::shippedScenarios()) {
    const bool ofItsKind = scenario.setup.game() == game_ && scenario.kind == chosen().kind &&
                           content::isHistorical(scenario) == content::isHistorical(chosen());
    if (ofItsKind && scenario.id != first) scenarios_.push_back(scenario);
  }

  pictures_.resize(scenarios_.size());
}

void ScenarioPicker::showDelves(std::uint64_t seed) {
  scenarios_ = content::shippedDelves();
  scenarios_.push_back(content::madeUpDelve(seed));
  chosen_ = 0;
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

  const float roomyWidth = scenarios_.size() > 5 ? 170 : 200;
  const float leastWidth = ui.narrow() ? 110 : roomyWidth;
  const float height = ui.narrow() ? 116 : std::clamp(ui.screen().height() * 0.26F, 150.0F, 240.0F);
  grid(column, scenarios_.size(), leastWidth, height,
       [&](std::size_t index, Rect rect) { drawScenario(ui, app, rect, index); });

  drawBriefingAndBoard(ui, column);
  return chosen_ != before;
}

void ScenarioPicker::drawScenario(Ui& ui, App& app, Rect rect, std::size_t index) {
  const Setup& written = scenarios_[index].setup;
  const std::string name = scenarios_[index].id == content::generatedDelve ? "A new delve" : written.title;
  if (ui.press(rect, name, {Role::radio, written.briefing, index == chosen_})) chosen_ = index;

  if (Clip::hides(rect)) return;

  const On background(ui, drawCard(ui, rect, index == chosen_));
  const Style font = ui.fitted(name, serif(ui.narrow() ? 17 : 21, ui.surface.text), rect.width() - 8, 13);
  const Rect title = rect.cutBottom(34).inset(4, 0).moved({0, -3});
  ui.text(title, name, font, Align::centre);

  const Field field{mapAtStart(written.battlefield), board_};
  if (written.isDelve()) {
    pictures_[index].draw(ui, app, rect.inset(6), field, spotOf(written.battlefield.zones[0].middle()), 11);
  } else {
    pictures_[index].drawWhole(ui, app, rect.inset(6), field);
  }
}

void ScenarioPicker::drawBriefingAndBoard(Ui& ui, Rect& column) {
  constexpr float boardsWidth = 260;
  Rect text = column;
  const Rect boards = ui.narrow() ? text.cutTop(touchSize, 8) : text.cutRight(boardsWidth, 24).cutTop(touchSize);

  pickBoard(ui, boards, board_);
  ui.paragraph(text, chosen().setup.briefing, sans(16, palette::muted));
  column.top = std::max(text.top, boards.bottom) + 12;
}

}  // namespace mettle::ui
