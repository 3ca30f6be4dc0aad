#include "ui/saved_battles.hpp"

#include "render/tokens.hpp"
#include "ui/battle/words.hpp"
#include "ui/containers.hpp"

namespace mettle::ui {
namespace {

Match opened(App& app, const std::string& key) {
  store::Document document = app.library.open(key);
  require(std::holds_alternative<Record>(document), "it is not a battle");
  return Match(std::get<Record>(std::move(document)));
}

class BattlesScreen final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (std::exchange(version_, app.shelfVersion()) != version_) {
      keys_ = app.library.keys(store::Shelf::battles);
      ui.animate();
    }
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Saved battles", counted(static_cast<int>(keys_.size()), "battle"))
            .pressed) {
      app.go(homeScreen());
    }
    scrollArea(ui, screen.inset(std::max(12.0F, (screen.width() - 720) / 2), 12), "battles", [&](Rect& column) {
      if (keys_.empty())
        ui.paragraph(column, "Every battle that you start is saved here by itself.", sans(17, palette::muted), 0,
                     Align::centre);
      for (const std::string& key : keys_) drawRow(ui, app, column.cutTop(72, 8), key);
    });
  }

 private:
  void drawRow(Ui& ui, App& app, Rect row, const std::string& key) {
    // Only those in view are read, so a long list opens at once.
    if (row.clippedTo(ui.screen().inset(0, -200)).empty()) return;
    if (!battles_.contains(key)) battles_[key] = summarise(app, key);
    const SavedBattle& battle = battles_[key];
    drawCard(ui, row, false);
    Rect inner = row.inset(14);
    if (button(ui, inner.cutRight(72, 4), concat("Delete ", battle.title), {.look = Look::quiet, .text = "Delete"})) {
      app.discard(ui, key, battle.title);
    }
    if (ui.press(row, battle.title, {.value = battle.standing})) resume(ui, app, key);
    drawShield(ui, inner.cutLeft(36, 14).middle(), 32, battle.over ? palette::hairline : palette::blue,
               iconOf(battle.arms));
    ui.text(inner.cutTop(24), battle.title, serif(20, palette::text));
    ui.text(inner, battle.standing, sans(15, battle.readable ? palette::muted : onPanel.harm));
  }

  int version_ = -1;
  std::vector<std::string> keys_;
  std::map<std::string, SavedBattle> battles_;
};

}  // namespace

SavedBattle summarise(App& app, const std::string& key) {
  try {
    const Match match = opened(app, key);
    return {key, match.setup().title, standingOf(match), match.setup().bannerOf(0).arms, true, match.table().over()};
  } catch (const BadInput& error) {
    return {key, "A battle that cannot be read", capitalised(error.what())};
  }
}

void resume(Ui& ui, App& app, const std::string& key) {
  try {
    app.go(battleScreen(opened(app, key), key));
  } catch (const BadInput& error) {
    ui.alert(concat("That battle cannot be opened: ", error.what(), ". It has been left as it is."));
  }
}

std::unique_ptr<Screen> battlesScreen() { return std::make_unique<BattlesScreen>(); }

}  // namespace mettle::ui
