// Takes a link, a file or a saved item to the screen that it belongs on.
#include "core/overloaded.hpp"
#include "store/backup.hpp"
#include "store/link.hpp"
#include "ui/post/letters.hpp"
#include "ui/screens.hpp"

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

/// A copy of a company that is here already, or a squad sent back to one, goes to that company to be asked about.
bool takeToCompany(App& app, const store::Document& document) {
  const auto* other = std::get_if<campaign::Company>(&document);
  const auto* squad = std::get_if<brigandine::Roster>(&document);
  if ((other == nullptr && (squad == nullptr || !squad->loan)) ||
      (other != nullptr && !app.library.find(document).empty()))
    return false;
  for (auto& [key, company] : app.all<campaign::Company>(store::Shelf::campaigns)) {
    if (company.id != (other != nullptr ? other->id : squad->loan->company)) continue;
    app.go(companyScreen(std::move(company), key, document));
    return true;
  }
  return false;
}

}  // namespace

void refuseToOpen(Ui& ui, std::string_view why) {
  ui.alert(concat("That cannot be opened: ", why, ". Nothing saved here was changed."));
}

void startBattle(Ui& ui, App& app, Setup setup) {
  const auto failure = failureOf([&] {
    const bool byLink = setup.hasGuest();
    app.go(battleScreen(
        byLink ? Match::hosted(std::move(setup), App::newKey()) : Match(std::move(setup), app.newSeed()), ""));
  });
  if (failure) ui.alert(concat("This battle cannot be fought: ", *failure, '.'));
}

void openDocument(Ui& ui, App& app, store::Document document, const std::string& key) {
  std::visit(Overloaded{
                 [&](Record&& record) { app.go(battleScreen(Match(std::move(record)), key)); },
                 [&](Scenario&& scenario) {
                   if (scenario.draft) {
                     app.go(editorScreen(std::move(scenario), key));
                     return;
                   }
                   if (!scenario.briefing.empty()) ui.inform(scenario.briefing);
                   startBattle(ui, app, std::move(scenario.setup));
                 },
                 [&](campaign::Company&& company) { app.go(companyScreen(std::move(company), key)); },
                 [&](bravado::Army&& army) { app.go(armyBuilder(std::move(army), key)); },
                 [&](const bravado::Era& era) { app.go(newArmyBuilder(app, era)); },
                 [&](const brigandine::Class&) { app.go(bestiaryScreen(false)); },
                 [&](brigandine::Roster&& roster) { app.go(squadBuilder(std::move(roster), key)); },
                 [&](store::Turn&& turn) { receiveMove(ui, app, std::move(turn)); },
             },
             std::move(document));
}

void openItem(Ui& ui, App& app, const std::string& key) {
  const auto failure = failureOf([&] { openDocument(ui, app, app.library.open(key), key); });
  if (failure) refuseToOpen(ui, *failure);
}

void receive(Ui& ui, App& app, std::string_view linkOrJson) {
  ui.dismissNotice();
  ui.animate();
  const auto failure = failureOf([&] {
    if (store::isBackup(linkOrJson)) {
      restoreLibrary(ui, app, linkOrJson);
      return;
    }
    store::Document document = store::fromText(linkOrJson);
    if (takeToCompany(app, document)) return;
    const std::string key = std::holds_alternative<store::Turn>(document) ? "" : app.keep(ui, document);
    openDocument(ui, app, std::move(document), key);
  });
  if (failure) refuseToOpen(ui, *failure);
}

}  // namespace mettle::ui
