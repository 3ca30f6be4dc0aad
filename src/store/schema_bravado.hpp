#pragma once

// How Bravado!'s types are stored.

#include "games/bravado/game.hpp"
#include "store/schema_engine.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::store {

/// The three traits of version 1 are members of their own, and the rest are a list. That may name those three too.
template <class Archive>
void serialize(Archive& archive, bravado::UnitType& type) {
  using enum bravado::UnitTrait;
  bool isLight = type.is(light);
  bool isArmoured = type.is(armoured);
  bool hasSpears = type.is(spears);
  bravado::UnitTraits others;
  for (const bravado::UnitTrait trait : type.traits) {
    if (trait > spears) others.push_back(trait);
  }

  archive(member("name", type.name).upTo(maxNameLength),
          optionally("emblem", type.emblem, Emblem::swords).alwaysWritten(), member("kind", type.kind),
          optionally("light", isLight), optionally("armoured", isArmoured), optionally("spears", hasSpears),
          member("move", type.move), optionally("short-range", type.shortRange),
          optionally("long-range", type.longRange), member("melee", type.melee), member("points", type.points));
  archive(optionally("fire", type.fire).since(2), optionally("protection", type.protection).since(2),
          optionally("traits", others).since(2), optionally("figures", type.figures).since(2));

  if (archive.loading) {
    type.set(light, isLight);
    type.set(armoured, isArmoured);
    type.set(spears, hasSpears);
    for (const bravado::UnitTrait trait : others) type.set(trait, true);
  }
}

template <class Archive>
void serialize(Archive& archive, bravado::Era& era) {
  archive(member("name", era.name).upTo(maxNameLength),
          optionally("command-range", era.commandRange, 12).alwaysWritten(),
          optionally("commander-move", era.commanderMove, 18).alwaysWritten(),
          optionally("types", era.types).upTo(bravado::maxUnitTypes).oneToALine());
  archive(optionally("tariff", era.tariff).since(2), optionally("period", era.period).since(2),
          optionally("id", era.id).since(2));
  transferDescent(archive, era.descent);

  // A hand-written era may give only the name of a shipped one, and has its unit types and prices.
  if (archive.loading && era.types.empty()) {
    const bravado::Era& shipped = eraNamed(era.name, archive.version);
    era.types = shipped.types;
    era.tariff = shipped.tariff;
    era.period = shipped.period;
  }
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

/// Commanders are a list of names, and a list of ratings that stops after the last who is not able.
template <class Archive>
void serialize(Archive& archive, bravado::Army& army) {
  std::vector<std::string> names;
  std::vector<bravado::Rating> ratings;
  for (const auto& [name, rating] : army.commanders) {
    names.push_back(name);
    ratings.push_back(rating);
  }
  while (!ratings.empty() && ratings.back() == bravado::Rating::able) ratings.pop_back();

  archive(army.banner, member("era", army.era), optionally("budget", army.terms.budget),
          optionally("most-units", army.terms.units, bravado::usualUnits),
          member("commanders", names).upTo(maxNameLength), member("units", army.units).upTo(maxPieces));
  archive(optionally("id", army.id).since(2));
  transferDescent(archive, army.descent);
  archive(optionally("late-commanders", army.lateCommanders).upTo(maxPieces).since(2),
          optionally("ratings", ratings).since(2));

  if (archive.loading) {
    require(ratings.size() <= names.size(), "there are more ratings than commanders");
    ratings.resize(names.size(), bravado::Rating::able);

    army.commanders.clear();
    for (std::size_t i = 0; i < names.size(); ++i) army.commanders.push_back({std::move(names[i]), ratings[i]});
  }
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
