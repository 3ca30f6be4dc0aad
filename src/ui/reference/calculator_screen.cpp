// The odds calculator: any attacker against any defender, for use at a real table.
#include "content/shipped.hpp"
#include "core/sorting.hpp"
#include "games/brigandine/missiles.hpp"
#include "ui/builders/soldier_editor.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/match_up.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

class Calculator final : public Screen {
 public:
  explicit Calculator(const Class& defender)
      : matchUp_{{Fighter(store::shippedNamed("infantryman")), Fighter(defender)}} {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    drawHeader(ui, app, screen);

    if (worked_ != matchUp_) {
      worked_ = matchUp_;
      odds_ = oddsOf(matchUp_);
    }

    screen = screen.inset(marginOf(screen, 1400), 0);
    drawResults(ui, cutResults(screen));
    scrollArea(ui, screen, "calculator", [&](Rect& column) {
      column.top += 12;
      drawCircumstances(ui, column);
      drawFighters(ui, app, column);
    });

    if (arming_ && armouryDialog(ui, matchUp_.fighters[*arming_].roster, 0)) arming_.reset();
    if (choosing_) drawChoice(ui, *choosing_);
    if (worked_ != matchUp_) ui.animate();
  }

 private:
  using Fighter = MatchUp::Fighter;

  /// Each is in the order of `MatchUp::fighters`.
  static constexpr std::array<std::string_view, 2> roles{"Attacker", "Defender"};
  static constexpr std::array<std::string_view, 2> invitations{"Choose the attacker", "Choose the defender"};

  static bool fitsTwo(Rect column) { return column.width() > 620; }

  /// The results go beside the rest on a wide screen, and otherwise beneath it.
  static Rect cutResults(Rect& screen) {
    const bool beside = screen.width() > screen.height() * 1.15F;
    if (!beside) return screen.cutBottom(220).inset(0, 8);

    const float width = std::clamp(screen.width() * 0.38F, 330.0F, 540.0F);
    return screen.cutRight(width, 20).inset(0, 12);
  }

  static void addSwitch(Chips& chips, std::string_view name, bool& value) {
    if (chips.add(name, {}, name, value)) value = !value;
  }

  void drawHeader(Ui& ui, App& app, Rect& screen) {
    auto [bar, back] = header(ui, screen, "Back", Sign::back, "Odds calculator", "Brigandine");
    if (back) app.back();

    if (button(ui, bar.cutRight(96), "Swap sides", {.text = "Swap"})) {
      std::swap(matchUp_.fighters[0], matchUp_.fighters[1]);
    }
  }

  static void drawRefusal(Ui& ui, Rect rect, const Refusal& refusal) {
    Rect top = rect.cutTop(26, 4);
    ruleTag(ui, top, refusal.rule);
    ui.label(top, "That cannot be done", serif(21, palette::ink), Align::left, Role::heading);

    ui.paragraph(rect, refusal.reason, sans(16, palette::red));
  }

  void drawResults(Ui& ui, Rect rect) const {
    constexpr float attackHeight = 270;
    constexpr float moraleHeight = 140;
    const On parchment(ui, onParchment);

    const Rect attack = rect.cutTop(std::min(rect.height(), attackHeight), 12);
    drawSheet(attack);
    if (odds_.refusal) {
      drawRefusal(ui, attack.inset(16, 12), *odds_.refusal);
    } else {
      drawOdds(ui, attack.inset(16, 12), odds_.attack);
    }

    if (rect.height() < moraleHeight) return;
    const Rect morale = rect.cutTop(moraleHeight);
    drawSheet(morale);
    drawOdds(ui, morale.inset(16, 12), odds_.morale);
  }

  void drawCircumstances(Ui& ui, Rect& column) {
    constexpr std::array<std::string_view, 3> attacks{"Melee", "Charge", "Shot"};
    pick(ui, column.cutTop(touchSize, 8), attacks, matchUp_.attack);

    drawSwitches(ui, column);
    drawTallyAndRange(ui, column);
  }

