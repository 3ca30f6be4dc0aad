#pragma once

// How a company is stored.

#include "campaign/company.hpp"
#include "store/schema_brigandine.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, PlayMode& playMode) {
  archive(optionally("refereed", playMode.refereed), optionally("real-dice", playMode.realDice),
          optionally("off-map", playMode.offMap), optionally("coached", playMode.coached));
}

template <class Archive>
void serialize(Archive& archive, campaign::Member& one) {
  archive(one.soldier, member("duty", one.duty), optionally("player", one.player),
          optionally("experience", one.experience), optionally("battles", one.battles),
          optionally("felled", one.felled),
          optionally("deeds", one.deeds).upTo(std::max(campaign::maxDeeds, campaign::maxDeedLength)));
}

template <class Archive>
void serialize(Archive& archive, campaign::Squad& squad) {
  archive(squad.banner, optionally("resting", squad.resting), optionally("recruited", squad.recruited),
          optionally("attempt", squad.attempt), optionally("number", squad.number, nobody).since(2),
          optionally("roster", squad.rosterId).since(2));
  transferDescent(archive, squad.rosterDescent);
}

template <class Archive>
void serialize(Archive& archive, campaign::Gear& gear) {
  archive(optionally("item", gear.item), optionally("armour", gear.armour), optionally("horse", gear.horse));
}

template <class Archive>
void serialize(Archive& archive, campaign::Stop& stop) {
  archive(member("kind", stop.kind), member("depth", stop.depth), member("lane", stop.lane),
          member("theme", stop.country), member("difficulty", stop.difficulty), member("errand", stop.mission),
          member("seed", stop.seed));
}

template <class Archive>
void serialize(Archive& archive, campaign::Expedition& road) {
  archive(member("danger", road.danger), member("stops", road.stops).oneToALine(),
          member("trail", road.trail).upTo(campaign::deepest), optionally("halt", road.halt),
          optionally("foes", road.foes));
}

template <class Archive>
void serialize(Archive& archive, campaign::Company& company) {
  archive(member("name", company.name).upTo(maxNameLength), member("id", company.id));
  transferDescent(archive, company.descent, 1);
  archive(member("seed", company.seed), optionally("dice-thrown", company.diceThrown),
          optionally("terms", company.terms), company.melee, optionally("board", company.board),
          optionally("manner", company.playMode), optionally("monsters", company.monsters, Controller::veteran));
  archive(member("players", company.squads).upTo(campaign::maxPlayers),
          member("members", company.members).upTo(campaign::maxMembers),
          optionally("armoury", company.armoury).upTo(campaign::maxGear).oneToALine(),
          member("last-number", company.lastNumber), member("day", company.day), member("coin", company.coin),
          member("rations", company.rations), member("danger", company.danger),
          optionally("expeditions", company.expeditions), optionally("battles", company.battles),
          optionally("won", company.won), optionally("dragons", company.dragons));
  archive(optionally("expedition", company.expedition), optionally("battle", company.battle),
          optionally("news", company.news).upTo(campaign::maxDeedLength), optionally("backup-due", company.backupDue),
          optionally("abridged", company.abridged), optionally("last-player", company.lastPlayer).since(2));

  // In version 1 no player could leave, so each was known by his place.
  for (std::size_t place = 0; loading<Archive> && place < company.squads.size(); ++place) {
    std::uint8_t& number = company.squads[place].number;
    if (number == nobody) number = static_cast<std::uint8_t>(place);
    company.lastPlayer = std::max(company.lastPlayer, number);
  }
}

}  // namespace mettle::store
