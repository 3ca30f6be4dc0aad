// Takes a link, a file or a saved item to the screen that it belongs on.
#include "analysis/scenario_checks.hpp"
#include "core/overloaded.hpp"
#include "remote/link.hpp"
#include "store/backup.hpp"
#include "store/files.hpp"
#include "store/link.hpp"
#include "ui/by_link/receiving.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

void restoreLibrary(Ui& ui, App& app, std::string_view backup) {
  const store::Restored restored = store::restore(app.library, backup);
  const std::string news = concat("Imported ", counted(restored.added, "item"),
                                  restored.present > 0 ? concat("; ", restored.present, " already here") : "", '.');
  restored.problems.empty()
      ? ui.inform(news)
      : ui.alert(concat(news, ' ', restored.problems.size(), " left out, beginning with ", restored.problems[0], '.'));
  app.shelvesChanged();
  app.go(libraryScreen());
}

/// A squad that is sent back to a company that is here goes to that company, to be asked about.
bool takeToCompany(App& app, const store::Document& document) {
  const auto* squad = std::get_if<brigandine::Roster>(&document);
  if (squad == nullptr || !squad->loan) return false;

  for (auto& [key, company] : app.all<campaign::Company>(store::Shelf::campaigns)) {
    if (company.id != squad->loan->company) continue;

    app.go(companyScreen(std::move(company), key, *squad));
    return true;
  }
  return false;
}

/// It gets the editor's checks, since it may have been written by hand.
void openScenario(Ui& ui, App& app, Scenario scenario, const std::string& key) {
  const std::vector<std::string> problems = problemsOnItsBoard(scenario.setup);
  if (!problems.empty())
    ui.alert(concat("This scenario cannot be played yet, so it is open in the editor. ", problems[0]));

  if (!problems.empty() || scenario.draft) {
    app.go(editorScreen(std::move(scenario), key));
    return;
  }
  if (!scenario.setup.briefing.empty()) ui.inform(scenario.setup.briefing);
  startBattle(ui, app, std::move(scenario.setup));
}

void receiveDocument(Ui& ui, App& app, store::Document document) {
  if (auto* turn = std::get_if<store::LinkMove>(&document)) {
    receiveMove(ui, app, std::move(*turn));
    return;
  }
  if (takeToCompany(app, document)) return;

  const std::optional<store::Relative> own = app.library.relativeOf(document);
  if (own && own->kinship != Kinship::same) {
    app.go(copiesScreen(app, std::move(document), *own));
    return;
  }

  std::string key = own ? own->key : "";
  if (!own) app.save(ui, key, document);
  openDocument(ui, app, app.library.open(key), key);
}

}  // namespace

void refuseToOpen(Ui& ui, std::string_view why) {
  ui.alert(concat("That cannot be opened: ", why, ". Nothing saved here was changed."));
}

void startBattle(Ui& ui, App& app, Setup setup) {
  const auto failure = failureOf([&] {
    setup = namedApart(std::move(setup));
    const bool byLink = setup.hasGuest();
    app.go(battleScreen(
        byLink ? remote::hosted(std::move(setup), App::newKey()) : Match(std::move(setup), app.newSeed()), ""));
  });
  if (failure) ui.alert(concat("This battle cannot be fought: ", *failure, '.'));
}

void openDocument(Ui& ui, App& app, store::Document document, const std::string& key) {
  std::visit(Overloaded{
                 [&](Record&& record) { app.go(battleScreen(remote::matchOf(std::move(record)), key)); },
                 [&](Scenario&& scenario) { openScenario(ui, app, std::move(scenario), key); },
                 [&](campaign::Company&& company) { app.go(companyScreen(std::move(company), key)); },
                 [&](bravado::Army&& army) { app.go(armyBuilder(std::move(army), key)); },
                 [&](const bravado::Era& era) { app.go(armyBuilder(newArmy(app, era), "")); },
                 [&](const brigandine::Class&) { app.go(bestiaryScreen()); },
                 [&](brigandine::Roster&& roster) { app.go(squadBuilder(std::move(roster), key)); },
                 [&](store::LinkMove&& turn) { receiveMove(ui, app, std::move(turn)); },
             },
             std::move(document));
}

void openItem(Ui& ui, App& app, const std::string& key) {
  const auto failure = failureOf([&] { openDocument(ui, app, app.library.open(key), key); });
  if (failure) refuseToOpen(ui, *failure);
}

void receive(Ui& ui, App& app, std::string linkOrFile) {
  ui.dismissNotice();
  ui.animate();

  const auto failure = failureOf([&] {
    const std::string linkOrJson = store::decoded(std::move(linkOrFile));
    if (store::isBackup(linkOrJson)) {
      restoreLibrary(ui, app, linkOrJson);
    } else {
      receiveDocument(ui, app, store::fromText(linkOrJson));
    }
  });
  if (failure) refuseToOpen(ui, *failure);
}

}  // namespace mettle::ui
