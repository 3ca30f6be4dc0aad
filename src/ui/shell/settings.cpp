#include "ui/shell/settings.hpp"

#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

void drawShortcuts(Ui& ui, Rect& column) {
  constexpr std::array<std::array<std::string_view, 2>, 15> keys{{
      {"Tab", "Go to the next control or piece"},
      {"Enter", "The gold button; or a click, where the map's cursor is"},
      {"Arrows", "Move the map's cursor; with Shift, finely on tape"},
      {"Space", "Pin a waypoint on tape"},
      {"Escape", "Put the cursor or the focus away, or close a dialog"},
      {"1 to 6", "Choose a bid"},
      {"D", "The lesser button, such as Hold fire"},
      {"N", "The next of your pieces"},
      {"T", "The list of targets"},
      {"A", "Advance all, or take all the obvious attacks"},
      {"H", "A hint"},
      {"Ctrl+Z", "Undo"},
      {"+  −  F", "Zoom in, zoom out, fit the map"},
      {"L  M", "The dice log, the menu"},
      {"?", "This sheet"},
  }};
  for (const auto& [key, meaning] : keys) {
    Rect text = column;
    ui.label(Rect(text.cutLeft(84)).cutTop(22), key, serif(17, ui.surface.accent));
    ui.paragraph(text, meaning, sans(16, ui.surface.text), 4);
    column.top = text.top;
  }
}

}  // namespace

Preferences storedPreferences(const App& app) {
  return {valueNamed<Pace>(app.library.setting("pace")).value_or(Pace::normal),
          valueNamed<TextSize>(app.library.setting("text")).value_or(TextSize::normal),
          app.library.setting("sound") != "off"};
}

bool settingsDialog(Ui& ui, App& app) {
  return dialog(ui, "Settings", 520, [&](Rect& column) {
    Preferences& chosen = ui.preferences;
    caption(ui, column, "Speed of the action");
    if (pick(ui, column.cutTop(touchSize, 10), std::array<std::string_view, 4>{"Slow", "Normal", "Fast", "Instant"},
             chosen.pace, "Speed"))
      app.library.set("pace", std::string(nameOf(chosen.pace)));
    caption(ui, column, "Size of text and controls");
    if (pick(ui, column.cutTop(touchSize, 6), std::array<std::string_view, 4>{"100%", "125%", "150%", "200%"},
             chosen.textSize, "Size"))
      app.library.set("text", std::string(nameOf(chosen.textSize)));
    if (ui.input().scale < scaleOf(chosen.textSize))
      ui.paragraph(column, formatted("This screen has room for {}% at most.", std::lround(100 * ui.input().scale)),
                   sans(14, ui.surface.muted), 2);
    if (toggle(ui, column, "Sound", "", chosen.sound)) {
      app.library.set("sound", chosen.sound ? "on" : "off");
      ui.sound(Cue::dice);
    }
    if (Ui::byTouch()) return;
    caption(ui, column, "Keys");
    drawShortcuts(ui, column);
  });
}

bool shortcutsDialog(Ui& ui) {
  return dialog(ui, "Keys", 520, [&](Rect& column) { drawShortcuts(ui, column); });
}

}  // namespace mettle::ui
