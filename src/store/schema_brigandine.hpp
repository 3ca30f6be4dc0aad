#pragma once

// How Brigandine's types are stored.

#include "core/sorting.hpp"
#include "games/brigandine/game.hpp"
#include "store/schema_engine.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, brigandine::Kit& kit) {
  archive(optionally("in-hand", kit.inHand), optionally("carried", kit.carried), optionally("armour", kit.armour),
          optionally("mounted", kit.mounted));
  if (archive.loading) sortBy(kit.carried);
}

template <class Archive>
void serialize(Archive& archive, brigandine::Rank& rank) {
  archive(member("attk", rank.attk), member("def", rank.def), optionally("simul", rank.simul, 1),
          optionally("firing", rank.firing, 1).alwaysWritten(), member("morale", rank.morale),
          optionally("fc", rank.fc));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Nature& nature) {
  archive(member("attack-type", nature.attackType), member("defence-type", nature.defenceType));
  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>)
    archive(member(nameOf(stat), nature.dice[indexOf(stat)]));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Class& profile) {
  archive(member("id", profile.id), member("name", profile.name), member("emblem", profile.emblem),
          optionally("points", profile.points), member("half-move", profile.onFoot),
          optionally("half-move-on-horse", profile.onHorse, 1), member("ranks", profile.ranks).upTo(9),
          optionally("defence-on-foot", profile.defenceOnFoot), optionally("defence-mounted", profile.defenceMounted),
          optionally("traits", profile.traits), member("kit", profile.kit), optionally("monster", profile.monster));
  transferDescent(archive, profile.descent);
}

template <class Archive>
void serialize(Archive& archive, brigandine::StatDie& stat) {
  archive(member("die", stat.die), optionally("origin", stat.origin, brigandine::Origin::rolled));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Wear::Spent& spent) {
  archive(member("item", spent.item), member("shots", spent.shots));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Wear& wear) {
  archive(optionally("damage", wear.damage), optionally("spent", wear.spent), optionally("weary", wear.weary));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Enlistment::Settled& stat) {
  archive(stat.die, optionally("faces", stat.faces));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Enlistment& enlistment) {
  archive(optionally("class", enlistment.classId), optionally("name", enlistment.name).upTo(maxNameLength),
          optionally("stats", enlistment.stats).upTo(countOf<brigandine::Stat>).oneToALine(),
          optionally("own-class", enlistment.ownClass));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Soldier& soldier) {
  archive(member("name", soldier.name).upTo(maxNameLength), member("class", soldier.classId),
          optionally("rank", soldier.rank, 1), optionally("men", soldier.men, 1),
          optionally("captain", soldier.captain), optionally("risen", soldier.risen), optionally("wear", soldier.wear),
          optionally("number", soldier.number), optionally("arrival", soldier.arrival),
          optionally("token", soldier.token).since(2), optionally("own-class", soldier.ownClass).since(2),
          optionally("LUCK", soldier.luck).since(2));
  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>)
    archive(optionally(nameOf(stat), soldier.stats[indexOf(stat)]));
  // A hand-written soldier may leave out his kit, and has the starting kit of the shipped class.
  brigandine::Kit issued;
  if (const brigandine::Class* shipped = archive.loading ? findShipped(soldier.classId) : nullptr) {
    soldier.classId = shipped->id;
    issued = shipped->kit;
  }
  if (archive.loading && soldier.ownClass) issued = soldier.ownClass->kit;
  archive(optionally("kit", soldier.kit, issued).alwaysWritten());
}

template <class Archive>
void serialize(Archive& archive, brigandine::Loan& loan) {
  archive(member("company", loan.company), member("player", loan.player),
          optionally("company-name", loan.companyName).upTo(maxNameLength).since(2),
          optionally("banner", loan.banner).since(2),
          optionally("soldiers", loan.soldiers).upTo(maxPieces).oneToALine().since(2),
          optionally("recruits", loan.recruits, brigandine::usualBudget).since(2));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Terms& terms) {
  archive(optionally("budget", terms.budget, brigandine::usualBudget), optionally("ranks", terms.ranks),
          optionally("open-armoury", terms.openArmoury), optionally("set-dice", terms.setDice),
          optionally("flattening", terms.flattening), optionally("optional-classes", terms.optionalClasses).since(2));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Roster& roster) {
  archive(roster.banner, optionally("terms", roster.terms),
          optionally("order", roster.order, valuesOf<brigandine::Stat>),
          member("soldiers", roster.soldiers).upTo(maxPieces), optionally("on-loan", roster.loan),
          optionally("enlisting", roster.enlisting).since(2), optionally("id", roster.id).since(2));
  transferDescent(archive, roster.descent);
}

/// The rosters of a game of soldiers, and the classes that they use.
template <class Archive, class Forces>
void transferRosters(Archive& archive, Forces& forces) {
  archive(member("rosters", forces.rosters).upTo(maxSeats), optionally("classes", forces.classes).upTo(maxPieces));
  if (archive.loading) completeForces(forces.rosters, forces.classes);
}

template <class Archive>
void serialize(Archive& archive, brigandine::MeleeRules& melee) {
  archive(optionally("man-to-man", melee.manToMan), optionally("by-opponent", melee.byOpponent).since(2),
          optionally("by-weapon", melee.byWeapon).since(2));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Forces& forces) {
  archive(optionally("terms", forces.options.terms), optionally("keep-initiative", forces.options.keepInitiative),
          forces.options.melee, optionally("surprised", forces.options.surprised));
  transferRosters(archive, forces);
}

template <class Archive>
void serialize(Archive& archive, brigandine::ChargeLine& line) {
  archive(member("origin", line.origin), member("heading", line.heading), member("left", line.left));
}

template <class Archive>
void serialize(Archive& archive, brigandine::CombatStep& step) {
  archive(optionally("beat", step.beat));
  if (step.beat == brigandine::Beat::none) return;
  brigandine::Onset& onset = step.onset;
  archive(member("opener", onset.opener), member("other", onset.other), optionally("fantasy", onset.fantasy),
          optionally("is-ahead", onset.ahead), optionally("bout", onset.bout), optionally("tied", onset.tied),
          optionally("striker", step.striker, nobody), optionally("slot", step.slot), optionally("count", step.count),
          optionally("parrying", step.parrying), optionally("faces", step.faces), optionally("charge", step.charge),
          optionally("fellows", step.fellows).since(2));
}

template <class Archive>
void serialize(Archive& archive, brigandine::DelveStep& step) {
  archive(member("roll", step.roll), member("venture", step.venture), optionally("subject", step.subject),
          optionally("to-beat", step.toBeat), optionally("owed", step.owed));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Step& step) {
  archive(member("stage", step.stage), member("turn", step.turn), optionally("actor", step.actor, nobody),
          optionally("taunter", step.taunter, nobody), step.combat, optionally("delve", step.delve).since(2));
}

}  // namespace mettle::store
