#pragma once

#include "campaign/company.hpp"
#include "content/shipped.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// A company that is open. Every change is saved at once.
struct CompanyDesk {
  campaign::Company company;
  std::string key;
  campaign::Lore lore = content::shippedLore();

  void save(Ui& ui, App& app) { app.revise(ui, key, company); }

  /// For what came of trying a change: saves it, or says why it was refused. Returns whether it was made.
  bool did(Ui& ui, App& app, const Objection& objection) {
    if (objection) {
      ui.alert(*objection);
      return false;
    }

    save(ui, app);
    return true;
  }

  const brigandine::Class& classOf(const campaign::Member& member) const {
    return classNamed(lore.classes, member.soldier.classId);
  }
};

/// Goes to the company's battle.
void joinBattle(App& app, const CompanyDesk& desk);
/// For `App::visit`: the company against any scenario, or any monsters.
std::unique_ptr<Screen> sortieScreen(App& app, const CompanyDesk& desk);

}  // namespace mettle::ui
