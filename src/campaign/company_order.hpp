// Everything that players can do with a company, as a value that can be judged, sent and played again.
#pragma once

#include "campaign/muster.hpp"

namespace mettle::campaign {

enum class CompanyVerb : std::uint8_t {
  // For one player's squad.
  seekRecruit,
  rollVolunteer,  ///< As `recruit` takes his dice.
  enlist,
  fillSquad,
  rest,  ///< `amount` is 1 to sit the week out.
  raiseBanner,
  assign,  ///< `soldier` serves with `player`.
  // For one soldier.
  bench,
  exchange,  ///< With the soldier whose number is `amount`.
  give,
  handIn,
  wield,
  rename,
  cure,
  drill,    ///< `amount` is the stat.
  promote,  ///< `amount` is the men.
  // For the whole company.
  buyRations,
  buy,  ///< For `soldier`, or with 0 for the armoury.
  sell,
  build,
  setOut,  ///< `amount` is the contract.
  travel,  ///< `amount` is the stop.
  choose,
  takeSpoil,  ///< `soldier` is as for `buy`.
  turnHome,
  fight,   ///< Whoever bars the way. `amount` is 1 to leave it to the computer.
  sortie,  ///< Any other `battle`.
  settle,
  join,
  leave,
  correct,  ///< The referee's word: the company becomes `corrected`.
};
constexpr std::string_view namesOf(CompanyVerb) {
  return "seek-recruit roll-volunteer enlist fill-squad rest raise-banner assign bench exchange give hand-in wield "
         "rename "
         "cure drill promote buy-rations buy sell build set-out travel choose take-spoil turn-home fight sortie settle "
         "join leave correct";
}

struct CompanyOrder {
  CompanyVerb verb{};
  std::uint8_t player = 0;
  std::uint16_t soldier = 0;
  int amount = 0;
  Gear gear;
  /// A soldier's new name, or a squad's with its arms.
  Banner banner;
  std::optional<Recruit> recruit;
  std::optional<brigandine::Roster> squad;
  std::optional<Setup> battle;
  std::optional<Company> corrected;

  bool isForSquad() const { return verb <= CompanyVerb::assign; }
  bool isForSoldier() const { return verb >= CompanyVerb::assign && verb <= CompanyVerb::promote; }
};

inline CompanyOrder orderFor(std::size_t player, CompanyVerb verb, int amount = 0) {
  return {.verb = verb, .player = static_cast<std::uint8_t>(player), .amount = amount};
}

/// It changes nothing if it refuses. Throws BadInput if a roster, battle or company in the order does not hold
/// together.
Objection carryOut(Company& company, const CompanyOrder& order, const Lore& lore);

/// Whether the order is this player's own business: his squad's, his soldiers' or the stable's, or the shopping.
bool isOwnBusiness(const Company& company, const CompanyOrder& order, std::size_t player);

}  // namespace mettle::campaign
