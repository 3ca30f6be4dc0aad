#include "ui/builders/builder_frame.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

struct BuilderHeading {
  std::string_view title;
  /// The games that the roster is for, and the same for a narrow screen.
  std::string_view games;
  std::string_view gamesInShort;
};

BuilderHeading builderHeadingFor(ForceKind kind) {
  constexpr std::array headings{
      BuilderHeading{"Muster a squad", "Brigandine and Warband", "Brigandine"},
      BuilderHeading{"Muster an army", "Bravado!", "Bravado!"},
  };
  return entryFor(kind, headings);
}

}  // namespace

float builderMargin(const Ui& ui, float widest) {
  if (ui.narrow()) return 12;
  return std::max(24.0F, (ui.screen().width() - widest) / 2);
}

bool BuilderFrame::drawHeader(Ui& ui, App& app, Rect& screen, const ListedRoster& built, UndoControls& history) {
  const bool narrow = ui.narrow();
  const float shareWidth = narrow ? touchSize : 96;
  const float optionsWidth = narrow ? touchSize : 130;
  const float besideTitle = (3 * touchSize) + shareWidth + optionsWidth + 44;

  const BuilderHeading heading = builderHeadingFor(forceKindOf(built.roster));
  const std::string_view wayBack = request_ ? "Back" : "Rosters";
  const std::string_view games = narrow ? heading.gamesInShort : heading.games;
  auto [bar, back] = header(ui, screen, wayBack, Sign::back, heading.title, games, screen.width() - besideTitle);
  if (back) leave(ui, app, built);

  const Button shareStyle{.icon = Icon::share, .text = narrow ? "" : "Share"};
  if (button(ui, bar.cutRight(shareWidth, 4), "Share", shareStyle)) openShare(ui, app, built.roster);

  const Button optionsStyle = narrow ? Button{.icon = Icon::cog, .text = ""} : Button{};
  const bool options = button(ui, bar.cutRight(optionsWidth, 4), "Table options", optionsStyle);

  history.drawButtons(ui, bar);
  return options;
}

/// The screen that asked gets any changes, so that it never fights with figures that have been edited since.
void BuilderFrame::leave(Ui& ui, App& app, const ListedRoster& built) const {
  if (!request_) {
    app.go(rostersScreen(usualGameOf(built.roster)));
    return;
  }

  if (changed_) request_->take(ui, built);
  app.back();
}

void BuilderFrame::drawTakeTheField(Ui& ui, App& app, Rect rect, const ListedRoster& built) const {
  const Button style{.look = Look::primary, .icon = Icon::flag, .refusal = refusalOf(built.roster)};
  if (!button(ui, rect, "Take the field", style)) return;

  if (request_) {
    request_->take(ui, built);
    app.back();
  } else {
    app.go(setupFor(built));
  }
}

void BuilderFrame::openShare(const Ui& ui, const App& app, const AnyRoster& roster) {
  std::visit([&](const auto& either) { share_.open(ui, app, either); }, roster);
}

void BuilderFrame::finish(Ui& ui, App& app, bool changed) {
  share_.draw(ui, app);
  changed_ = changed_ || changed;
}

}  // namespace mettle::ui
