#pragma once

// How Bravado!'s types are stored.

#include "games/bravado/game.hpp"
#include "store/schema_engine.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, bravado::UnitType& type) {
  archive(member("name", type.name).upTo(maxNameLength), member("emblem", type.emblem), member("kind", type.kind),
          optionally("light", type.light), optionally("armoured", type.armoured), optionally("spears", type.spears),
          member("move", type.move), optionally("short-range", type.shortRange),
          optionally("long-range", type.longRange), member("melee", type.melee), member("points", type.points));
}

template <class Archive>
void serialize(Archive& archive, bravado::Era& era) {
  archive(member("name", era.name).upTo(maxNameLength),
          optionally("command-range", era.commandRange, 12).alwaysWritten(),
          optionally("commander-move", era.commanderMove, 18).alwaysWritten(),
          optionally("types", era.types).upTo(bravado::maxUnitTypes));
  archive(optionally("id", era.id).since(2));
  transferDescent(archive, era.descent);

  // A hand-written era may give only the name of a shipped one, and has its unit types.
  if (loading<Archive> && era.types.empty()) era.types = eraNamed(era.name).types;
}

template <class Archive>
void serialize(Archive& archive, bravado::Unit& unit) {
  archive(member("name", unit.name).upTo(maxNameLength), member("type", unit.type).upTo(maxNameLength),
          optionally("quality", unit.quality, bravado::Quality::trained), optionally("arrival", unit.arrival));
}

template <class Archive>
void serialize(Archive& archive, bravado::Latecomer& commander) {
  archive(member("name", commander.name).upTo(maxNameLength), member("arrival", commander.arrival));
}

template <class Archive>
void serialize(Archive& archive, bravado::Army& army) {
  archive(army.banner, member("era", army.era), optionally("budget", army.terms.budget),
          optionally("most-units", army.terms.units, bravado::usualUnits),
          member("commanders", army.commanders).upTo(maxNameLength), member("units", army.units).upTo(maxPieces));
  archive(optionally("id", army.id).since(2));
  transferDescent(archive, army.descent);
  archive(optionally("late-commanders", army.lateCommanders).upTo(maxPieces).since(2));
}

template <class Archive>
void serialize(Archive& archive, bravado::CommandRules& rules) {
  archive(optionally("simple-bravado", rules.simple), optionally("turn-end", rules.turnEnd));
}

template <class Archive>
void serialize(Archive& archive, bravado::Forces& forces) {
  bravado::Options& options = forces.options;
  archive(options.command, optionally("command-efficiency", options.efficiency),
          optionally("one-order-a-turn", options.oneOrder), optionally("dash", options.dash),
          optionally("scale", options.scale), member("rosters", forces.rosters).upTo(maxSeats));
}

template <class Archive>
void serialize(Archive& archive, bravado::CommandStep& step) {
  archive(member("part", step.part), optionally("seat", step.seat), optionally("ahead", step.contest.ahead),
          optionally("roll-off", step.contest.rolls), optionally("commander", step.commander, nobody));
}

template <class Archive>
void serialize(Archive& archive, bravado::Step& whole) {
  bravado::OrderStep& step = whole.orders;
  archive(whole.command, optionally("stage", step.stage), optionally("spent", step.spent),
          optionally("actor", step.actor, nobody), optionally("target", step.target, nobody),
          optionally("may-turn", step.mayTurn), optionally("halt", step.halt), optionally("first-pair", step.firstPair),
          optionally("charger-loses", step.chargerLoses));
}

}  // namespace mettle::store
