#include "campaign/events.hpp"

#include "campaign/expedition.hpp"
#include "campaign/muster.hpp"
#include "core/dice_source.hpp"
#include "games/brigandine/checks.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

const RoadEvent* eventNamed(std::string_view id, const Lore& lore) {
  const auto found = std::ranges::find(lore.events, id, &RoadEvent::id);
  return found == lore.events.end() ? nullptr : &*found;
}

/// Events are about one person, and not a unit or a dog.
bool canStar(const Company& company, const Member& member) {
  return company.fights(member) && member.soldier.men == 1 && member.soldier.classId != "dog";
}

bool startSequel(Company& company, Whereabouts where, const Lore& lore) {
  const auto isDue = [&](const Happening& sequel) {
    const RoadEvent* event = eventNamed(sequel.event, lore);
    const Member* subject = company.find(sequel.soldier);
    return event != nullptr && event->where == where && company.day >= sequel.day && subject != nullptr &&
           canStar(company, *subject);
  };
  const auto due = std::ranges::find_if(company.sequels, isDue);
  if (due == company.sequels.end()) return false;

  company.expedition->happening = *due;
  company.sequels.erase(due);
  return true;
}

template <class Item>
void remember(std::vector<Item>& list, Item item) {
  if (list.size() >= maxEventsKept) list.erase(list.begin());
  list.push_back(std::move(item));
}

Throw diceOf(const Member& roller, Stat stat, const Lore& lore) {
  return checkDiceOf(roller.soldier, classOf(roller.soldier, lore.classes), stat);
}

/// B38. Returns whether it was passed.
bool makeCheck(Company& company, const EventChoice& choice, const Member& roller, const Lore& lore) {
  const auto roll = [&](Throw dice) { return total(throwDice(dice, company.seed, company.diceThrown)); };
  if (choice.stat) {
    const int other = roll({choice.against, 1, true});
    const int own = roll(diceOf(roller, *choice.stat, lore));
    const auto throwOf = [](int score, Die die) {
      return score > sides(die) ? formatted("{}, which exploded", nameOf(die)) : std::string(nameOf(die));
    };
    company.tell(formatted("{} rolled {} on {} {}, against {} on a {}.", roller.soldier.name, own, nameOf(*choice.stat),
                           throwOf(own, roller.soldier.die(*choice.stat)), other, throwOf(other, choice.against)));
    return own > other;
  }
  if (choice.hits == 0) return true;

  const int thrown = roll(twoD6);
  company.tell(formatted("We rolled {} on 2d6, and needed {}.", thrown, skillNeed(choice.figures, choice.hits)));
  return skillHits(thrown, choice.figures) >= choice.hits;
}

bool hasHitToSpare(const Member& member, const Lore& lore) {
  const Soldier& soldier = member.soldier;
  return soldier.wear.damage + 1 < classOf(soldier, lore.classes).ranks[soldier.rank - 1U].def;
}

void befallSoldier(Company& company, Member& roller, const Upshot& upshot, const EventChoice& choice,
                   const Lore& lore) {
  Wear& wear = roller.soldier.wear;
  const bool takesHit = upshot.hurt && hasHitToSpare(roller, lore);
  if (takesHit) ++wear.damage;
  wear.weary = wear.weary || upshot.weary || (upshot.hurt && !takesHit);

  if (upshot.learns && canLearn(roller, *choice.stat, lore)) learn(roller, *choice.stat);
  if (gainExperience(roller, upshot.experience, lore))
    company.tell(formatted("{} rises to rank {}.", roller.soldier.name, roller.soldier.rank));
  giveByname(company, roller, upshot.byname);
}

void befallCompany(Company& company, const Upshot& upshot, const Lore& lore) {
  adjust(company.coin, upshot.coin);
  adjust(company.rations, upshot.rations);
  if (upshot.days > 0 && !passDays(company, upshot.days)) company.tell(hungerNews);
  if (upshot.surprises != Omen::none) company.expedition->omen = upshot.surprises;
  if (upshot.gear) company.stow(*upshot.gear);

  for (Member& member : company.members) {
    if (!company.fights(member)) continue;
    if (upshot.heals) heal(member);
    if (upshot.mends) mend(member);
    if (upshot.refills) member.soldier.wear.spent.clear();
  }

  if (upshot.joins.empty() || company.members.size() >= maxMembers || company.lastNumber == UINT16_MAX) return;
  Random random = company.chance();
  const Class& kind = classNamed(lore.classes, upshot.joins);
  std::string name = kind.is(Trait::hound) ? "Sergeant" : nameFor(company, false, random, lore);
  company.tell(formatted("{} the {} waits in the stable, and others of that class can be recruited.", name, kind.name));
  enrol(company, newSoldier(kind, std::move(name)), 0, "was met on the road").duty = Duty::stabled;
}

}  // namespace

