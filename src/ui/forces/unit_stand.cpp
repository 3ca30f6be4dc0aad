#include "ui/forces/unit_stand.hpp"

#include "core/text.hpp"

namespace mettle::ui {

using bravado::Kind;
using bravado::UnitTrait;
using bravado::UnitType;

namespace {

/// Where it has several such traits, the one that shows most.
Posture postureOf(const UnitType& type, bool settled) {
  if (!settled) return type.is(UnitTrait::limbers) ? Posture::limbered : Posture::usual;
  if (type.is(UnitTrait::dismounts)) return Posture::dismounted;
  if (type.is(UnitTrait::shieldwall)) return Posture::shieldwall;
  return type.is(UnitTrait::digsIn) ? Posture::dugIn : Posture::usual;
}

}  // namespace

Figures figuresOf(const UnitType& type) {
  if (type.figures) return *type.figures;

  if (type.kind == Kind::vehicle) return Figures::tank;
  if (type.kind == Kind::artillery) return Figures::guns;
  if (type.kind == Kind::horse) return Figures::horse;
  if (type.is(UnitTrait::light)) return Figures::skirmishers;
  if (type.is(UnitTrait::spears)) return Figures::pikes;
  return type.emblem == Emblem::bowman ? Figures::archers : Figures::line;
}

Icon iconOf(const UnitType& type) { return type.figures ? iconOf(*type.figures) : iconOf(type.emblem); }

Stand standOf(const UnitType& type) {
  const bool isFoot = type.kind == Kind::foot;
  const bool storms = isFoot && (type.is(UnitTrait::impetuous) || type.is(UnitTrait::antiArmour));
  return {.figures = figuresOf(type),
          .picked = type.is(UnitTrait::armoured) || type.emblem == Emblem::barbute || storms,
          .armed = type.longRange > 0};
}

Stand standOf(const UnitType& type, bool settled) {
  Stand stand = standOf(type);
  stand.posture = postureOf(type, settled);

  // Only guns have a limber to show, and only horse can be seen to get down.
  const bool isGun = stand.figures == Figures::guns || stand.figures == Figures::antiTankGun;
  if (stand.posture == Posture::limbered && !isGun) stand.posture = Posture::usual;
  if (stand.posture == Posture::dismounted && stand.figures != Figures::horse) stand.posture = Posture::usual;
  if (stand.posture == Posture::dismounted) stand.figures = Figures::skirmishers;
  return stand;
}

bool smokes(const UnitType& type, bravado::Period period) {
  const bool hasPowder =
      period != bravado::Period::ancient && (period != bravado::Period::medieval || type.kind == Kind::artillery);
  return hasPowder && figuresOf(type) != Figures::archers && figuresOf(type) != Figures::catapult;
}

std::string describe(const UnitType& type, const Field& field) {
  const auto distance = [&](int inches) { return field.label(field.inches(inches)); };

  std::vector<std::string> parts{capitalised(kindAndTraitsOf(type)), concat("move ", distance(type.move))};
  if (type.longRange > 0) parts.push_back(concat("range ", distance(type.shortRange), " / ", distance(type.longRange)));
  if (type.longRange > 0 && type.fire != 0) parts.push_back(concat("fire ", withSign(type.fire)));
  parts.push_back(concat("melee ", withSign(type.melee)));
  if (type.protection > 0) parts.push_back(concat("protection ", withSign(type.protection)));
  return joined(parts, " · ");
}

std::string postureInWords(const UnitType& type, bool settled) {
  std::vector<std::string> words;
  if (type.is(UnitTrait::limbers) && !settled) words.emplace_back("limbered");
  if (type.is(UnitTrait::dismounts)) words.emplace_back(settled ? "dismounted" : "mounted");
  if (type.is(UnitTrait::digsIn) && settled) words.emplace_back("dug in");
  if (type.is(UnitTrait::shieldwall) && settled) words.emplace_back("in shieldwall");
  return joined(words, " · ");
}

std::string settledInWords(const UnitType& type) {
  return joined({type.is(UnitTrait::limbers) ? "unlimbered" : "", postureInWords(type, true)}, " · ");
}

std::string_view deedOfSettling(const UnitType& type) {
  if (type.is(UnitTrait::limbers)) return "Unlimber";
  if (type.is(UnitTrait::dismounts)) return "Dismount";
  return type.is(UnitTrait::digsIn) ? "Dig in" : "Shieldwall";
}

void drawTraitRules(Ui& ui, Rect& column, std::span<const UnitTrait> traits) {
  for (const UnitTrait trait : traits)
    ui.paragraph(column, concat(capitalised(wordFor(trait)), ": ", ruleOf(trait)), sans(14, ui.surface.muted), 3);
}

}  // namespace mettle::ui
