// Dice that belong to no battle.
#include "ui/reference/dice_tray.hpp"

#include "core/dice_source.hpp"
#include "render/dice_art.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

Faces thrownNow(Ui& ui, App& app, Throw dice) {
  std::uint32_t thrown = 0;
  ui.sound(Cue::dice);
  return throwDice(dice, app.random.next(), thrown);
}

class DiceTray final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    ui.keepAwake();
    Rect screen = ui.screen();
    if (header(ui, screen, "Back", Sign::back, "Dice tray", "The whole dice chain").pressed) app.back();
    scrollArea(ui, screen.inset(marginOf(screen, 720), 0), "tray", [&](Rect& column) {
      column.top += 12;
      drawTray(ui, column.cutTop(170, 10));
      // The first two always show the same.
      grid(column, countOf<Die> - 2, 64, 64, [&](std::size_t i, Rect rect) {
        const Die die = valuesOf<Die>[i + 2];
        if (ui.press(rect, concat("Roll ", nameOf(die)))) {
          dice_.die = die;
          std::tie(faces_, when_) = std::pair(thrownNow(ui, app, dice_), Ui::now());
        }
        drawCard(ui, rect, false);
        drawSolidDie(ui, rect.middle(), 48, die, nameOf(die), palette::blue);
      });
      numberRow(ui, column, "number of dice", dice_.count, 1, 24, concat(dice_.count));
      toggle(ui, column, "Exploding", "A top face is thrown again, and each further top adds 1, as for a stat. (B2)",
             dice_.explodes);
    });
  }

 private:
  void drawTray(Ui& ui, Rect rect) const {
    drawSheet(rect);
    rect = rect.inset(12, 10);
    ui.label(rect.cutBottom(28),
             faces_.empty() ? "Press a die to throw it."
                            : concat(faces_.size(), nameOf(dice_.die), ": ", facesInWords(faces_),
                                     faces_.size() > 1 ? concat(" = ", total(faces_)) : ""),
             serif(20, palette::ink), Align::centre, Role::status);
    drawFaces(ui, rect, 84, {dice_.die}, faces_, palette::blue, palette::ivory, 7 * (1 - ui.eased(when_, 0.4F)));
  }

  Throw dice_;
  Faces faces_;
  double when_ = -1;
};

}  // namespace

void drawStatRolls(Ui& ui, App& app, Rect& column, const brigandine::Stats& stats, std::string& rolled) {
  const Rect row = column.cutTop(touchSize, 2);
  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>) {
    const Die die = stats[indexOf(stat)].die;
    const std::string text = concat(nameOf(stat), ' ', nameOf(die));
    if (button(ui, row.column(indexOf(stat), stats.size(), 6), concat("Roll ", text), {.text = text}))
      rolled = concat(text, " rolled ", thrownNow(ui, app, {die, 1, true})[0], ".");
  }
  ui.label(column.cutTop(24, 6), rolled.empty() ? "Press a stat to roll it." : rolled,
           rolled.empty() ? sans(14, ui.surface.muted) : serif(19, ui.surface.accent), Align::centre, Role::status);
}

std::unique_ptr<Screen> diceTrayScreen() { return std::make_unique<DiceTray>(); }

}  // namespace mettle::ui
