// Every monster's card, and the way to a player's own.
#include "core/changes.hpp"
#include "store/content.hpp"
#include "ui/brigandine/monsters.hpp"
#include "ui/containers.hpp"
#include "ui/screens.hpp"
#include "ui/sharing.hpp"

namespace mettle::ui {
namespace {

class Bestiary final : public Screen {
 public:
  explicit Bestiary(bool visited) : visited_(visited) {}

  void draw(Ui& ui, App& app) override {
    // Listing reads each one, after which the editor's save would not know of a change in another window.
    if (!editing_ && changes(version_, app.shelfVersion())) monsters_ = listMonsters(app);
    Rect screen = ui.screen();
    auto [bar, back] = header(ui, screen, "Back", Sign::back, "Bestiary",
                              counted(static_cast<int>(monsters_.size()), "monster"), screen.width() - 250);
    if (back) visited_ ? app.back() : app.go(homeScreen());
    if (button(ui, bar.cutRight(170), "New monster", {.look = Look::primary})) {
      edit({"", copyOfMonster(app, store::shippedNamed("orc"))});
      editing_->second.name = "New monster";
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
  void edit(ListedMonster listed) {
    saved_ = listed.first.empty() ? brigandine::Class{} : listed.second;
    editing_ = std::move(listed);
  }

  void drawCardOf(Ui& ui, App& app, Rect rect, const ListedMonster& listed) {
    if (rect.clippedTo(ui.screen().inset(0, -400)).empty()) return;
    const std::string& key = listed.first;
    const brigandine::Class& kind = listed.second;
    const On parchment(ui, onParchment);
    drawSheet(rect);
    Rect buttons = rect.inset(8, 6).cutBottom(touchSize);
    const auto action = [&](std::string_view verb) {
      return button(ui, buttons.cutRight(key.empty() ? 70 : 58), concat(verb, ' ', kind.name),
                    {.look = Look::quiet, .text = verb});
    };
    if (!key.empty() && action("Delete")) app.discard(ui, key, kind.name);
    if (!key.empty() && action("Share")) share_.open(ui, app, kind);
    if (!key.empty() && action("Edit")) edit(listed);
    if (action("Copy")) edit({"", copyOfMonster(app, kind)});
    if (action("Odds")) app.visit(calculatorScreen(kind));
    Rect inner = rect.inset(16, 12);
    drawMonster(ui, inner, kind);
  }

  /// It is saved as it is changed.
  void drawEditor(Ui& ui, App& app, ListedMonster& listed) {
    bool done = false;
    const bool closed = dialog(ui, "Your monster", 640, [&](Rect& column) {
      drawMonsterEditor(ui, column, listed.second);
      column.top += 8;
      done = button(ui, column.cutTop(54), "Done", {.look = Look::primary});
    });
    if (listed.second != saved_) app.save(ui, listed.first, saved_ = listed.second);
    if (!closed && !done) return;
    editing_.reset();
    version_ = -1;
  }

  bool visited_;
  int version_ = -1;
  std::vector<ListedMonster> monsters_;
  std::optional<ListedMonster> editing_;
  brigandine::Class saved_;
  ShareDialog share_;
};

}  // namespace

std::unique_ptr<Screen> bestiaryScreen(bool visited) { return std::make_unique<Bestiary>(visited); }

}  // namespace mettle::ui
