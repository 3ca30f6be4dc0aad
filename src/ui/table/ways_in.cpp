#include "ui/table/ways_in.hpp"

#include "store/copies.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

/// A company may be in the library already, from another table or from before this one, and have gone further.
void openLaterCopy(Ui& ui, App& app, const store::Relative& held, const std::string& tablesKey) {
  openItem(ui, app, held.key);
  // While that copy is only in memory, the table is all that a reload would find.
  if (app.library.isHeld(held.key)) return;

  app.library.discard(tablesKey, App::clock());
  if (held.kinship == Kinship::older)
    ui.inform("That table has closed. Here is your later copy of its company, and the table is in the library's bin.");
}

void replaceClosedTable(Ui& ui, App& app, const live::SharedTable& table, const std::string& tablesKey) {
  store::Document document = live::atOneScreen(table, 0);
  const std::optional<store::Relative> held = app.library.relativeOf(document);
  if (held && (held->kinship == Kinship::older || held->kinship == Kinship::same)) {
    openLaterCopy(ui, app, *held, tablesKey);
    return;
  }

  std::string key;
  if (held && held->kinship == Kinship::newer) {
    key = held->key;
    document = store::replacedBy(app.library.open(key), std::move(document));
    app.replace(ui, key, document);
  } else {
    app.save(ui, key, document);
  }
  if (!app.library.isHeld(key)) app.library.erase(tablesKey);

  openDocument(ui, app, std::move(document), key);
  if (held && held->kinship == Kinship::diverged)
    ui.inform("The table has closed. You had a different copy of this company, so the library has both.");
  if (table.holdsPluck())
    ui.inform("Each player's pluck was secret to his own device, so it has been rolled again, less what he had spent.");
}

class SupersededScreen final : public Screen {
 public:
  explicit SupersededScreen(const OpenTable& table)
      : title_(table.device().replica().invitation().title),
        key_(table.key()),
        laterSitting_(table.device().courier().laterSitting().value_or(0)) {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, title_, "A live table").pressed) app.go(homeScreen());

    Rect column = screen.inset(marginOf(screen, 520), 24);
    sheet(ui, column, [&](Rect& inner) {
      ui.paragraph(inner, "Your seat has been opened in another window, so this one has stood up. Nothing is lost.",
                   sans(17, palette::ink), 12);
      if (button(ui, inner.cutTop(mainButtonHeight), "Play here instead", {.look = Look::primary})) sitAgain(ui, app);
    });
  }

 private:
  void sitAgain(Ui& ui, App& app) const {
    tryToOpen(ui, [&] {
      auto saved = std::get<remote::SavedTable>(app.library.open(key_));
      saved.sitting = std::max(saved.sitting, laterSitting_);
      reopenTable(ui, app, std::move(saved), key_);
    });
  }

  std::string title_;
  std::string key_;
  std::uint32_t laterSitting_;
};

}  // namespace

void goToTable(App& app, const std::shared_ptr<OpenTable>& table) {
  const live::SharedTable* shared = table->table();
  if (shared == nullptr || shared->state().waiting) {
    app.go(lobbyScreen(table));
    return;
  }
  if (shared->state().company && !shared->inBattle()) {
    app.go(companyScreen(table));
    return;
  }

  Keeper keeper{.table = table};
  if (shared->state().company) {
    keeper.leave = [table](App& own) { own.go(companyScreen(table)); };
    keeper.wayBack = "Back to the company";
    keeper.isCompanys = true;
  }
  app.go(battleScreen(*shared->match(), std::move(keeper)));
}

void reopenTable(Ui& ui, App& app, remote::SavedTable saved, const std::string& key) {
  if (saved.state && saved.state->closed) {
    replaceClosedTable(ui, app, live::SharedTable(std::move(*saved.state)), key);
    return;
  }
  goToTable(app, OpenTable::open(ui, app, std::move(saved), key));
}

void receiveInvitation(Ui& ui, App& app, remote::Invitation invitation) {
  const auto isOpenHere = [&] {
    const std::shared_ptr<OpenTable> open = app.table.lock();
    return open && open->device().replica().invitation().id() == invitation.id();
  };

  const std::vector<std::string> binned = app.library.binnedKeysOf(invitation);
  if (app.library.keysOf(invitation).empty() && !binned.empty()) {
    app.putBack(ui, binned[0]);
    ui.inform("You had deleted this table, and it has been put back from the bin.");
  }

  const std::vector<std::string> keys = app.library.keysOf(invitation);
  if (keys.empty() || !invitation.notes.empty()) live::checkVersion(invitation);
  if (keys.empty()) {
    app.go(joiningScreen(app, std::move(invitation)));
    return;
  }

  if (!isOpenHere()) openItem(ui, app, keys[0]);
  if (!isOpenHere() || invitation.notes.empty()) return;

  const std::shared_ptr<OpenTable> table = app.table.lock();
  const live::Replica& replica = table->device().replica();
  const std::uint32_t before = replica.version();
  table->device().courier().take(invitation.notes);
  table->work();

  if (replica.version() == before && !table->device().isStopped()) ui.inform("That link brought nothing new.");
}

bool isAtTable(App& app, std::uint32_t company) {
  return std::ranges::any_of(app.all<remote::SavedTable>(store::Shelf::tables), [&](const auto& item) {
    const std::optional<remote::TableState>& state = item.second.state;
    return state && state->company && state->company->id == company;
  });
}

void explainSquadAtTable(Ui& ui) {
  ui.alert(
      "This squad's company is at a live table, so its changes are not taken in. Make them at the table, or open the "
      "link again once that has closed.");
}

void playAtOneScreen(Ui& ui, App& app, OpenTable& table) {
  if (table.table()->state().closed) {
    leaveClosedTable(ui, app, table);
    return;
  }

  store::Document document = live::atOneScreen(*table.table(), app.newSeed());
  std::string key;
  app.save(ui, key, document);
  openDocument(ui, app, std::move(document), key);
  ui.inform(
      "This is a copy for one screen, with new dice and any pluck rolled again. The table itself is still in your "
      "library.");
}

void leaveClosedTable(Ui& ui, App& app, OpenTable& table) {
  table.leave();
  replaceClosedTable(ui, app, *table.table(), table.key());
}

std::unique_ptr<Screen> supersededScreen(const OpenTable& table) { return std::make_unique<SupersededScreen>(table); }

}  // namespace mettle::ui
