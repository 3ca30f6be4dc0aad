#include "campaign/company_order.hpp"

#include "campaign/base.hpp"
#include "campaign/events.hpp"
#include "campaign/expedition.hpp"
#include "campaign/road_battle.hpp"
#include "campaign/spoils.hpp"
#include "campaign/steward.hpp"

namespace mettle::campaign {
namespace {

constexpr Refusal senseless{"B34", "The company cannot do that."};

Objection wield(Member& member, brigandine::Item item) {
  const bool carried = std::ranges::contains(gearOf(member.soldier.kit), Gear{item});
  if (!carried || !goesInHand(item)) return Refusal{"B8", "The soldier has no such weapon."};

  member.soldier.kit.wield(item);
  return {};
}

Objection rename(std::string& name, const std::string& wanted) {
  if (wanted.empty()) return Refusal{"B34", "A name cannot be empty."};

  name = wanted;
  return {};
}

Objection fightHere(Company& company, bool byComputer, const Lore& lore) {
  if (const Objection objection = judgeFighting(company)) return objection;
  if (!company.barred()) return Refusal{"B34", "No enemy bars the way."};

  Setup setup = battleHere(company, lore);
  if (byComputer) leaveToComputer(setup, Controller::veteran);
  return beginBattle(company, std::move(setup));
}

Objection makeSortie(Company& company, const Setup& battle) {
  if (company.barred()) return wayIsBarred;
  return battle.facts().force == ForceKind::squad ? beginBattle(company, battle) : senseless;
}

Objection correct(Company& company, const Company& corrected, const Lore& lore) {
  checkCompany(corrected, lore.classes);
  company = corrected;
  return {};
}

/// Whether it names only what there is, and carries what its verb needs.
bool makesSense(const Company& company, const CompanyOrder& order) {
  using enum CompanyVerb;
  if (order.player >= company.squads.size()) return false;
  if (order.isForSoldier() && company.find(order.soldier) == nullptr) return false;

  switch (order.verb) {
    case drill: return order.amount >= 0 && std::cmp_less(order.amount, countOf<brigandine::Stat>);
    case build: return order.amount >= 0 && std::cmp_less(order.amount, countOf<Building>);
    case rollVolunteer:
    case enlist: return order.recruit.has_value();
    case exchange: return company.find(static_cast<std::uint16_t>(order.amount)) != nullptr;
    case sortie: return order.battle.has_value();
    case join: return order.squad.has_value();
    case correct: return order.corrected.has_value();
    default: return true;
  }
}

}  // namespace

Objection carryOut(Company& company, const CompanyOrder& order, const Lore& lore) {
  if (!makesSense(company, order)) return senseless;
  Banner& banner = company.squads[order.player].banner;
  const auto index = static_cast<std::size_t>(order.amount);

  switch (order.verb) {
    case CompanyVerb::seekRecruit: return seekRecruit(company, order.player);
    case CompanyVerb::rollVolunteer: return rollVolunteer(company, order.player, order.recruit->taken, lore);
    case CompanyVerb::enlist: return enlist(company, order.player, *order.recruit, lore);
    case CompanyVerb::fillSquad: return fillSquad(company, order.player, lore);
    case CompanyVerb::rest: return setResting(company, order.player, order.amount != 0);
    case CompanyVerb::raiseBanner:
      if (!order.banner.name.empty()) banner.arms = order.banner.arms;
      return rename(banner.name, order.banner.name);
    case CompanyVerb::assign: return assign(company, order.soldier, order.player, lore);

    case CompanyVerb::bench: return bench(company, order.soldier);
    case CompanyVerb::exchange: return exchange(company, order.soldier, static_cast<std::uint16_t>(order.amount), lore);
    case CompanyVerb::give: return give(company, order.soldier, order.gear, lore);
    case CompanyVerb::handIn: return handIn(company, order.soldier, order.gear, lore);
    case CompanyVerb::wield: return wield(*company.find(order.soldier), order.gear.item);
    case CompanyVerb::rename: return rename(company.find(order.soldier)->soldier.name, order.banner.name);
    case CompanyVerb::cure: return cure(company, order.soldier);
    case CompanyVerb::drill: return drill(company, order.soldier, valuesOf<brigandine::Stat>[index], lore);
    case CompanyVerb::promote: return promote(company, order.soldier, order.amount, lore);

    case CompanyVerb::buyRations: return buyRations(company, order.amount);
    case CompanyVerb::buy: return buy(company, order.gear, order.soldier, lore);
    case CompanyVerb::sell: return sell(company, order.gear);
    case CompanyVerb::build: return build(company, valuesOf<Building>[index]);
    case CompanyVerb::setOut: return setOut(company, index, lore);
    case CompanyVerb::travel: return travel(company, index, lore);
    case CompanyVerb::choose: return choose(company, index, lore);
    case CompanyVerb::takeSpoil: return takeSpoil(company, index, order.soldier, lore);
    case CompanyVerb::turnHome: return turnHome(company, lore);
    case CompanyVerb::fight: return fightHere(company, order.amount != 0, lore);
    case CompanyVerb::sortie: return makeSortie(company, *order.battle);
    case CompanyVerb::settle: return settle(company, lore) ? Objection{} : Refusal{"B34", "No battle is over."};
    case CompanyVerb::join: return join(company, *order.squad, lore);
    case CompanyVerb::leave: return leave(company, order.player);
    case CompanyVerb::correct: return correct(company, *order.corrected, lore);
  }
  std::unreachable();
}

bool isOwnBusiness(const Company& company, const CompanyOrder& order, std::size_t player) {
  const auto isAtHand = [&](int number) {
    const Member* member = company.find(static_cast<std::uint16_t>(number));
    return member != nullptr && (member->player == player || member->duty == Duty::stabled);
  };

  if (order.isForSquad() && order.player != player) return false;
  if (order.isForSoldier() && !isAtHand(order.soldier)) return false;
  if (order.verb == CompanyVerb::exchange) return isAtHand(order.amount);
  if (order.verb == CompanyVerb::buy) return order.soldier == 0 || isAtHand(order.soldier);
  return order.verb <= CompanyVerb::buyRations;
}

}  // namespace mettle::campaign
