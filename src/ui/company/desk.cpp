#include "ui/company/desk.hpp"

#include "campaign/muster.hpp"
#include "core/changes.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

bool CompanyDesk::order(Ui& ui, App& app, const campaign::CompanyOrder& given) {
  if (table) {
    followed_.reset();
    return table->did(table->device().submit(given));
  }

  if (const Objection objection = carryOut(company, given, lore)) {
    ui.alert(objection);
    return false;
  }
  app.revise(ui, key, company);
  return true;
}

void CompanyDesk::correct(Ui& ui, App& app) {
  if (!table) {
    app.revise(ui, key, company);
    return;
  }

  order(ui, app, {.verb = campaign::CompanyVerb::correct, .corrected = company});
}

/// Reading the news does not make this copy any newer.
void CompanyDesk::readNews(Ui& ui, App& app) {
  if (table) {
    table->companyNews.drop();
    table->companyNews.showIn(company);
  } else {
    company.forgetNews();
    app.save(ui, key, company);
  }
  ui.animate();
}

void CompanyDesk::followTable() {
  if (!table || !changes(followed_, std::optional(table->device().replica().version()))) return;

  campaign::Company now = *table->table()->state().company;
  table->companyNews.follow(now);

  // What an order's dice will be is not known until the table has thrown them.
  for (const remote::Deed& deed : table->device().replica().asked()) {
    const auto* asked = std::get_if<campaign::CompanyOrder>(&deed);
    campaign::Company after = now;
    const bool done = asked != nullptr && !failureOf([&] { require(!carryOut(after, *asked, lore), "it is refused"); });
    if (done && after.diceThrown == now.diceThrown) now = std::move(after);
  }

  company = std::move(now);
  table->companyNews.showIn(company);
}

std::optional<std::size_t> CompanyDesk::ownSquad() const {
  if (!table) return 0;

  const std::vector<remote::Place>& places = table->table()->state().places;
  const remote::MemberId self = table->device().self();
  const auto own = std::ranges::find(places, self, &remote::Place::holder);
  if (self == nobody || own == places.end()) return std::nullopt;

  // While an order to remove a player is on its way, the company has fewer squads than the table has places.
  const auto squad = static_cast<std::size_t>(own - places.begin());
  if (squad >= company.squads.size()) return std::nullopt;
  return squad;
}

std::optional<std::size_t> CompanyDesk::squadToFill() const {
  for (std::size_t squad = 0; !table && squad < company.squads.size(); ++squad) {
    if (unfilledPoints(company, squad, lore) > 0) return squad;
  }
  return ownSquad();
}

void joinBattle(App& app, const CompanyDesk& desk) {
  if (desk.table) {
    goToTable(app, desk.table);
    return;
  }

  const auto kept = std::make_shared<CompanyDesk>(desk);
  const auto save = [kept](Ui& ui, App& shared, const Record& record) {
    kept->company.battle = record;
    shared.revise(ui, kept->key, kept->company);
  };
  const auto leave = [kept](App& shared) { shared.go(companyScreen(kept->company, kept->key)); };

  app.go(battleScreen(Match(*desk.company.battle),
                      {.save = save, .leave = leave, .wayBack = "Back to the company", .isCompanys = true}));
}

}  // namespace mettle::ui
