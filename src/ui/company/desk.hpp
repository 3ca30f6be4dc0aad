#pragma once

#include "campaign/company.hpp"
#include "store/content.hpp"
#include "ui/app.hpp"

namespace mettle::ui {

/// A company that is open. Every change is saved at once.
struct CompanyDesk {
  campaign::Company company;
  std::string key;
  campaign::Lore lore = store::shippedLore();
  void save(Ui& ui, App& app) { app.revise(ui, key, company); }
  /// For what came of trying a change: saves it, or says why it was refused. Returns whether it was made.
  bool did(Ui& ui, App& app, const Verdict& verdict) {
    verdict ? ui.alert(*verdict) : void(save(ui, app));
    return !verdict;
  }
  const brigandine::Class& classOf(const campaign::Member& member) const {
    return classNamed(lore.classes, member.soldier.classId);
  }
};

/// "Day 12 · The Orc Hills"
std::string standingOf(const campaign::Company& company);

/// Goes to the company's battle.
void joinBattle(App& app, const CompanyDesk& desk);
/// For `App::visit`: the company against any scenario, or any monsters.
std::unique_ptr<Screen> sortieScreen(App& app, const CompanyDesk& desk);

}  // namespace mettle::ui
