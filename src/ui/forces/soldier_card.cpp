#include "ui/forces/soldier_card.hpp"

#include "core/changes.hpp"
#include "render/dice_art.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

struct Term {
  std::string_view label;
  std::string value;
  std::string meaning;
};

std::string typeInWords(Type type) {
  constexpr std::array<std::string_view, 3> weights{"light", "medium", "heavy"};
  return concat(entryFor(weightOf(type), weights), isRider(type) ? " cavalry" : " foot");
}

std::vector<Term> termsOf(const Sheet& sheet, bool shoots) {
  const std::string simul = sheet.simul == 1 ? ""
                                             : concat(" The /", sheet.simul, " is simul.: fewer than ", sheet.simul,
                                                      " hits in one phase do nothing.");
  std::vector<Term> terms{
      {"attk", sheet.attkNotation(),
       concat("Attacks as ", sheet.attk, ' ', typeInWords(sheet.attackType),
              ". Class and rank give the number; class and the weapon in hand give the type. (B6)")},
      {"def", sheet.defNotation(),
       sheet.fantastic ? concat("Only Fantasy Combat can kill it, with ", counted(sheet.def, "wound"), ". ", sheet.attk,
                                " ordinary hits drive it off. (B30)")
                       : concat("Falls after ", counted(sheet.def, "hit"), ", and defends as ",
                                typeInWords(sheet.defenceType), ", by class and armour.", simul, " (B6, B13)")},
      {"#firing", concat(sheet.firing),
       "Skill with missiles: the higher it is, the lower the score that a shot needs. (B20)"},
      {"morale", concat(sheet.morale),
       concat("A morale check needs ", sheet.morale, " or more on 2d6, so lower is steadier. (B18)")},
      {"½mv", concat(sheet.halfMove),
       concat("Goes up to ", sheet.halfMove, " inches in each of a round's two moves. A hex is an inch. (B11)")},
  };
  if (sheet.fc)
    terms.push_back({"FC", wordsFor(*sheet.fc), "Its row on the table for fights between heroes and monsters. (B29)"});
  if (!shoots) terms.erase(terms.begin() + 2);
  return terms;
}

}  // namespace

Icon iconOf(Item item) {
  if (item == Item::bareHands) return Icon::fist;
  if (item == Item::grenade) return Icon::grenade;
  if (item == Item::stakes) return Icon::stakes;
  using enum Icon;
  return entryFor(armOf(item).family,
                  std::array{sword, axe, mace, mace, poleArm, poleArm, bow, crossbow, dart, musket, shield});
}

std::string nameOfItem(Item item) { return capitalised(wordsFor(item)); }

std::string aboutItem(Item item) {
  const Arm arm = armOf(item);
  if (item == Item::magicSword)
    return "A sword of rank 6, which gives whoever holds it a row of the Fantasy Combat table. (B29)";
  if (item == Item::stakes)
    return "Planted after two rounds without moving. Riders cannot charge a soldier behind them. (B10)";
  if (arm.isMelee())
    return concat("A melee weapon of rank ", arm.rank,
                  ". In a Knight's or Infantryman's hand, rank 5 attacks as medium and rank 8 as heavy. (B6)");
  if (!arm.isMissile()) return "Makes its bearer harder to hit man-to-man, beside a one-handed weapon. (B26)";
  return concat("Range ", arm.range, "″, with ", arm.shots == 0 ? "no limit of shots" : counted(arm.shots, "shot"),
                ". Beyond half range the die is a step smaller.",
                arm.family == Family::gunpowder
                    ? " Declared in phase 2 and fired in phase 6; armour is no help against it. (B21)"
                    : " (B20)");
}

std::string_view aboutTrait(Trait trait) {
  constexpr std::array lines{
      "Hits harder with a heavier weapon.",
      "Never checks morale in combat.",
      "A bow that stays still shoots twice a round.",
      "Shoots the longbow with the better of ATK and AIM, and plants stakes against riders.",
      "",
      "Declares a target early, and the shot ignores armour.",
      "In cover, cannot be shot at from over 6″ before shooting.",
      "One piece of up to 12 men, who may waver at the start of any round.",
      "Can be taunted into a charge.",
      "Its natural weapon cannot parry.",
      "Very small: it is attacked with AIM.",
      "Stands on a wide base.",
      "Ordinary attacks can only drive it off.",
  };
  return entryFor(trait, lines);
}

std::string aboutClass(const Class& soldierClass) {
  std::vector<std::string> parts;
  for (const Trait trait : soldierClass.traits) parts.emplace_back(aboutTrait(trait));
  if (soldierClass.monster && soldierClass.mostMen() > 1)
    parts.push_back(concat("Up to ", soldierClass.mostMen(), " can form one piece."));
  return joined(parts, " ");
}

