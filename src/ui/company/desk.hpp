#pragma once

#include "campaign/company_order.hpp"
#include "content/shipped.hpp"
#include "ui/shell/open_table.hpp"

namespace mettle::ui {

/// A company that is open. Every change is saved at once, or at a live table goes into its record.
class CompanyDesk {
 public:
  CompanyDesk(campaign::Company opened, std::string savedAs) : company(std::move(opened)), key(std::move(savedAs)) {}
  explicit CompanyDesk(std::shared_ptr<OpenTable> at) : table(std::move(at)) { followTable(); }

  /// Carries out an order, or says why not. Returns whether it was allowed. At a table the company changes only when it
  /// is next followed.
  bool order(Ui& ui, App& app, const campaign::CompanyOrder& given);
  /// Keeps what the referee has changed in the company by hand.
  void correct(Ui& ui, App& app);
  void readNews(Ui& ui, App& app);

  /// Brings the company up to date with its table, if it has one, and with this device's orders that are on their way.
  void followTable();
  /// Whether the player here decides for the whole company.
  bool leads() const { return !table || table->device().isHost(); }
  /// The first squad that is his to run.
  std::optional<std::size_t> ownSquad() const;
  /// The first of his that has places to fill, or else that one.
  std::optional<std::size_t> squadToFill() const;

  const brigandine::Class& classOf(const campaign::Member& member) const {
    return brigandine::classOf(member.soldier, lore.classes);
  }

  campaign::Company company;
  std::string key;
  std::shared_ptr<OpenTable> table;
  campaign::Lore lore = content::shippedLore();

 private:
  /// The table's version when it was last followed.
  std::optional<std::uint32_t> followed_;
};

/// Goes to the company's battle.
void joinBattle(App& app, const CompanyDesk& desk);
/// For `App::visit`: the company against any scenario, or any monsters.
std::unique_ptr<Screen> sortieScreen(App& app, const CompanyDesk& desk);

}  // namespace mettle::ui
