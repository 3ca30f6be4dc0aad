#include "campaign/aftermath.hpp"

#include "campaign/battle_result.hpp"
#include "campaign/chronicle.hpp"
#include "campaign/expedition.hpp"
#include "campaign/muster.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

std::string_view withoutArticle(std::string_view name) { return name.starts_with("The ") ? name.substr(4) : name; }

/// Takes each soldier's part in one battle into the company's books.
class Reckoning {
 public:
  Reckoning(Company& company, const Result& result, const Lore& lore)
      : company_(company), result_(result), lore_(lore), random_(company.chance()) {}

  void takeIn(Member& member, Return back) {
    adjust(member.battles, 1);
    adjust(member.felled, back.felled);
    if (!back.slew.empty()) member.feat = formatted("Felled {}", back.slew);

    const int hits = sheetOf(member.soldier, classOf(member.soldier, lore_.classes)).def;
    if (back.wear.damage >= hits) back.fate = Fate::fell;
    if (back.fate != Fate::fell) {
      bringBack(member, back, "");
    } else if (const std::optional<std::string> hurt = spare(member)) {
      back.wear.damage = static_cast<std::uint8_t>(hits - 1);
      page.spared.push_back(member.soldier.number);
      bringBack(member, back, *hurt);
    } else {
      bury(member, back);
    }
  }

  Draft page;

 private:
  static std::string featsOf(const Return& back) {
    if (!back.slew.empty()) return concat(", and felled ", back.slew);
    return back.felled > 0 ? concat(", and felled ", counted(back.felled, "foe")) : "";
  }

  /// B41. If he lives, says how he is.
  std::optional<std::string> spare(Member& member) {
    if (!company_.mercy || !result_.played) return std::nullopt;

    const Survival needs = survivalAfter(result_.fortune, member);
    const int roll = random_.between(1, sides(Die::d12));
    if (roll < needs.lives) return std::nullopt;

    const std::optional<Stat> wound = roll < needs.unmarked ? maim(member, random_, lore_) : std::nullopt;
    if (!wound) return "was struck down, and lived";
    company_.tell(formatted("{} will carry {}: {} is now {}.", member.soldier.name, nameOfWound(*wound), nameOf(*wound),
                            nameOf(member.soldier.die(*wound))));
    return formatted("lived, with {}", nameOfWound(*wound));
  }

  void bury(Member& member, const Return& back) {
    member.duty = Duty::fallen;
    member.soldier.wear = {};
    page.fallen.push_back(member.soldier.number);
    company_.note(member, concat("fell at ", result_.place, featsOf(back)));
    company_.tally.push_back(concat(member.soldier.name, " fell."));
  }

  void bringBack(Member& member, const Return& back, const std::string& hurt) {
    Soldier& soldier = member.soldier;
    const bool isUnit = classOf(soldier, lore_.classes).is(Trait::levy);
    const int menLost = isUnit ? back.wear.damage : 0;
    soldier.men = static_cast<std::uint8_t>(soldier.men - menLost);
    soldier.wear = company_.atBase() ? Wear{} : Wear{isUnit ? std::uint8_t{0} : back.wear.damage, back.wear.spent};

    // Nothing is learnt by walking away at once.
    const bool wasBrief = result_.fortune != Fortune::won && result_.brief;
    const int earned = (back.fate != Fate::fled && !wasBrief) + (result_.fortune == Fortune::won) + (back.felled > 0);
    const std::uint8_t rank = soldier.rank;
    gainExperience(member, earned, lore_);
    if (soldier.rank > rank) page.promotions.push_back({soldier.number, rank});

    const std::string loss = menLost > 0 ? concat("lost ", counted(menLost, "man", "men")) : "";
    const std::string rise = soldier.rank > rank ? concat("rose to rank ", soldier.rank) : "";
    const char* how = entryFor(result_.fortune, std::array{"won at ", "fought at ", "withdrew from ", "lost at "});
    if (back.fate == Fate::fled) how = "fled from ";
    company_.note(member, joined({concat(how, result_.place, featsOf(back)), hurt, loss, rise}, "; "));

    const std::string damage = soldier.wear.damage > 0 ? concat(counted(soldier.wear.damage, "hit"), " of damage") : "";
    const std::string tally = joined({back.fate == Fate::fled ? "fled" : hurt, concat(withSign(earned), " experience"),
                                      rise, loss, damage, mayRise(member, lore_) ? "ready to be promoted" : ""},
                                     ", ");
    company_.tally.push_back(formatted("{}: {}.", soldier.name, tally));
    giveByname(company_, member, bynameEarned(member, back));
  }

  /// Nobody is named for anything until the others have had time to learn the first name.
  std::string bynameEarned(const Member& member, const Return& back) {
    if (member.battles < 3) return "";
    if (!member.wounds.empty() && back.fate == Fate::fell)
      return entryFor(member.wounds.back(), std::array{"Half-Hand", "One-Eye", "the Lame", "Crackpate"});
    if (back.felled >= 3 || (!back.slew.empty() && random_.oneIn(2)))
      return concat("of ", withoutArticle(result_.place));
    if (member.battles >= battlesOfVeteran)
      return random_.pick(std::array{"the Old", "the Steady", "Ironside", "the Lucky"});
    return "";
  }

  Company& company_;
  const Result& result_;
  const Lore& lore_;
  Random random_;
};

}  // namespace

Survival survivalAfter(Fortune fortune, const Member& member) {
  const Survival whole =
      entryFor(fortune, std::array{Survival{2, 6}, Survival{3, 8}, Survival{3, 8}, Survival{13, 13}});
  const auto wounds = static_cast<int>(member.wounds.size());
  return {whole.lives + wounds, whole.unmarked + wounds};
}

Objection judgeFighting(const Company& company) {
  if (const Objection objection = judgePeace(company)) return objection;
  return company.fieldsAnyone() ? Objection{} : Refusal{"B34", "Nobody is fielded."};
}

Objection beginBattle(Company& company, Setup setup) {
  if (const Objection objection = judgeFighting(company)) return objection;
  company.battle = Match(std::move(setup), static_cast<std::uint32_t>(company.chance().next())).record();
  return {};
}

void enter(Company& company, const Result& result, const Lore& lore) {
  company.forgetNews();
  company.occasion = Occasion::battle;
  company.tell(headlineOf(result.fortune, result.place));

  Reckoning reckoning(company, result, lore);
  for (const Return& back : result.returns) {
    Member* member = company.find(back.number);
    if (member != nullptr && member->duty != Duty::fallen) reckoning.takeIn(*member, back);
  }

  adjust(company.battles, 1);
  adjust(company.won, result.fortune == Fortune::won ? 1 : 0);
  adjust(company.coin, result.loot);

  for (Squad& squad : company.squads) squad.recruited = 0;

  writePage(company, result, reckoning.page, lore);
  if (company.expedition) afterBattle(company, result.fortune, lore);
}

bool settle(Company& company, const Lore& lore) {
  if (!company.battle) return false;
  const Match match(*company.battle);
  if (!match.table().over()) return false;
  company.battle.reset();
  enter(company, resultOf(match, company, lore), lore);
  return true;
}

}  // namespace mettle::campaign