  void drawSwitches(Ui& ui, Rect& column) {
    const bool shot = matchUp_.attack == MatchUp::Attack::shot;
    const bool melee = matchUp_.attack == MatchUp::Attack::melee;
    const bool hasGrenade = matchUp_.fighters[0].soldier().kit.count(Item::grenade) > 0;

    Chips chips(ui, column, 38);
    if (!shot) addSwitch(chips, "Man-to-man", matchUp_.melee.manToMan);
    if (!shot && matchUp_.melee.manToMan) addSwitch(chips, "Table by weapon", matchUp_.melee.byWeapon);
    addSwitch(chips, "Fantasy Combat", matchUp_.fantasy);
    if (melee && !matchUp_.melee.manToMan) addSwitch(chips, "Attacker has the initiative", matchUp_.ahead);
    if (!shot && matchUp_.melee.manToMan) addSwitch(chips, "They fought last round", matchUp_.laterRound);
    if (shot && hasGrenade) addSwitch(chips, "With a grenade", matchUp_.grenade);
  }

  void drawTallyAndRange(Ui& ui, Rect& column) {
    const bool hasRange = matchUp_.attack != MatchUp::Attack::melee;

    const Soldier& attacker = matchUp_.fighters[0].soldier();
    const bool formsUnit = matchUp_.attack == MatchUp::Attack::shot && !matchUp_.grenade && attacker.men == 1 &&
                           shootTogether(attacker.kit.inHand, attacker.kit.inHand);
    const std::size_t rows = 1U + static_cast<std::size_t>(hasRange) + static_cast<std::size_t>(formsUnit);

    grid(column, rows, 290, touchSize, [&](std::size_t i, Rect cell) {
      if (i % 2 == 0 && fitsTwo(column)) cell.right -= 8;

      if (i == 0) {
        numberRow(ui, cell, "hits tallied", matchUp_.tally, 0, 11, concat(matchUp_.tally));
      } else if (i == 1) {
        numberRow(ui, cell, "range", matchUp_.range, 2, 33, concat(matchUp_.range, "″"));
      } else {
        numberRow(ui, cell, "archers", matchUp_.archers, 1, archersInAUnit, concat(matchUp_.archers));
      }
    });
  }

  void drawFighters(Ui& ui, App& app, Rect& column) {
    const bool sideBySide = fitsTwo(column);
    float bottom = column.top;

    for (std::size_t i = 0; i < matchUp_.fighters.size(); ++i) {
      const Rect beneath{column.left, bottom, column.right, column.bottom};
      Rect room = sideBySide ? column.column(i, 2, 24) : beneath;
      drawFighter(ui, app, room, i);
      bottom = std::max(bottom, room.top);
    }
    column.top = bottom;
  }

  void drawFighter(Ui& ui, App& app, Rect& column, std::size_t index) {
    constexpr std::array<std::string_view, 3> grounds{"Open", "Broken", "In cover"};
    Fighter& fighter = matchUp_.fighters[index];
    const Soldier& soldier = fighter.soldier();
    const std::string_view role = roles[index];
    const Sheet figures = sheetOf(soldier, fighter.kind);

    column.top += 6;
    caption(ui, column, role);
    const Button style{.icon = iconOf(fighter.kind.emblem), .text = soldier.name};
    if (button(ui, column.cutTop(50, 6), invitations[index], style)) choose(app, index);
    drawClassStats(ui, column, figures, carriesMissiles(soldier.kit));

    column.top += 8;
    drawArms(ui, column, index);
    pick(ui, column.cutTop(touchSize, 8), grounds, fighter.ground, role);

    drawNumbers(ui, column, fighter, role, figures.def - 1);
    if (!fighter.kind.is(Trait::levy)) drawStatDice(ui, column, fighter.soldier(), role);
  }

