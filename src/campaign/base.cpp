#include "campaign/base.hpp"

#include "campaign/muster.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

Objection judgeSpending(const Company& company, int price) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (!company.atBase()) return Refusal{"B40", "That is done at the base."};
  return price > company.coin ? Refusal{"B40", "The company has not the coin for that."} : Objection{};
}

std::vector<Gear> gearPriced(int cheapest, int dearest) {
  std::vector<Gear> all = everyKindOfGear();
  std::erase_if(all, [&](Gear gear) { return priceOf(gear) < cheapest || priceOf(gear) > dearest; });
  return all;
}

}  // namespace

const Member* whoGainsBy(const Company& company, Gear gear, const Lore& lore) {
  const Member* best = nullptr;
  int mostPoints = 0;
  for (const Member& member : company.members) {
    if (!company.fights(member)) continue;

    const Class& kind = classOf(member.soldier, lore.classes);
    if (kind.points > mostPoints && fittingOf(member.soldier, kind, gear, company.atBase()).isGain)
      std::tie(best, mostPoints) = std::pair(&member, kind.points);
  }
  return best;
}

Gear wantedGear(const Company& company, int cheapest, int dearest, Random& random, const Lore& lore) {
  const std::vector<Gear> all = gearPriced(cheapest, dearest);
  Gear gear = random.pick(all);
  for (int tries = 0; tries < 40 && whoGainsBy(company, gear, lore) == nullptr; ++tries) gear = random.pick(all);
  return gear;
}

std::vector<Gear> marketStock(const Company& company) {
  Random random(company.id + 1U, company.expeditions);
  std::vector<Gear> stock;
  const auto offer = [&](int count, std::vector<Gear> wares) {
    for (const Gear& gear : stock) std::erase(wares, gear);
    for (int taken = 0; taken < count; ++taken) std::erase(wares, stock.emplace_back(random.pick(wares)));
  };

  // Most weapons differ only man to man, so half of the stock is what any squad has a use for.
  using enum Item;
  const Gear plate{.armour = Armour::plate};
  offer(4, {{shield}, {crossbow}, {compositeBow}, {longsword}, {.armour = Armour::brigandine}, plate, {.horse = true}});
  offer(4, gearPriced(8, 40));
  if (company.has(Building::smithy)) offer(2, {plate, {.armour = Armour::suitOfPlate}, {magicSword}});

  for (const Gear& gear : company.bought) {
    if (const auto sold = std::ranges::find(stock, gear); sold != stock.end()) stock.erase(sold);
  }
  return stock;
}

Objection buy(Company& company, Gear gear, std::uint16_t number, const Lore& lore) {
  if (!std::ranges::contains(marketStock(company), gear)) return Refusal{"B40", "The market does not have that."};
  if (const Objection objection = judgeSpending(company, priceOf(gear))) return objection;
  if (const Objection objection = acquire(company, gear, number, lore)) return objection;

  company.bought.push_back(gear);
  adjust(company.coin, -priceOf(gear));
  return {};
}

Objection judgeSale(const Company& company, Gear gear) {
  if (const Objection objection = judgeSpending(company, 0)) return objection;
  if (!std::ranges::contains(company.armoury, gear)) return Refusal{"B9", "That is not in the armoury."};
  if (!std::ranges::contains(company.saleable, gear))
    return Refusal{"B40", "That was issued to a recruit. The market takes only what the company has bought or won."};
  return {};
}

Objection sell(Company& company, Gear gear) {
  if (const Objection objection = judgeSale(company, gear)) return objection;

  company.armoury.erase(std::ranges::find(company.armoury, gear));
  company.saleable.erase(std::ranges::find(company.saleable, gear));
  adjust(company.coin, resaleOf(gear));
  return {};
}

int priceOf(Building building) { return entryFor(building, std::array{50, 60, 90, 110}); }

Objection judgeBuilding(const Company& company, Building building) {
  if (company.has(building)) return Refusal{"B40", "That is built already."};
  return judgeSpending(company, priceOf(building));
}

Objection build(Company& company, Building building) {
  if (const Objection objection = judgeBuilding(company, building)) return objection;

  company.buildings.push_back(building);
  adjust(company.coin, -priceOf(building));
  return {};
}

Objection judgeCure(const Company& company, std::uint16_t number) {
  const Member* member = company.find(number);
  if (const Objection objection = judgeAtHand(company, member)) return objection;
  if (!company.has(Building::surgery)) return Refusal{"B40", "The base has no surgery yet."};
  if (member->wounds.empty()) return Refusal{"B41", "This soldier has no lasting wound."};
  return judgeSpending(company, surgeonsFee);
}

Objection cure(Company& company, std::uint16_t number) {
  if (const Objection objection = judgeCure(company, number)) return objection;

  Member& member = *company.find(number);
  company.note(member, formatted("was cured of {}", nameOfWound(member.wounds.back())));
  mend(member);
  adjust(company.coin, -surgeonsFee);
  return {};
}

int priceOfDrill(Die die) { return 15 * std::max(2, sides(die) - 2); }

Objection judgeDrill(const Company& company, std::uint16_t number, Stat stat, const Lore& lore) {
  const Member* member = company.find(number);
  if (const Objection objection = judgeAtHand(company, member)) return objection;
  if (!company.has(Building::drillYard)) return Refusal{"B40", "The base has no drill yard yet."};
  if (!canLearn(*member, stat, lore))
    return Refusal{"B40", "Drill takes a stat as far as d8, and a peasant's nowhere."};
  return judgeSpending(company, priceOfDrill(member->soldier.die(stat)));
}

Objection drill(Company& company, std::uint16_t number, Stat stat, const Lore& lore) {
  if (const Objection objection = judgeDrill(company, number, stat, lore)) return objection;

  Member& member = *company.find(number);
  adjust(company.coin, -priceOfDrill(member.soldier.die(stat)));
  learn(member, stat);
  return {};
}

}  // namespace mettle::campaign
