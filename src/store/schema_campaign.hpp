#pragma once

// How a company is stored.

#include "campaign/career.hpp"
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
  archive(optionally("look", one.look).since(2), optionally("byname", one.byname).since(2),
          optionally("feat", one.feat).upTo(2 * maxNameLength).since(2),
          optionally("wounds", one.wounds).upTo(campaign::maxWounds).since(2));
  if (archive.loading && archive.version == 1) one.experience = campaign::experienceFromVersion1(one.experience);
}

template <class Archive>
void serialize(Archive& archive, campaign::Volunteer& volunteer) {
  archive(member("name", volunteer.name), member("stats", volunteer.stats), member("look", volunteer.look));
}

template <class Archive>
void serialize(Archive& archive, campaign::Squad& squad) {
  archive(squad.banner, optionally("resting", squad.resting), optionally("recruited", squad.recruited),
          optionally("attempt", squad.attempt), optionally("number", squad.number, nobody).since(2),
          optionally("roster", squad.rosterId).since(2));
  transferDescent(archive, squad.rosterDescent);
  archive(optionally("volunteer", squad.volunteer).since(2), optionally("last-sent", squad.lastSent).since(2));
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
void serialize(Archive& archive, campaign::Happening& happening) {
  archive(member("event", happening.event), member("soldier", happening.soldier), optionally("day", happening.day));
}

template <class Archive>
void serialize(Archive& archive, campaign::Spoil& spoil) {
  archive(optionally("gear", spoil.gear), optionally("coin", spoil.coin), optionally("rations", spoil.rations),
          optionally("boon", spoil.boon));
}

template <class Archive>
void serialize(Archive& archive, campaign::Promotion& promotion) {
  archive(member("soldier", promotion.soldier), member("from", promotion.from));
}

template <class Archive>
void serialize(Archive& archive, campaign::Page& page) {
  archive(member("battle", page.battle), member("day", page.day), member("place", page.place),
          member("fortune", page.fortune), member("tale", page.tale).upTo(campaign::maxPageLength),
          optionally("hero", page.hero), optionally("fallen", page.fallen).upTo(maxPieces),
          optionally("promotions", page.promotions).upTo(maxPieces));
}

template <class Archive>
void serialize(Archive& archive, campaign::Expedition& road) {
  archive(member("danger", road.danger), member("stops", road.stops).oneToALine(),
          member("trail", road.trail).upTo(campaign::deepest), optionally("halt", road.halt));

  // Version 1 counted the foes to suit the company. They now follow from the stop.
  std::uint8_t foes = 0;
  if (archive.version == 1) archive(optionally("foes", foes));

  archive(optionally("title", road.title).since(2), optionally("reward", road.reward).since(2),
          optionally("advance", road.advance).since(2), optionally("setbacks", road.setbacks).since(2),
          optionally("fulfilled", road.fulfilled).since(2), optionally("surprises", road.omen).since(2),
          optionally("event", road.happening).since(2), optionally("spoils", road.spoils).oneToALine().since(2),
          optionally("picks", road.picks).since(2));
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
  archive(
      optionally("difficulty", company.hardship, Difficulty::even).since(2),
      optionally("lasting-wounds", company.mercy).since(2), optionally("knows-lair", company.knowsLair, true).since(2),
      optionally("buildings", company.buildings).since(2), optionally("bought", company.bought).oneToALine().since(2),
      optionally("saleable", company.saleable).upTo(campaign::maxGear).oneToALine().since(2),
      optionally("events-told", company.told).since(2), optionally("sequels", company.sequels).oneToALine().since(2),
      optionally("chronicle", company.chronicle).upTo(campaign::maxPages).oneToALine().since(2),
      optionally("occasion", company.occasion).since(2),
      optionally("tally", company.tally).upTo(campaign::maxDeedLength).since(2));

  if (archive.loading && archive.version == 1) company.saleable = company.armoury;

  // In version 1 no player could leave, so each was known by his place.
  for (std::size_t place = 0; archive.loading && place < company.squads.size(); ++place) {
    std::uint8_t& number = company.squads[place].number;
    if (number == nobody) number = static_cast<std::uint8_t>(place);
    company.lastPlayer = std::max(company.lastPlayer, number);
  }
}

}  // namespace mettle::store
