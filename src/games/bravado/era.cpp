#include "games/bravado/era.hpp"

#include <tuple>

namespace mettle::bravado {
namespace {

Objection judgeType(const UnitType& type) {
  if (type.move < 1 || type.move > 24) return Refusal{"V12", "A unit's move is from 1″ to 24″."};
  if (type.longRange > 72 || type.shortRange > type.longRange)
    return Refusal{"V12", "Short range is at most long range, and that is at most 72″."};
  if (type.melee < -3 || type.melee > 2)
    return Refusal{"V12", "Melee values lie from −3 to +2, so that every melee ends."};
  if (type.melee == 2 && type.is(UnitTrait::drilled))
    return Refusal{"V12", "A drilled type's melee value is +1 at most, so that every melee ends."};
  if (type.fire < -3 || type.fire > 3) return Refusal{"V12", "Fire values lie from −3 to +3."};
  if (type.protection > 5) return Refusal{"V12", "Protection is from 0 to 5."};
  if (type.points < 1 || type.points > maxPoints) return Refusal{"V12", "A unit costs from 1 to 250 points."};
  return {};
}

}  // namespace

void UnitType::set(UnitTrait trait, bool on) {
  UnitTraits changed;
  for (const UnitTrait each : valuesOf<UnitTrait>) {
    if (each == trait ? on : is(each)) changed.push_back(each);
  }
  traits = changed;
}

bool UnitType::settles() const {
  return is(UnitTrait::shieldwall) || is(UnitTrait::dismounts) || is(UnitTrait::digsIn) || is(UnitTrait::limbers);
}

std::string kindAndTraitsOf(const UnitType& type) {
  std::vector<std::string> words{wordsFor(type.kind)};
  for (const UnitTrait trait : type.traits) words.push_back(wordFor(trait));
  return joined(words, ", ");
}

const UnitType* Era::find(std::string_view type) const {
  const auto found = std::ranges::find_if(types, [&](const UnitType& each) { return sameName(each.name, type); });
  return found == types.end() ? nullptr : &*found;
}

UnitTraits traitsIn(const Era& era) {
  UnitTraits traits;
  for (const UnitTrait trait : valuesOf<UnitTrait>) {
    if (std::ranges::any_of(era.types, [&](const UnitType& type) { return type.is(trait); })) traits.push_back(trait);
  }
  return traits;
}

Objection judgeEra(const Era& era) {
  if (era.commandRange < 1 || era.commandRange > 72) return Refusal{"V5", "Command range is from 1″ to 72″."};
  if (era.commanderMove < 1 || era.commanderMove > 48) return Refusal{"V6", "A commander's move is from 1″ to 48″."};
  if (era.types.empty() || era.types.size() > maxUnitTypes) return Refusal{"V12", "An era has 1 to 24 unit types."};

  for (const UnitType& type : era.types) {
    if (era.find(type.name) != &type) return Refusal{"V12", "Each unit type needs a name of its own."};
    if (const Objection objection = judgeType(type)) return objection;
  }
  return {};
}

void checkEra(const Era& era) {
  if (const Objection objection = judgeEra(era))
    throw BadInput(concat("the era \"", era.name, "\": ", objection->reason));
}

const UnitType& nearestType(const Era& era, const UnitType& wanted) {
  const auto rides = [](const UnitType& type) { return type.kind == Kind::horse || type.kind == Kind::vehicle; };
  const auto difference = [&](const UnitType& type) {
    return std::tuple(!sameName(type.name, wanted.name), type.kind != wanted.kind, rides(type) != rides(wanted),
                      (type.longRange > 0) != (wanted.longRange > 0),
                      type.is(UnitTrait::light) != wanted.is(UnitTrait::light), std::abs(type.melee - wanted.melee));
  };
  return *std::ranges::min_element(era.types, {}, difference);
}

}  // namespace mettle::bravado
