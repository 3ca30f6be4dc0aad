// Dice that belong to no battle.
#include "render/dice_art.hpp"
#include "ui/forces/check_roller.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

class DiceTray final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    ui.keepAwake();
    Rect screen = ui.screen();
    if (header(ui, screen, "Back", Sign::back, "Dice tray", "The whole dice chain").pressed) app.back();

    scrollArea(ui, screen.inset(marginOf(screen, 720), 0), "tray", [&](Rect& column) {
      column.top += 12;
      drawTray(ui, column.cutTop(170, 10));
      drawChain(ui, column);
      drawOptions(ui, column);
      drawChecks(ui, column);
    });
  }

 private:
  std::string outcome() const {
    if (faces_.empty()) return "Press a die to throw it.";

    const std::string_view die = nameOf(dice_.die);
    if (faces_.size() == 1) return formatted("1{}: {}", die, facesInWords(faces_));
    return formatted("{}{}: {} = {}", faces_.size(), die, facesInWords(faces_), total(faces_));
  }

  void drawTray(Ui& ui, Rect rect) const {
    drawSheet(rect);
    Rect inner = rect.inset(12, 10);
    ui.label(inner.cutBottom(28), outcome(), serif(20, palette::ink), Align::centre, Role::status);

    const float tumble = 7 * (1 - ui.eased(thrownAt_, 0.4F));
    drawFaces(ui, inner, 84, {dice_.die}, faces_, palette::blue, palette::ivory, tumble);
  }

  void drawChain(Ui& ui, Rect& column) {
    // The first two dice of the chain always show the same.
    constexpr std::size_t skipped = 2;
    constexpr float cardSize = 64;

    grid(column, countOf<Die> - skipped, cardSize, cardSize, [&](std::size_t i, Rect rect) {
      const Die die = valuesOf<Die>[i + skipped];
      if (ui.press(rect, formatted("Roll {}", nameOf(die)))) roll(ui, die);

      drawCard(ui, rect, false);
      drawSolidDie(ui, rect.middle(), 48, die, nameOf(die), palette::blue);
    });
  }

  void drawOptions(Ui& ui, Rect& column) {
    numberRow(ui, column, "number of dice", dice_.count, 1, 24, concat(dice_.count));
    toggle(ui, column, "Exploding", "A top face is thrown again, and each further top adds 1, as for a stat. (B2)",
           dice_.explodes);
  }

  void drawChecks(Ui& ui, Rect& column) {
    caption(ui, column, "Checks");
    dieRow(ui, column, "stat die", stat_);
    checks_.draw(ui, column, std::array{CheckRoller::Roller{concat("the stat's ", nameOf(stat_)), {stat_, 1, true}}});
  }

  void roll(Ui& ui, Die die) {
    dice_.die = die;
    faces_ = thrownNow(ui, dice_);
    thrownAt_ = Ui::now();
  }

  Throw dice_;
  Faces faces_;
  double thrownAt_ = -1;

  Die stat_ = Die::d6;
  CheckRoller checks_;
};

}  // namespace

std::unique_ptr<Screen> diceTrayScreen() { return std::make_unique<DiceTray>(); }

}  // namespace mettle::ui
