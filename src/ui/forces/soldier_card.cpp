#include "ui/forces/soldier_card.hpp"

#include "render/dice_art.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// One of the class stats, such as "attk 2HF".
struct Term {
  std::string_view label;
  std::string value;
  Remark meaning;

  std::string spoken() const { return concat(label, ' ', value); }
};

std::string typeInWords(Type type) {
  constexpr std::array<std::string_view, 3> weights{"light", "medium", "heavy"};
  return concat(entryFor(weightOf(type), weights), isRider(type) ? " cavalry" : " foot");
}

Remark remarkOnAttack(const Sheet& figures) {
  const std::string text =
      formatted("Attacks as {} {}. Class and rank give the number; class and the weapon in hand give the type.",
                figures.attk, typeInWords(figures.attackType));
  return {text, "B6"};
}

Remark remarkOnDefence(const Sheet& figures) {
  if (figures.fantastic) {
    const std::string text = formatted("Only Fantasy Combat can kill it, with {}. {} ordinary hits drive it off.",
                                       counted(figures.def, "wound"), figures.attk);
    return {text, "B30"};
  }

  std::string text = formatted("Falls after {}, and defends as {}, by class and armour.", counted(figures.def, "hit"),
                               typeInWords(figures.defenceType));
  if (figures.simul != 1)
    text += formatted(" The /{0} is simul.: fewer than {0} hits in one phase do nothing.", figures.simul);
  return {text, "B6"};
}

std::vector<Term> termsOf(const Sheet& figures, bool shoots) {
  std::vector<Term> terms{
      {"attk", figures.attkNotation(), remarkOnAttack(figures)},
      {"def", figures.defNotation(), remarkOnDefence(figures)},
  };

  if (shoots) {
    const Remark firing{"Skill with missiles: the higher it is, the lower the score that a shot needs.", "B20"};
    terms.push_back({"#firing", concat(figures.firing), firing});
  }

  const Remark morale{formatted("A morale check needs {} or more on 2d6, so lower is steadier.", figures.morale),
                      "B18"};
  terms.push_back({"morale", concat(figures.morale), morale});

  const Remark move{
      formatted("Goes up to {} inches in each of a round's two moves. A hex is an inch.", figures.halfMove), "B11"};
  terms.push_back({"½mv", concat(figures.halfMove), move});

  if (figures.fc) {
    const Remark fantasy{"Its row on the table for fights between heroes and monsters.", "B29"};
    terms.push_back({"FC", wordsFor(*figures.fc), fantasy});
  }
  return terms;
}

/// Sets terms in lines, with a dot between each and the next.
class TermSetter {
 public:
  TermSetter(Ui& ui, float size, Align align)
      : ui_(ui),
        label_(sans(size, ui.surface.muted)),
        value_(sans(size, ui.surface.text)),
        dotWidth_(size * 0.75F),
        align_(align) {}

  /// Draws as many of the terms as fit in the line, and at least one. Returns how many.
  std::size_t drawLine(Rect line, std::span<const Term> terms) const {
    std::size_t count = 1;
    float width = widthOf(terms[0]);
    while (count < terms.size() && width + dotWidth_ + widthOf(terms[count]) <= line.width()) {
      width += dotWidth_ + widthOf(terms[count]);
      ++count;
    }

    line.left += (line.width() - width) * real(align_) / 2;
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) ui_.text(line.cutLeft(dotWidth_), "·", label_, Align::centre);
      drawTerm(line.cutLeft(widthOf(terms[i])), terms[i]);
    }
    return count;
  }

 private:
  float widthOf(const Term& term) const {
    return std::ceil(ui_.widthOf(term.label, label_) + 4 + ui_.widthOf(term.value, value_));
  }

  void drawTerm(Rect rect, const Term& term) const {
    ui_.text(rect, term.label, label_);
    ui_.text(rect, term.value, value_, Align::right);
    ui_.explain(rect.inset(-3), term.spoken(), term.meaning);
  }

  Ui& ui_;
  Style label_;
  Style value_;
  float dotWidth_;
  Align align_;
};

Remark remarkOnStatDie(Stat stat, Origin origin) {
  constexpr std::array origins{"Taken instead of rolled.", "Rolled on 4d2.", "Set by the referee or the bestiary."};
  return {formatted("{} {}", aboutStat(stat), entryFor(origin, origins)), "B4"};
}

void drawDieBesideName(Ui& ui, Rect cell, Stat stat, StatDie die) {
  cell.left += ui.text(cell, nameOf(stat), sans(13, ui.surface.muted)) + 5;
  drawStatDie(ui, cell.cutLeft(26).middle(), 24, die.die, ui.surface);
}

void drawDieAboveName(Ui& ui, Rect cell, Stat stat, StatDie die) {
  drawStatDie(ui, cell.cutTop(36).middle(), 31, die.die, ui.surface);
  ui.text(cell.cutTop(16), nameOf(stat), sans(13, ui.surface.muted), Align::centre);
  ui.text(cell.cutTop(14).inset(-4, 0), nameOf(die.origin), sans(12, ui.surface.muted), Align::centre);
}