  static void drawNumbers(Ui& ui, Rect& column, Fighter& fighter, std::string_view role, int mostDamage) {
    const auto row = [&](std::string_view name, std::uint8_t& value, int low, int high) {
      if (high > low) numberRow(ui, column, name, value, low, high, concat(value), 1, role);
    };

    Soldier& soldier = fighter.soldier();
    row("rank", soldier.rank, 1, static_cast<int>(fighter.kind.ranks.size()));
    row("men", soldier.men, 1, fighter.kind.mostMen());

    fighter.damage = static_cast<std::uint8_t>(std::min<int>(fighter.damage, mostDamage));
    row("damage taken", fighter.damage, 0, mostDamage);
  }

  static void drawStatDice(Ui& ui, Rect& column, Soldier& soldier, std::string_view role) {
    for (const Stat stat : {Stat::atk, Stat::aim, Stat::def}) {
      StatDie& die = soldier.stats[indexOf(stat)];
      if (dieRow(ui, column, nameOf(stat), die.die, role)) die.origin = Origin::set;
    }
  }

  void drawArms(Ui& ui, Rect& column, std::size_t index) {
    Fighter& fighter = matchUp_.fighters[index];
    Kit& kit = fighter.soldier().kit;
    const auto named = [&](std::string_view text) { return concat(roles[index], ": ", text); };

    std::vector<Item> weapons{kit.inHand};
    std::ranges::copy_if(kit.carried, std::back_inserter(weapons), goesInHand);
    sortBy(weapons);

    Chips chips(ui, column, 38);
    for (const Item item : weapons) {
      if (chips.add(nameOfItem(item), iconOf(item), named(nameOfItem(item)), item == kit.inHand)) kit.wield(item);
    }

    if (!fighter.kind.monster && chips.add("Change kit", Icon::armour, named("Change kit"))) arming_ = index;
    if (chips.add("Weary", {}, named("Weary"), fighter.weary)) fighter.weary = !fighter.weary;
  }

  void choose(App& app, std::size_t index) {
    choosing_ = index;
    squads_ = app.all<Roster>(store::Shelf::rosters);
    monsters_ = monsterKinds(app);
  }

  /// Sets `picked` to the soldier who is pressed.
  static void drawSquad(Ui& ui, Rect& column, const Roster& squad, std::optional<Fighter>& picked) {
    caption(ui, column, squad.banner.name);

    Chips chips(ui, column, 40);
    for (const Soldier& soldier : squad.soldiers) {
      const Class& kind = store::shippedClassOf(soldier);
      if (!chips.add(soldier.name, iconOf(kind.emblem), formatted("Pick {}", soldier.name))) continue;

      picked.emplace(kind);
      picked->soldier() = soldier;
    }
  }

  void drawChoice(Ui& ui, std::size_t index) {
    std::optional<Fighter> picked;
    const Contents contents = [&](Rect& column) {
      caption(ui, column, "Soldiers");
      if (const Class* kind = drawKinds(ui, column, store::shippedClasses(), "Pick")) picked.emplace(*kind);

      caption(ui, column, "Monsters");
      if (const Class* kind = drawKinds(ui, column, monsters_, "Pick")) picked.emplace(*kind);

      for (const auto& [key, squad] : squads_) drawSquad(ui, column, squad, picked);
    };
    const bool closed = dialog(ui, roles[index], 760, contents, onPanel);

    if (closed || picked) choosing_.reset();
    if (picked) matchUp_.fighters[index] = std::move(*picked);
  }

  MatchUp matchUp_;
  /// What `odds_` are for.
  std::optional<MatchUp> worked_;
  MatchUpOdds odds_;

  /// The fighter whose dialog is open.
  std::optional<std::size_t> choosing_;
  std::optional<std::size_t> arming_;
  std::vector<std::pair<std::string, Roster>> squads_;
  Classes monsters_;
};

}  // namespace

std::unique_ptr<Screen> calculatorScreen(const Class& defender) { return std::make_unique<Calculator>(defender); }

}  // namespace mettle::ui
