// Every monster's card, and the way to a player's own.
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/sharing/paper.hpp"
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
    drawHeader(ui, app, screen);
    const Rect page = screen.inset(marginOf(screen, 1400), 0);
    scrollArea(ui, page, "bestiary", [&](Rect& column) { drawList(ui, app, column); });

    share_.draw(ui, app);
    if (editing_) drawEditor(ui, app, *editing_);
    if (!editing_ && version_ != app.shelfVersion()) ui.animate();
  }

 private:
  static bool isOwn(const ListedMonster& listed) { return !listed.key.empty(); }

  void drawHeader(Ui& ui, App& app, Rect& screen) {
    const std::string count = counted(static_cast<int>(monsters_.size()), "monster");
    auto [bar, back] = header(ui, screen, "Back", Sign::back, "Bestiary", count, screen.width() - 280);
    if (back) goBackOrHome(app);

    if (button(ui, bar.cutRight(ui.narrow() ? 136 : 170, 6), "New monster", {.look = Look::primary})) {
      brigandine::Class blank = copyOfMonster(app, store::shippedNamed("orc"));
      blank.name = "New monster";
      editing_.emplace(std::move(blank), "");
    }

    if (button(ui, bar.cutRight(64), "Print the bestiary", {.text = "Print"})) {
      brigandine::Classes kinds;
      for (const ListedMonster& listed : monsters_) kinds.push_back(listed.kind);
      printMonsters(ui, kinds);
    }
  }

  void drawList(Ui& ui, App& app, Rect& column) {
    const std::span<const ListedMonster> all = monsters_;
    const auto own = static_cast<std::size_t>(std::ranges::count_if(all, isOwn));
    column.top += 12;

    if (button(ui, column.cutTop(touchSize, 10).cutLeft(260), "New class of soldier", {.sign = Sign::plus})) {
      brigandine::Class blank = copyOfMonster(app, store::shippedNamed("infantryman"));
      blank.name = "New class";
      blank.kit.carried.clear();
      editing_.emplace(std::move(blank), "");
    }

    if (own > 0) caption(ui, column, "Yours");
    drawCards(ui, app, column, all.first(own));

    if (own > 0) caption(ui, column, "From the rules");
    drawCards(ui, app, column, all.subspan(own));
  }

  void drawCards(Ui& ui, App& app, Rect& column, std::span<const ListedMonster> monsters) {
    grid(column, monsters.size(), 300, 214, [&](std::size_t i, Rect rect) { drawCardOf(ui, app, rect, monsters[i]); });
  }

  void drawCardOf(Ui& ui, App& app, Rect rect, const ListedMonster& listed) {
    const Rect nearTheScreen = ui.screen().inset(0, -400);
    if (rect.clippedTo(nearTheScreen).empty()) return;

    const On parchment(ui, onParchment);
    drawSheet(rect);
    drawActions(ui, app, rect.inset(8, 6).cutBottom(touchSize), listed);

    Rect inner = rect.inset(16, 12);
    drawMonster(ui, inner, listed.kind);
  }

  void drawActions(Ui& ui, App& app, Rect row, const ListedMonster& listed) {
    const brigandine::Class& kind = listed.kind;
    const float width = isOwn(listed) ? 58 : 70;
    const auto action = [&](std::string_view verb) {
      const Button style{.look = Look::quiet, .text = verb, .repeats = false};
      return button(ui, row.cutRight(width), concat(verb, ' ', kind.name), style);
    };

    if (isOwn(listed)) {
      if (action("Delete")) app.discard(ui, listed.key, kind.name);
      if (action("Share")) share_.open(ui, app, kind);
      if (action("Edit")) editing_.emplace(kind, listed.key);
    }

    if (action("Copy")) {
      editing_.emplace(copyOfMonster(app, kind), "");
      app.save(ui, editing_->key, editing_->item);
    }
    if (!isOwn(listed) && action("Print")) printMonsters(ui, std::span(&kind, 1));
    if (action("Odds")) app.visit(calculatorScreen(kind));
  }

  /// It is saved as it is changed.
  void drawEditor(Ui& ui, App& app, Editing<brigandine::Class>& editing) {
    bool done = false;
    const Contents contents = [&](Rect& column) {
      drawMonsterEditor(ui, column, editing.item);
      column.top += 8;
      done = button(ui, column.cutTop(54), "Done", {.look = Look::primary});
    };
    const auto tools = [&](Rect& bar) { editing.history.drawButtons(ui, bar); };
    const bool closed =
        dialog(ui, editing.item.monster ? "Your monster" : "Your class", 640, contents, onParchment, tools);

    editing.keep(ui, app);
    if (done && editing.key.empty()) app.save(ui, editing.key, editing.item);
    if (closed || done) {
      editing_.reset();
      version_ = -1;
    }
  }

  /// The version of the shelves that was listed, or −1 to list them again.
  int version_ = -1;
  std::vector<ListedMonster> monsters_;
  std::optional<Editing<brigandine::Class>> editing_;
  ShareDialog share_;
};

}  // namespace

std::unique_ptr<Screen> bestiaryScreen() { return std::make_unique<Bestiary>(); }

}  // namespace mettle::ui
