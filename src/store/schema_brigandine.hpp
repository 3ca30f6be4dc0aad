#pragma once

// How Brigandine's types are stored.

#include "games/brigandine/game.hpp"
#include "store/content.hpp"
#include "store/schema_engine.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, brigandine::Kit& kit) {
  archive(optionally("in-hand", kit.inHand), optionally("carried", kit.carried), optionally("armour", kit.armour),
          optionally("mounted", kit.mounted));
  if constexpr (loading<Archive>) std::ranges::sort(kit.carried);
}

template <class Archive>
void serialize(Archive& archive, brigandine::Rank& rank) {
  archive(member("attk", rank.attk), member("def", rank.def), optionally("simul", rank.simul, 1),
          member("firing", rank.firing), member("morale", rank.morale), optionally("fc", rank.fc));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Class& profile) {
  archive(member("id", profile.id), member("name", profile.name), member("emblem", profile.emblem),
          member("points", profile.points), member("half-move-on-foot", profile.onFoot),
          member("half-move-on-horse", profile.onHorse), member("ranks", profile.ranks).upTo(9),
          member("defence-on-foot", profile.defenceOnFoot), member("defence-mounted", profile.defenceMounted),
          optionally("traits", profile.traits), member("kit", profile.kit));
}

template <class Archive>
void serialize(Archive& archive, brigandine::StatDie& stat) {
  archive(member("die", stat.die), optionally("origin", stat.origin, brigandine::Origin::rolled));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Soldier& soldier) {
  archive(member("name", soldier.name).upTo(maxNameLength), member("class", soldier.classId),
          optionally("rank", soldier.rank, 1), optionally("men", soldier.men, 1));
  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>)
    archive(optionally(nameOf(stat), soldier.stats[indexOf(stat)]));
  // A hand-written soldier may leave out his kit, and has the starting kit of the shipped class.
  brigandine::Kit issued;
  if constexpr (loading<Archive>) {
    for (const brigandine::Class& shipped : shippedClasses()) {
      if (!sameName(shipped.id, soldier.classId)) continue;
      soldier.classId = shipped.id;
      issued = shipped.kit;
    }
  }
  archive(optionally("kit", soldier.kit, issued).alwaysWritten());
}

template <class Archive>
void serialize(Archive& archive, brigandine::Terms& terms) {
  archive(optionally("budget", terms.budget, brigandine::usualBudget), optionally("ranks", terms.ranks),
          optionally("open-armoury", terms.openArmoury), optionally("set-dice", terms.setDice),
          optionally("flattening", terms.flattening));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Roster& roster) {
  archive(roster.banner, optionally("terms", roster.terms),
          optionally("order", roster.order, valuesOf<brigandine::Stat>),
          member("soldiers", roster.soldiers).upTo(maxPieces));
}

template <class Archive>
void serialize(Archive& archive, brigandine::Forces& forces) {
  archive(optionally("terms", forces.options.terms), optionally("keep-initiative", forces.options.keepInitiative),
          member("rosters", forces.rosters).upTo(maxSeats), optionally("classes", forces.classes));
  if constexpr (loading<Archive>) addShippedClasses(forces);
}

template <class Archive>
void serialize(Archive& archive, brigandine::Step& step) {
  archive(member("stage", step.stage), member("turn", step.turn), optionally("actor", step.actor, nobody),
          optionally("target", step.target, nobody), optionally("volley", step.volley),
          optionally("faces", step.faces));
}

}  // namespace mettle::store
