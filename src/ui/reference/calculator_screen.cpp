// The odds calculator: any attacker against any defender, for use at a real table.
#include "content/shipped.hpp"
#include "ui/builders/soldier_editor.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/match_up.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

constexpr std::array<std::string_view, 2> roles{"Attacker", "Defender"};

class Calculator final : public Screen {
 public:
  explicit Calculator(const Class& defender)
      : matchUp_{{MatchUp::Fighter(store::shippedNamed("infantryman")), MatchUp::Fighter(defender)}} {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    auto [bar, back] = header(ui, screen, "Back", Sign::back, "Odds calculator", "Brigandine");
    if (back) app.back();
    if (button(ui, bar.cutRight(96), "Swap sides", {.text = "Swap"}))
      std::swap(matchUp_.fighters[0], matchUp_.fighters[1]);
    if (worked_ != matchUp_) odds_ = oddsOf(worked_.emplace(matchUp_));
    screen = screen.inset(marginOf(screen, 1400), 0);
    const bool beside = screen.width() > screen.height() * 1.15F;
    drawResults(ui, beside ? screen.cutRight(std::clamp(screen.width() * 0.38F, 330.0F, 540.0F), 20).inset(0, 12)
                           : screen.cutBottom(220).inset(0, 8));
    scrollArea(ui, screen, "calculator", [&](Rect& column) {
      column.top += 12;
      drawCircumstances(ui, column);
      const bool two = column.width() > 620;
      float bottom = column.top;
      for (std::size_t i = 0; i < 2; ++i) {
        Rect half = two ? column.column(i, 2, 24) : Rect{column.left, bottom, column.right, column.bottom};
        drawFighter(ui, app, half, i);
        bottom = std::max(bottom, half.top);
      }
      column.top = bottom;
    });
    if (arming_ && armouryDialog(ui, matchUp_.fighters[*arming_].roster, 0)) arming_.reset();
    if (choosing_) drawChoice(ui, *choosing_);
    if (worked_ != matchUp_) ui.animate();
  }

 private:
  void drawResults(Ui& ui, Rect rect) const {
    const On parchment(ui, onParchment);
    const Rect attack = rect.cutTop(std::min(rect.height(), 270.0F), 12);
    drawSheet(attack);
    Rect inner = attack.inset(16, 12);
    if (odds_.refusal) {
      Rect top = inner.cutTop(26, 4);
      ruleTag(ui, top, odds_.refusal->rule);
      ui.label(top, "That cannot be done", serif(21, palette::ink), Align::left, Role::heading);
      ui.paragraph(inner, odds_.refusal->reason, sans(16, palette::red));
    } else {
      drawOdds(ui, inner, odds_.attack);
    }
    if (rect.height() < 140) return;
    drawSheet(rect = rect.cutTop(140));
    drawOdds(ui, rect.inset(16, 12), odds_.morale);
  }

  void drawCircumstances(Ui& ui, Rect& column) {
    using enum MatchUp::Attack;
    pick(ui, column.cutTop(touchSize, 8), std::array<std::string_view, 3>{"Melee", "Charge", "Shot"}, matchUp_.attack);
    Chips chips(ui, column, 38);
    const auto fact = [&](std::string_view name, bool& value, bool applies) {
      if (applies && chips.add(name, {}, name, value)) value = !value;
    };
    fact("Man-to-man", matchUp_.manToMan, matchUp_.attack != shot);
    fact("Fantasy Combat", matchUp_.fantasy, true);
    fact("Attacker has the initiative", matchUp_.ahead, matchUp_.attack == melee && !matchUp_.manToMan);
    fact("They fought last round", matchUp_.laterRound, matchUp_.attack != shot && matchUp_.manToMan);
    fact("With a grenade", matchUp_.grenade,
         matchUp_.attack == shot && matchUp_.fighters[0].soldier().kit.count(Item::grenade) > 0);
    grid(column, matchUp_.attack == melee ? 1 : 2, 290, touchSize, [&](std::size_t i, Rect cell) {
      cell.right -= column.width() > 620 && i == 0 ? 8.0F : 0.0F;
      i == 0 ? numberRow(ui, cell, "hits tallied", matchUp_.tally, 0, 11, concat(matchUp_.tally))
             : numberRow(ui, cell, "range", matchUp_.range, 2, 33, concat(matchUp_.range, "″"));
    });
  }

  void drawFighter(Ui& ui, App& app, Rect& column, std::size_t index) {
    MatchUp::Fighter& fighter = matchUp_.fighters[index];
    Soldier& soldier = fighter.soldier();
    const std::string role(roles[index]);
    const Sheet sheet = sheetOf(soldier, fighter.kind);
    column.top += 6;
    caption(ui, column, role);
    if (button(ui, column.cutTop(50, 6), concat("Choose the ", index == 0 ? "attacker" : "defender"),
               {.icon = iconOf(fighter.kind.emblem), .text = soldier.name}))
      choose(app, index);
    drawClassStats(ui, column, sheet, carriesMissiles(soldier.kit));
    column.top += 8;
    drawArms(ui, column, index);
    pick(ui, column.cutTop(touchSize, 8), std::array<std::string_view, 3>{"Open", "Broken", "In cover"}, fighter.ground,
         role);
    const auto row = [&](std::string_view name, std::uint8_t& value, int low, int high) {
      if (high > low) numberRow(ui, column, name, value, low, high, concat(value), 1, role);
    };
    row("rank", soldier.rank, 1, static_cast<int>(fighter.kind.ranks.size()));
    row("men", soldier.men, 1, fighter.kind.mostMen());
    fighter.damage = static_cast<std::uint8_t>(std::min<int>(fighter.damage, sheet.def - 1));
    row("damage taken", fighter.damage, 0, sheet.def - 1);
    for (const Stat stat : {Stat::atk, Stat::aim, Stat::def}) {
      StatDie& die = soldier.stats[indexOf(stat)];
      if (!fighter.kind.is(Trait::levy) && dieRow(ui, column, nameOf(stat), die.die, role)) die.origin = Origin::set;
    }
  }

  void drawArms(Ui& ui, Rect& column, std::size_t index) {
    MatchUp::Fighter& fighter = matchUp_.fighters[index];
    Kit& kit = fighter.soldier().kit;
    const auto named = [&](std::string_view text) { return concat(roles[index], ": ", text); };
    Chips chips(ui, column, 38);
    std::vector<Item> weapons{kit.inHand};
    std::ranges::copy_if(kit.carried, std::back_inserter(weapons), goesInHand);
    std::ranges::sort(weapons);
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

  void drawChoice(Ui& ui, std::size_t index) {
    std::optional<MatchUp::Fighter> picked;
    const Contents contents = [&](Rect& column) {
      caption(ui, column, "Soldiers");
      if (const Class* kind = drawKinds(ui, column, store::shippedClasses(), "Pick")) picked.emplace(*kind);
      caption(ui, column, "Monsters");
      if (const Class* kind = drawKinds(ui, column, monsters_, "Pick")) picked.emplace(*kind);
      for (const auto& [key, squad] : squads_) {
        caption(ui, column, squad.banner.name);
        Chips chips(ui, column, 40);
        for (const Soldier& soldier : squad.soldiers) {
          const Class& kind = store::shippedNamed(soldier.classId);
          if (chips.add(soldier.name, iconOf(kind.emblem), concat("Pick ", soldier.name)))
            picked.emplace(kind).soldier() = soldier;
        }
      }
    };
    if (dialog(ui, roles[index], 760, contents, onPanel) || picked) choosing_.reset();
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