Remark remarkOnMissile(const Arm& arm) {
  const std::string shots = arm.shots == 0 ? "no limit of shots" : counted(arm.shots, "shot");
  const std::string text =
      formatted("Range {}″, with {}. Beyond half range the die is a step smaller.", arm.range, shots);

  if (arm.family != Family::gunpowder) return {text, "B20"};
  return {text + " Declared in phase 2 and fired in phase 6; armour is no help against it.", "B21"};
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

std::string nameOfArmour(Armour armour) {
  if (armour == Armour::none) return "No armour";
  return capitalised(wordsFor(armour));
}

Remark remarkOnItem(Item item) {
  if (item == Item::magicSword)
    return {"A sword of rank 6, which gives whoever holds it a row of the Fantasy Combat table.", "B29"};
  if (item == Item::stakes)
    return {
        "Planted after two rounds without moving. Riders cannot charge a soldier behind them, and foot charge a step "
        "smaller.",
        "B10"};

  const Arm arm = armOf(item);
  if (arm.isMelee()) {
    const std::string text = formatted(
        "A melee weapon of rank {}. In a Knight's or Infantryman's hand, rank 5 attacks as medium and rank 8 as heavy.",
        arm.rank);
    return {text, "B6"};
  }

  if (arm.isMissile()) return remarkOnMissile(arm);
  return {"Makes its bearer harder to hit man-to-man, beside a one-handed weapon.", "B26"};
}

std::string_view aboutTrait(Trait trait) {
  constexpr std::array lines{
      "Hits harder with a heavier weapon.",
      "Never checks morale in combat.",
      "Shoots in a unit of up to four. A bow that stays still shoots twice a round.",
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
      "",
      "",
      "Only one to a squad.",
      "Bears no arms.",
      "May pick locks and disarm traps, by skill checks.",
      "Heals, anoints and protects with 1, 3 or 5 blessings, and can fight wights and demons.",
      "Sings to one friend, whose attacks are a step higher.",
      "Carries little, and has 2 more #firing with stones.",
      "Throws a LUCK die in place of any 1.",
      "Bites as medium foot with a dagger, and defends against beasts for nothing. Two to a player.",
  };
  return entryFor(trait, lines);
}

std::string aboutClass(const Class& soldierClass) {
  std::vector<std::string> parts;
  for (const Trait trait : soldierClass.traits) parts.emplace_back(aboutTrait(trait));

  if (soldierClass.monster && soldierClass.mostMen() > 1)
    parts.push_back(formatted("Up to {} can form one piece.", soldierClass.mostMen()));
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
  const std::string_view number = name.substr(name.find_last_not_of("0123456789") + 1);
  if (!number.empty() && number.size() <= 2) return std::string(number);

  if (name.starts_with("The ") || name.starts_with("Sir ")) name.remove_prefix(4);
  if (name.empty()) return {};
  return capitalised(std::string(firstCharacters(name, 1)));
}

std::string classLine(const Soldier& soldier, const Class& soldierClass, int men) {
  std::vector<std::string> parts{soldierClass.name};

  if (soldierClass.monster) {
    if (soldier.men > 1) parts.push_back(concat(men, " strong"));
  } else {
    const bool levy = soldierClass.is(Trait::levy);
    if (levy) parts.push_back(counted(men, "man", "men"));
    if (!levy || soldier.rank > 1) parts.push_back(concat("rank ", soldier.rank));
    if (soldierClass.is(Trait::lucky)) parts.push_back(concat("LUCK ", nameOf(soldier.luck.die)));
  }
  return joined(parts, " · ");
}

void drawClassStats(Ui& ui, Rect& column, const Sheet& sheet, bool shoots, Align align) {
  const std::vector<Term> terms = termsOf(sheet, shoots);
  const float size = column.width() < 290 ? 14 : 15;
  const TermSetter setter(ui, size, align);
  const float top = column.top;

  std::span<const Term> rest = terms;
  while (!rest.empty()) {
    const std::size_t drawn = setter.drawLine(column.cutTop(20), rest);
    rest = rest.subspan(drawn);
  }

  std::vector<std::string> spoken;
  spoken.reserve(terms.size());
  for (const Term& term : terms) spoken.push_back(term.spoken());
  ui.expose({column.left, top, column.right, column.top}, joined(spoken, ", "), {Role::paragraph});
}

void drawStatDice(Ui& ui, Rect row, const Stats& stats) {
  const bool low = row.height() < 50;

  for (const Stat stat : valuesOf<Stat>) {
    const StatDie die = stats[indexOf(stat)];
    const Rect cell = row.column(indexOf(stat), stats.size(), 2);
    const std::string title = concat(nameOf(stat), ' ', nameOf(die.die));
    ui.explain(cell, title, remarkOnStatDie(stat, die.origin));
    ui.expose(cell, concat(title, ", ", nameOf(die.origin)), {Role::paragraph});

    if (low) {
      drawDieBesideName(ui, cell, stat, die);
    } else {
      drawDieAboveName(ui, cell, stat, die);
    }
  }
}

bool dieRow(Ui& ui, Rect& column, std::string_view name, Die& die, std::string_view group) {
  const Die before = die;
  auto place = static_cast<int>(die);
  numberRow(ui, column, name, place, 0, static_cast<int>(Die::d30), nameOf(die), 1, group);

  die = static_cast<Die>(place);
  return die != before;
}

float drawHits(Ui& ui, Rect row, int left, int of, Side side) {
  constexpr int mostShields = 5;
  constexpr float pitch = 15;
  const Colour colour = ui.surface.ofSide(side);
  if (of > mostShields) return ui.text(row, concat(left, " of ", of), serif(16, colour), Align::right);

  for (int i = of - 1; i >= 0; --i) {
    const auto shield = shieldShape(row.cutRight(pitch).middle(), 11);
    if (i < left) {
      Painter::shape(shield, colour, colour);
    } else {
      Painter::shape(shield, palette::none, ui.surface.muted);
    }
  }
  return real(of) * pitch;
}

bool carriesMissiles(const Kit& kit) {
  const auto isMissile = [](Item item) { return armOf(item).isMissile(); };
  return isMissile(kit.inHand) || std::ranges::any_of(kit.carried, isMissile);
}

}  // namespace mettle::ui
