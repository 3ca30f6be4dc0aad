#include "campaign/aftermath.hpp"

#include "campaign/expedition.hpp"
#include "campaign/muster.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

Wear wearOf(const SoldierScene& troops, PieceId id) {
  const Kit& kit = troops.soldier(id).kit;
  Wear wear{static_cast<std::uint8_t>(troops.piece(id).markers[Marker::damage])};
  for (int slot = 0; slot < kit.slots(); ++slot) {
    const int shots = troops.piece(id).markers[nth(Marker::used0, slot)];
    if (shots == 0) continue;
    // Like items lie side by side.
    if (wear.spent.empty() || wear.spent.back().item != kit.slot(slot)) wear.spent.push_back({kit.slot(slot)});
    wear.spent.back().shots = static_cast<std::uint8_t>(wear.spent.back().shots + shots);
  }
  return wear;
}

Result resultOf(const Match& match) {
  const SoldierScene& troops = match.soldierGame()->combat();
  const Outcome outcome = match.table().outcome;
  Result result{match.setup().title,
                outcome.winner == 0 ? Fortune::won : (outcome.winner == nobody ? Fortune::drawn : Fortune::lost)};
  std::array<PieceId, maxPieces> lastHurtBy{};
  lastHurtBy.fill(nobody);
  for (const Event& event : match.record().events) {
    if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && hit->damage > 0) lastHurtBy[hit->piece] = hit->by;
  }
  const bool ran = outcome.ending == Ending::conceded && result.fortune == Fortune::lost;
  for (PieceId id = 0; id < match.table().pieces.size(); ++id) {
    const Piece& piece = troops.piece(id);
    if (piece.side != 0 || troops.soldier(id).number == 0) continue;
    Return& back = result.returns.emplace_back(Return{troops.soldier(id).number, Fate::fled, 0, wearOf(troops, id)});
    if (piece.present() && !ran) back.fate = Fate::stood;
    if (piece.presence == Presence::defeated || troops.hitsLeft(id) == 0) back.fate = Fate::fell;
    for (PieceId enemy = 0; enemy < match.table().pieces.size(); ++enemy) {
      if (troops.piece(enemy).side != 0 && troops.piece(enemy).presence == Presence::defeated &&
          lastHurtBy[enemy] == id)
        ++back.felled;
    }
  }
  return result;
}

/// Returns his line of the news.
std::string takeIn(Company& company, Member& member, const Return& back, const Result& result, const Lore& lore) {
  Soldier& soldier = member.soldier;
  const Class& kind = classOf(soldier, lore.classes);
  const bool unit = kind.is(Trait::levy);
  const int hits = sheetOf(soldier, kind).def;
  const std::string feats = back.felled > 0 ? concat(", and felled ", counted(back.felled, "foe")) : "";
  adjust(member.battles, 1);
  adjust(member.felled, back.felled);
  if (back.fate == Fate::fell || back.wear.damage >= hits) {
    member.duty = Duty::fallen;
    soldier.wear = {};
    company.note(member, concat("fell at ", result.place, feats));
    return concat(soldier.name, " fell.");
  }
  const int menLost = unit ? back.wear.damage : 0;
  soldier.men = static_cast<std::uint8_t>(soldier.men - menLost);
  soldier.wear = company.atBase() ? Wear{} : Wear{unit ? std::uint8_t{0} : back.wear.damage, back.wear.spent};
  const int earned = (back.fate == Fate::stood) + (result.fortune == Fortune::won) + std::min<int>(back.felled, 2);
  const int rank = soldier.rank;
  setExperience(member, member.experience + earned, lore);
  const std::string loss = menLost > 0 ? concat("lost ", counted(menLost, "man", "men")) : "";
  const std::string rise = soldier.rank > rank ? concat("rose to rank ", soldier.rank) : "";
  const std::string_view how = back.fate == Fate::fled
                                   ? "fled from "
                                   : entryFor(result.fortune, std::array{"won at ", "fought at ", "lost at "});
  company.note(member, joined({concat(how, result.place, feats), loss, rise}, "; "));
  return concat(soldier.name, ": ",
                joined({back.fate == Fate::fled ? "fled" : "", concat(withSign(earned), " experience"), rise, loss,
                        soldier.wear.damage > 0 ? concat(counted(soldier.wear.damage, "hit"), " of damage") : "",
                        mayRise(member, lore) ? "ready to be promoted" : ""},
                       ", "),
                '.');
}

}  // namespace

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
  company.news = {
      concat(entryFor(result.fortune, std::array{"Victory at ", "A draw at ", "Defeat at "}), result.place)};
  for (const Return& back : result.returns) {
    if (Member* member = company.find(back.number); member != nullptr && member->duty != Duty::fallen)
      company.news.push_back(takeIn(company, *member, back, result, lore));
  }
  adjust(company.battles, 1);
  adjust(company.won, result.fortune == Fortune::won ? 1 : 0);
  for (Squad& squad : company.squads) squad.recruited = 0;
  if (company.expedition) afterBattle(company, result.fortune);
}

bool settle(Company& company, const Lore& lore) {
  if (!company.battle) return false;
  const Match match(*company.battle);
  if (!match.table().over()) return false;
  company.battle.reset();
  enter(company, resultOf(match), lore);
  return true;
}

}  // namespace mettle::campaign
