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
#include "ui/table/ways_in.hpp"

namespace mettle::ui {
namespace {

std::string newsOfImport(const store::Restored& restored) {
  const std::string added = counted(restored.added, "item");
  if (restored.present > 0) return formatted("Imported {}; {} already here.", added, restored.present);
  return formatted("Imported {}.", added);
}

void restoreLibrary(Ui& ui, App& app, std::string_view backup) {
  const store::Restored restored = store::restore(app.library, backup);

  const std::string news = newsOfImport(restored);
  const auto& problems = restored.problems;
  if (problems.empty()) {
    ui.inform(news);
  } else {
    ui.alert(formatted("{} {} left out, beginning with {}.", news, problems.size(), problems[0]));
  }

  app.shelvesChanged();
  app.go(libraryScreen());
}

/// A squad that is sent back to a company that is here goes to that company, to be asked about.
bool takeToCompany(Ui& ui, App& app, const store::Document& document) {
  const auto* squad = std::get_if<brigandine::Roster>(&document);
  if (squad == nullptr || !squad->loan) return false;

  for (auto& [key, company] : app.all<campaign::Company>(store::Shelf::campaigns)) {
    if (company.id != squad->loan->company) continue;

    app.go(companyScreen(std::move(company), key, *squad));
    return true;
  }

  if (isAtTable(app, squad->loan->company)) explainSquadAtTable(ui);
  return false;
}

/// An export of a seat that is here already opens the one that is here, which will catch up by itself.
bool takeToOwnSeat(Ui& ui, App& app, const store::Document& document) {
  const auto* arrival = std::get_if<remote::SavedTable>(&document);
  if (arrival == nullptr) return false;

  for (const auto& [key, table] : app.all<remote::SavedTable>(store::Shelf::tables)) {
    if (table.secret != arrival->secret) continue;

    receiveInvitation(ui, app, table.invitation);
    return true;
  }
  return false;
}

/// It gets the editor's checks, since it may have been written by hand.
void openScenario(Ui& ui, App& app, Scenario scenario, const std::string& key) {
  const std::vector<std::string> problems = problemsOnItsBoard(scenario.setup);
  if (!problems.empty())
    ui.alert(formatted("This scenario cannot be played yet, so it is open in the editor. {}", problems[0]));

  if (!problems.empty() || scenario.draft) {
    app.go(editorScreen(std::move(scenario), key));
    return;
  }

  if (!scenario.setup.briefing.empty()) ui.inform(scenario.setup.briefing);
  startBattle(ui, app, std::move(scenario.setup));
}

void receiveDocument(Ui& ui, App& app, store::Document document) {
  if (auto* linkMove = std::get_if<store::LinkMove>(&document)) {
    receiveMove(ui, app, std::move(*linkMove));
    return;
  }
  if (auto* invitation = std::get_if<remote::Invitation>(&document)) {
    receiveInvitation(ui, app, std::move(*invitation));
    return;
  }
  if (takeToOwnSeat(ui, app, document) || takeToCompany(ui, app, document)) return;

  const std::optional<store::Relative> own = app.library.relativeOf(document);
  if (own && own->kinship != Kinship::same) {
    app.go(copiesScreen(app, std::move(document), *own));
    return;
  }

  std::string key;
  if (own) {
    key = own->key;
    document = app.library.open(key);
  } else {
    app.save(ui, key, document);
  }
  openDocument(ui, app, std::move(document), key);
}

/// Gives nothing for a whole library, which is restored there and then.
std::optional<store::Document> readArrival(Ui& ui, App& app, std::string linkOrFile) {
  ui.dismissNotice();
  ui.animate();

  const std::string linkOrJson = store::decoded(std::move(linkOrFile));
  if (!store::isBackup(linkOrJson)) return store::fromText(linkOrJson);

  restoreLibrary(ui, app, linkOrJson);
  return std::nullopt;
}

Match newMatch(App& app, Setup setup) {
  if (setup.has(Controller::guest)) return remote::hosted(std::move(setup), live::newSecret());
  return {std::move(setup), app.newSeed()};
}

}  // namespace

void refuseToOpen(Ui& ui, std::string_view why) {
  ui.alert(formatted("That cannot be opened: {}. Nothing saved here was changed.", why));
}

bool tryToOpen(Ui& ui, const std::function<void()>& attempt) {
  const auto failure = failureOf(attempt);
  if (failure) refuseToOpen(ui, *failure);
  return !failure;
}

void startBattle(Ui& ui, App& app, Setup setup) {
  const auto failure = failureOf([&] {
    if (setup.has(Controller::remote)) {
      setup = namedApart(std::move(setup));
      const live::SharedTable playable(setup, {});
      app.visit(hostingScreen(app, std::move(setup)));
      return;
    }

    Match match = newMatch(app, namedApart(std::move(setup)));
    app.go(battleScreen(std::move(match), ""));
  });

  if (failure) ui.alert(formatted("This battle cannot be fought: {}.", *failure));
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
                 [&](store::LinkMove&& linkMove) { receiveMove(ui, app, std::move(linkMove)); },
                 [&](remote::SavedTable&& table) { reopenTable(ui, app, std::move(table), key); },
                 [&](remote::Invitation&& invitation) { receiveInvitation(ui, app, std::move(invitation)); },
             },
             std::move(document));
}

void openItem(Ui& ui, App& app, const std::string& key) {
  tryToOpen(ui, [&] { openDocument(ui, app, app.library.open(key), key); });
}

bool receive(Ui& ui, App& app, std::string linkOrFile) {
  return tryToOpen(ui, [&] {
    if (auto document = readArrival(ui, app, std::move(linkOrFile))) receiveDocument(ui, app, std::move(*document));
  });
}

void receiveAfterFrame(Ui& ui, App& app, std::string linkOrFile) {
  struct Arrival {
    std::string text;
    std::optional<store::Document> document;
  };
  const auto arrival = std::make_shared<Arrival>(std::move(linkOrFile));

  ui.afterFrame([&ui, &app, arrival] {
    tryToOpen(ui, [&] { arrival->document = readArrival(ui, app, std::move(arrival->text)); });
  });
  ui.afterFrame([&ui, &app, arrival] {
    if (arrival->document) tryToOpen(ui, [&] { receiveDocument(ui, app, std::move(*arrival->document)); });
  });
}

}  // namespace mettle::ui
