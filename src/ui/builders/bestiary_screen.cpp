// Every monster's card, and the way to a player's own.
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/editing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

class Bestiary final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    // Listing reads each one, after which the editor's save would not know of a change in another window.
    if (!editing_ && changes(version_, app.shelfVersion())) monsters_ = listMonsters(app);
    Rect screen = ui.screen();
    auto [bar, back] = header(ui, screen, "Back", Sign::back, "Bestiary",
                              counted(static_cast<int>(monsters_.size()), "monster"), screen.width() - 250);
    if (back) goBackOrHome(app);
    if (button(ui, bar.cutRight(170), "New monster", {.look = Look::primary})) {
      brigandine::Class blank = copyOfMonster(app, store::shippedNamed("orc"));
      blank.name = "New monster";
      editing_.emplace(std::move(blank), "");
    }
    const auto own = static_cast<std::size_t>(
        std::ranges::count_if(monsters_, [](const ListedMonster& each) { return !each.first.empty(); }));
    scrollArea(ui, screen.inset(marginOf(screen, 1400), 0), "bestiary", [&](Rect& column) {
      column.top += 12;
      if (own > 0) caption(ui, column, "Yours");
      grid(column, own, 300, 214, [&](std::size_t i, Rect rect) { drawCardOf(ui, app, rect, monsters_[i]); });
      if (own > 0) caption(ui, column, "From the rules");
      grid(column, monsters_.size() - own, 300, 214,
           [&](std::size_t i, Rect rect) { drawCardOf(ui, app, rect, monsters_[own + i]); });
    });
    share_.draw(ui, app);
    if (editing_) drawEditor(ui, app, *editing_);
    if (!editing_ && version_ != app.shelfVersion()) ui.animate();
  }

 private:
  void drawCardOf(Ui& ui, App& app, Rect rect, const ListedMonster& listed) {
    if (rect.clippedTo(ui.screen().inset(0, -400)).empty()) return;
    const std::string& key = listed.first;
    const brigandine::Class& kind = listed.second;
    const On parchment(ui, onParchment);
    drawSheet(rect);
    Rect buttons = rect.inset(8, 6).cutBottom(touchSize);
    const auto action = [&](std::string_view verb) {
      return button(ui, buttons.cutRight(key.empty() ? 70 : 58), concat(verb, ' ', kind.name),
                    {.look = Look::quiet, .text = verb, .repeats = false});
    };
    if (!key.empty() && action("Delete")) app.discard(ui, key, kind.name);
    if (!key.empty() && action("Share")) share_.open(ui, app, kind);
    if (!key.empty() && action("Edit")) editing_.emplace(kind, key);
    if (action("Copy")) {
      editing_.emplace(copyOfMonster(app, kind), "");
      app.save(ui, editing_->key, editing_->item);
    }
    if (action("Odds")) app.visit(calculatorScreen(kind));
    Rect inner = rect.inset(16, 12);
    drawMonster(ui, inner, kind);
  }

  /// It is saved as it is changed.
  void drawEditor(Ui& ui, App& app, Editing<brigandine::Class>& editing) {
    bool done = false;
    const bool closed = dialog(
        ui, "Your monster", 640,
        [&](Rect& column) {
          drawMonsterEditor(ui, column, editing.item);
          column.top += 8;
          done = button(ui, column.cutTop(54), "Done", {.look = Look::primary});
        },
        onParchment, [&](Rect& bar) { editing.history.drawButtons(ui, bar); });

    editing.keep(ui, app);
    if (!closed && !done) return;
    editing_.reset();
    version_ = -1;
  }

  int version_ = -1;
  std::vector<ListedMonster> monsters_;
  std::optional<Editing<brigandine::Class>> editing_;
  ShareDialog share_;
};

}  // namespace

std::unique_ptr<Screen> bestiaryScreen() { return std::make_unique<Bestiary>(); }

}  // namespace mettle::ui