void drawEvent(Company& company, Whereabouts where, const Lore& lore) {
  if (startSequel(company, where, lore)) return;

  std::vector<const Member*> stars;
  for (const Member& member : company.members) {
    if (canStar(company, member)) stars.push_back(&member);
  }
  if (stars.empty()) return;

  Random random = company.chance();
  const RoadEvent* stalest = nullptr;
  std::pair<std::ptrdiff_t, std::uint64_t> leastFresh;
  for (const RoadEvent& event : lore.events) {
    if (event.where != where || event.follows) continue;

    const auto told = std::ranges::find(company.told, event.id);
    const std::pair freshness(told == company.told.end() ? -1 : (told - company.told.begin()) / 8, random.next());
    if (stalest == nullptr || freshness < leastFresh) std::tie(stalest, leastFresh) = std::pair(&event, freshness);
  }

  std::erase(company.told, stalest->id);
  remember(company.told, stalest->id);

  // A lesson would be lost on a peasant.
  const auto teaches = [](const EventChoice& choice) { return choice.good.learns; };
  const auto isLevy = [&](const Member* member) { return classOf(member->soldier, lore.classes).is(Trait::levy); };
  if (std::ranges::any_of(stalest->choices, teaches) && !std::ranges::all_of(stars, isLevy))
    std::erase_if(stars, isLevy);
  company.expedition->happening = {stalest->id, random.pick(stars)->soldier.number};
}

const RoadEvent* eventHere(const Company& company, const Lore& lore) {
  if (company.atBase() || !company.expedition->happening) return nullptr;

  const Member* subject = company.find(company.expedition->happening->soldier);
  if (subject == nullptr || subject->duty == Duty::fallen) return nullptr;
  return eventNamed(company.expedition->happening->event, lore);
}

const Member& subjectOfEvent(const Company& company) { return *company.find(company.expedition->happening->soldier); }

const Member& rollerOf(const Company& company, const EventChoice& choice) {
  const Member* roller = &subjectOfEvent(company);
  if (!choice.best || !choice.stat) return *roller;

  for (const Member& member : company.members) {
    if (canStar(company, member) && member.soldier.die(*choice.stat) > roller->soldier.die(*choice.stat))
      roller = &member;
  }
  return *roller;
}

double chanceOf(const Company& company, const EventChoice& choice, const Lore& lore) {
  if (choice.stat) return chanceToBeat(diceOf(rollerOf(company, choice), *choice.stat, lore), choice.against);
  return choice.hits > 0 ? chanceOfSkill(choice.figures, choice.hits) : 1;
}

std::string stakesOf(const Upshot& upshot, const EventChoice& choice, const Member& roller, const Lore& lore) {
  const std::string& name = roller.soldier.name;
  std::vector<std::string> parts;
  const auto addAmount = [&](int amount, std::string_view one, std::string_view many = {}) {
    if (amount != 0) parts.push_back(concat(amount > 0 ? "+" : "−", counted(std::abs(amount), one, many)));
  };

  addAmount(upshot.coin, "coin");
  addAmount(upshot.rations, "ration");
  addAmount(upshot.experience, "experience", "experience");
  if (upshot.days > 0) parts.push_back(formatted("{} lost", counted(upshot.days, "day")));
  if (upshot.gear) parts.push_back(concat("+", upshot.gear->name()));

  const bool takesHit = upshot.hurt && hasHitToSpare(roller, lore);
  if (takesHit) parts.push_back(formatted("{} takes a hit", name));
  if (upshot.weary || (upshot.hurt && !takesHit)) parts.push_back(formatted("{} is weary", name));
  if (upshot.learns && canLearn(roller, *choice.stat, lore))
    parts.push_back(formatted("{} goes up a step", nameOf(*choice.stat)));

  if (upshot.heals) parts.emplace_back("all heal a hit");
  if (upshot.mends) parts.emplace_back("a lasting wound each is cured");
  if (upshot.refills) parts.emplace_back("quivers are filled");
  if (upshot.surprises == Omen::us) parts.emplace_back("we are surprised next battle");
  if (upshot.surprises == Omen::foe) parts.emplace_back("we surprise them next battle");
  if (!upshot.joins.empty()) parts.push_back(formatted("a {} joins", classNamed(lore.classes, upshot.joins).name));
  if (!upshot.sequel.empty()) parts.emplace_back("it will be remembered");
  return parts.empty() ? "Nothing comes of it" : capitalised(joined(parts, ", "));
}

Objection judgeChoice(const Company& company, std::size_t choice, const Lore& lore) {
  if (const Objection objection = judgePeace(company)) return objection;

  const RoadEvent* event = eventHere(company, lore);
  if (event == nullptr || choice >= event->choices.size()) return Refusal{"B42", "There is no such choice to make."};
  if (event->choices[choice].costs > company.coin) return Refusal{"B42", "The company has not the coin for that."};
  return {};
}

Objection choose(Company& company, std::size_t choice, const Lore& lore) {
  if (const Objection objection = judgeChoice(company, choice, lore)) return objection;

  const RoadEvent& event = *eventHere(company, lore);
  const EventChoice& chosen = event.choices[choice];
  const std::uint16_t subject = subjectOfEvent(company).soldier.number;
  Member& roller = *company.find(rollerOf(company, chosen).soldier.number);
  company.expedition->happening.reset();
  adjust(company.coin, -chosen.costs);

  company.forgetNews();
  company.tell(event.title);
  const Upshot& upshot = makeCheck(company, chosen, roller, lore) ? chosen.good : chosen.bad;
  const std::string text = withName(upshot.text, roller.soldier.name);
  company.tell(text);
  company.tell(concat(stakesOf(upshot, chosen, roller, lore), '.'));
  if (chosen.stat) company.note(roller, formatted("{}. {}", event.title, text));

  if (!upshot.sequel.empty()) {
    constexpr int daysToRipen = 4;
    remember(company.sequels, {upshot.sequel, subject, company.day});
    adjust(company.sequels.back().day, daysToRipen);
  }
  befallSoldier(company, roller, upshot, chosen, lore);
  befallCompany(company, upshot, lore);
  return {};
}

}  // namespace mettle::campaign
