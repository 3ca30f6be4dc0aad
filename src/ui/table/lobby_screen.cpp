// A table before its battle, and the first that a newcomer sees of any table.
#include "ui/kit/choice.hpp"
#include "ui/kit/containers.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/shell/screens.hpp"
#include "ui/table/table_panel.hpp"
#include "ui/table/ways_in.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

class LobbyScreen final : public Screen {
 public:
  LobbyScreen(std::shared_ptr<OpenTable> table, bool invites)
      : table_(std::move(table)), panel_(*table_), invites_(invites) {}

  void draw(Ui& ui, App& app) override {
    constexpr float widestPage = 620;
    if (invites_ && !device().courier().isSettling()) {
      invites_ = false;
      panel_.openLink(ui, app);
    }

    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, device().replica().invitation().title, "A live table").pressed)
      app.go(homeScreen());

    const float margin = marginOf(screen, widestPage);
    drawNextStep(ui, app, footer(screen, margin));
    scrollArea(ui, screen.inset(margin, 0), "lobby", [&](Rect& column) { drawPage(ui, app, column); });

    panel_.drawOwnDialogs(ui, app);
    goOn(ui, app);
  }

 private:
  live::Device& device() { return table_->device(); }
  bool isSeated() { return table_->table()->isSeated(device().self()); }

  /// To the game, once there is one and the player has nothing to choose here.
  void goOn(Ui& ui, App& app) {
    const live::SharedTable* table = table_->table();
    if (table == nullptr || device().courier().isSettling() || table_->isSuperseded()) return;

    const remote::TableState& state = table->state();
    if (state.closed && (state.waiting || state.company)) {
      ui.inform("The table has been closed.");
      leaveClosedTable(ui, app, *table_);
      return;
    }

    const bool mayChoose = !isSeated() && (panel_.seats().firstFree() || state.company);
    const bool isInviting = state.company && (invites_ || panel_.hasOwnDialog());
    if (state.waiting || mayChoose || isInviting) return;

    goToTable(app, table_);
    ui.animate();
  }

  std::string status() {
    if (table_->table() == nullptr) {
      const std::string trouble = troubleOf(device());
      if (!trouble.empty())
        return formatted("{} Mettle keeps trying. Your host can also send you a link that needs none.", trouble);
      if (device().courier().isSettling()) return "Looking for the table…";
      return "The table has not been found yet. Unless it has been closed, it will appear here as soon as its host has "
             "it open.";
    }

    if (device().replica().ownClaim()) {
      if (table_->goesByLinks()) return "Send your link to the host, who will give you the seat.";
      const bool hostIsThere = device().isThere(table_->table()->state().host);
      return hostIsThere ? "Sitting down…" : "The seat will be yours when the host is next here. You need not wait.";
    }
    if (!isSeated()) return "Take a seat, or watch.";
    return table_->table()->state().waiting ? "The battle begins when every seat is taken." : "";
  }

  Choice nextStep(App& app) {
    if (table_->table() == nullptr) return {"Open a link", [this](Ui&) { panel_.openPaste(); }, Icon::rings};
    if (isSeated() || device().replica().ownClaim()) {
      return {table_->goesByLinks() ? "Send your link" : "Show the invitation",
              [this, &app](Ui& ui) { panel_.openLink(ui, app); }, Icon::share};
    }

    const std::optional<std::uint8_t> free = panel_.seats().firstFree();
    if (!free) return {"Watch", [this, &app](Ui&) { goToTable(app, table_); }, Icon::eye};
    return {formatted("Play {}", bannerOfPlace(*table_->table(), *free).name),
            [this, place = *free](Ui&) { panel_.seats().take(place); }, Icon::flag};
  }

  void drawNextStep(Ui& ui, App& app, Rect bar) {
    const Choice step = nextStep(app);
    const live::SharedTable* table = table_->table();

    const bool mayWatch = table != nullptr && !table->state().waiting && !isSeated() && panel_.seats().firstFree();
    if (mayWatch && button(ui, bar.cutRight(84, 8), "Watch")) goToTable(app, table_);
    if (button(ui, bar, step.label, {.look = Look::primary, .icon = step.icon})) step.take(ui);
  }

  void drawPage(Ui& ui, App& app, Rect& column) {
    column.top += 12;
    ui.paragraph(column, status(), sans(17, palette::text), 12);
    if (table_->table() == nullptr) return;

    sheet(ui, column, [&](Rect& inner) { panel_.drawContents(ui, app, inner); });
    column.top += 12;

    if (const std::optional<Setup>& setup = table_->table()->state().waiting) {
      picture_.drawWhole(ui, app, column.cutTop(ui.narrow() ? 130 : 190, 10), setup->battlefield.field);
      ui.paragraph(column, setup->briefing, sans(16, palette::muted), 10);
      ui.paragraph(column, goalsOf(*setup), sans(16, palette::text), 10);
    }
  }

  std::shared_ptr<OpenTable> table_;
  TablePanel panel_;
  MapPicture picture_;
  bool invites_;
};

}  // namespace

std::unique_ptr<Screen> lobbyScreen(std::shared_ptr<OpenTable> table, bool invites) {
  return std::make_unique<LobbyScreen>(std::move(table), invites);
}

}  // namespace mettle::ui