std::string_view aboutStat(Stat stat) {
  constexpr std::array meanings{"Strength and skill at arms: the die rolled to hit in melee.",
                                "Accuracy: the die rolled to shoot.",
                                "Evasion and toughness: the die rolled to cancel a hit in melee.",
                                "Wits and alertness: a squad rolls its best IQ for initiative."};
  return entryFor(stat, meanings);
}

std::string initialOf(std::string_view name) {
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  if (digits < name.size() && name.size() - digits <= 2) return std::string(name.substr(digits));
  if (name.starts_with("The ") || name.starts_with("Sir ")) name.remove_prefix(4);
  if (name.empty()) return {};
  return capitalised(std::string(firstCharacters(name, 1)));
}

std::string classLine(const Soldier& soldier, const Class& soldierClass, int men) {
  if (soldierClass.monster) return joined({soldierClass.name, soldier.men > 1 ? concat(men, " strong") : ""}, " · ");
  const bool levy = soldierClass.is(Trait::levy);
  return joined({soldierClass.name, levy ? counted(men, "man", "men") : "",
                 !levy || soldier.rank > 1 ? concat("rank ", soldier.rank) : ""},
                " · ");
}

void drawClassStats(Ui& ui, Rect& column, const Sheet& sheet, bool shoots, Align align) {
  const std::vector<Term> terms = termsOf(sheet, shoots);
  const float size = column.width() < 290 ? 14 : 15;
  const Style label = sans(size, ui.surface.muted);
  const Style value = sans(size, ui.surface.text);
  const float dot = size * 0.75F;
  const auto widthOf = [&](const Term& term) {
    return std::ceil(ui.widthOf(term.label, label) + 4 + ui.widthOf(term.value, value));
  };
  const float top = column.top;
  std::vector<std::string> spoken;
  for (std::size_t first = 0, end = 0; first < terms.size(); first = end) {
    float width = widthOf(terms[first]);
    for (end = first + 1; end < terms.size() && width + dot + widthOf(terms[end]) <= column.width(); ++end)
      width += dot + widthOf(terms[end]);
    Rect line = column.cutTop(20);
    line.left += (line.width() - width) * real(align) / 2;
    for (std::size_t i = first; i < end; ++i) {
      if (i > first) ui.text(line.cutLeft(dot), "·", label, Align::centre);
      const Rect rect = line.cutLeft(widthOf(terms[i]));
      ui.text(rect, terms[i].label, label);
      ui.text(rect, terms[i].value, value, Align::right);
      spoken.push_back(concat(terms[i].label, ' ', terms[i].value));
      ui.explain(rect.inset(-3), spoken.back(), terms[i].meaning);
    }
  }
  ui.expose({column.left, top, column.right, column.top}, joined(spoken, ", "), {Role::paragraph});
}

void drawStatDice(Ui& ui, Rect row, const Stats& stats) {
  constexpr std::array origins{"Taken instead of rolled", "Rolled on 4d2", "Set by the referee or the bestiary"};
  const Style font = sans(13, ui.surface.muted);
  for (const Stat stat : valuesOf<Stat>) {
    const StatDie die = stats[indexOf(stat)];
    const Rect cell = row.column(indexOf(stat), stats.size(), 2);
    const std::string title = concat(nameOf(stat), ' ', nameOf(die.die));
    ui.explain(cell, title, concat(aboutStat(stat), ' ', entryFor(die.origin, origins), ". (B4)"));
    ui.expose(cell, concat(title, ", ", nameOf(die.origin)), {Role::paragraph});
    Rect rest = cell;
    if (row.height() < 50) {
      rest.left += ui.text(rest, nameOf(stat), font) + 5;
      drawStatDie(ui, rest.cutLeft(26).middle(), 24, die.die, ui.surface);
      continue;
    }
    drawStatDie(ui, rest.cutTop(36).middle(), 31, die.die, ui.surface);
    ui.text(rest.cutTop(16), nameOf(stat), font, Align::centre);
    ui.text(rest.cutTop(14).inset(-4, 0), nameOf(die.origin), sans(12, ui.surface.muted), Align::centre);
  }
}

bool dieRow(Ui& ui, Rect& column, std::string_view name, Die& die, std::string_view group) {
  auto place = static_cast<int>(die);
  numberRow(ui, column, name, place, 0, static_cast<int>(Die::d30), nameOf(die), 1, group);
  return changes(die, static_cast<Die>(place));
}

float drawHits(Ui& ui, Rect row, int left, int of, Side side) {
  const Colour colour = ui.surface.ofSide(side);
  if (of > 5) return ui.text(row, concat(left, " of ", of), serif(16, colour), Align::right);
  for (int i = of; i-- > 0;)
    Painter::shape(shieldShape(row.cutRight(15).middle(), 11), i < left ? colour : palette::none,
                   i < left ? colour : ui.surface.muted);
  return real(of) * 15;
}

bool carriesMissiles(const Kit& kit) {
  return armOf(kit.inHand).isMissile() ||
         std::ranges::any_of(kit.carried, [](Item item) { return armOf(item).isMissile(); });
}

}  // namespace mettle::ui
