// The screen on which an army is mustered.
#include "render/dice_art.hpp"
#include "render/troops.hpp"
#include "ui/bravado/era_picker.hpp"
#include "ui/bravado/muster.hpp"
#include "ui/containers.hpp"
#include "ui/forecast_panel.hpp"
#include "ui/put_back.hpp"
#include "ui/screens.hpp"
#include "ui/sharing.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

class ArmyBuilder final : public Screen {
 public:
  ArmyBuilder(Army army, std::string key) : army_(std::move(army)), saved_(army_), key_(std::move(key)) {}

  void draw(Ui& ui, App& app) override {
    undone_.restore(army_);
    Rect screen = ui.screen();
    const BuilderBar bar = builderHeader(ui, screen, "Muster an army", "Bravado!");
    if (bar.back) app.go(rostersScreen(GameId::bravado));
    if (bar.share) share_.open(ui, app, army_);
    options_ = options_ || bar.options;
    const float margin = ui.narrow() ? 12 : std::max(24.0F, (screen.width() - 1400) / 2);
    drawFooter(ui, app, footer(screen, margin));
    scrollArea(ui, screen.inset(margin, 0), "army", [&](Rect& column) {
      drawBody(ui, app, column);
      if (!judgeArmy(army_, army_.terms)) forecast_.draw(ui, app, column, "Against armies of as many units");
    });

    share_.draw(ui, app);
    if (const std::optional<Era> era = eras_.drawEditor(ui, app)) adopt(ui, *era, true);
    if (options_) options_ = !dialog(ui, "Table options", 480, [&](Rect& column) { drawTerms(ui, column); });
    if (army_ != saved_ || !forecast_.started()) forecast_.tryOut(army_);
    if (army_ != saved_) app.save(ui, key_, saved_ = army_);
  }

 private:
  void offerUndo(Ui& ui, std::string text) { undone_.offer(ui, std::move(text), army_); }

  /// Units follow a type that has been renamed in the editor, and those of a type that has gone are dismissed.
  void adopt(Ui& ui, const Era& era, bool edited) {
    std::vector<Unit> units;
    for (Unit unit : army_.units) {
      const auto place = static_cast<std::size_t>(army_.era.find(unit.type) - army_.era.types.data());
      if (edited && era.types.size() == army_.era.types.size()) unit.type = era.types[place].name;
      if (era.find(unit.type) != nullptr) units.push_back(unit);
    }
    const auto lost = static_cast<int>(army_.units.size() - units.size());
    if (lost > 0) offerUndo(ui, concat("Dismissed ", counted(lost, "unit"), " that this era does not have."));
    army_.units = std::move(units);
    army_.era = era;
  }

  void drawTerms(Ui& ui, Rect& column) {
    numberRow(ui, column, "budget in points", army_.terms.budget, 0, 995,
              army_.terms.budget == 0 ? "None" : concat(army_.terms.budget), 5);
    numberRow(ui, column, "most units", army_.terms.units, usualUnits, maxUnits, concat(army_.terms.units));
    ui.paragraph(column, "A usual army is 12 units and 3 commanders. More units need everyone's agreement. (V1)",
                 sans(15, ui.surface.muted));
  }

  void drawBody(Ui& ui, App& app, Rect& column) {
    column.top += 10;
    bannerEditor(ui, column.cutTop(52, 6).cutLeft(std::min(column.width(), 520.0F)), "Army's name", army_.banner);
    caption(ui, column, "Era");
    if (const std::optional<Era> era = eras_.draw(ui, app, column, army_.era)) adopt(ui, *era, false);
    caption(ui, column, "Press to add");
    grid(column, army_.era.types.size() + 1, 290, 76, [&](std::size_t i, Rect rect) { drawRecruit(ui, app, rect, i); });
    caption(ui, column, counted(static_cast<int>(army_.commanders.size()), "commander"));
    std::optional<std::size_t> dismissed;
    grid(column, army_.commanders.size(), 290, 60, [&](std::size_t i, Rect rect) {
      Rect row = drawMember(ui, rect, army_.commanders[i], i, dismissed);
      drawCommander(ui, row.cutLeft(36, 8).middle(), 15, {0, iconOf(army_.banner.arms)}, {});
      nameField(ui, row, concat("Name of commander ", i + 1), army_.commanders[i], serif(19, palette::text));
    });
    if (dismissed)
      army_.commanders.erase(army_.commanders.begin() +
                             static_cast<std::ptrdiff_t>(*std::exchange(dismissed, std::nullopt)));
    caption(ui, column, concat(army_.units.size(), " of ", army_.terms.units, " units"));
    grid(column, army_.units.size(), 290, 128, [&](std::size_t i, Rect rect) {
      drawUnit(ui, drawMember(ui, rect, army_.units[i].name, i, dismissed), rect, i);
    });
    if (dismissed) army_.units.erase(army_.units.begin() + static_cast<std::ptrdiff_t>(*dismissed));
  }

  /// One card for each unit type, and a last one for a commander.
  void drawRecruit(Ui& ui, App& app, Rect rect, std::size_t index) {
    const UnitType* type = index < army_.era.types.size() ? &army_.era.types[index] : nullptr;
    Army larger = army_;
    type != nullptr ? addUnit(larger, *type) : larger.commanders.emplace_back().clear();
    const std::string refusal = refusalText(judgeNumbers(larger, army_.terms));
    const std::string name = type != nullptr ? type->name : "Commander";
    const std::string about =
        type != nullptr ? describe(*type, {})
                        : concat("Command range ", army_.era.commandRange, "″ · move ", army_.era.commanderMove, "″");
    if (ui.press(rect, concat("Add ", name), {.value = about, .disabled = !refusal.empty()})) {
      if (!refusal.empty()) {
        ui.alert(refusal);
      } else {
        type != nullptr ? addUnit(army_, *type) : addCommander(army_, app.random);
      }
    }
    drawCard(ui, rect, false);
    Rect inner = rect.inset(10, 7);
    drawShield(ui, inner.cutLeft(40, 10).middle(), 36, refusal.empty() ? palette::blue : palette::hairline,
               type != nullptr ? iconOf(type->emblem) : Icon::flag, refusal.empty() ? palette::gold : palette::outline);
    Rect top = inner.cutTop(26, 2);
    drawCoin(ui, top.cutRight(26).middle(), 12, concat(type != nullptr ? type->points : commanderPoints));
    const auto count =
        type != nullptr ? std::ranges::count(army_.units, type->name, &Unit::type) : std::ssize(army_.commanders);
    top.left += ui.text(top, name, serif(19, palette::text)) + 8;
    ui.text(top, count > 0 ? concat("× ", count) : "", serif(17, palette::gold));
    ui.lines(inner, about, sans(14, palette::muted), 2);
  }

  /// A card with a button to dismiss. Returns the rest of its top row.
  Rect drawMember(Ui& ui, Rect rect, const std::string& name, std::size_t index,
                  std::optional<std::size_t>& dismissed) {
    Painter::box(rect, palette::panel, 8, palette::hairline);
    Rect row = rect.inset(8).cutTop(touchSize);
    if (button(ui, row.cutRight(touchSize, 4), concat("Dismiss ", name),
               {.look = Look::quiet, .sign = Sign::close, .text = ""})) {
      offerUndo(ui, concat("Dismissed ", name, '.'));
      dismissed = index;
    }
    return row;
  }

  void drawUnit(Ui& ui, Rect row, Rect card, std::size_t index) {
    Unit& unit = army_.units[index];
    const UnitType& type = *army_.era.find(unit.type);
    drawTroops(ui, row.cutLeft(40, 6).middle(), 19, {0, -1}, {0, iconOf(type.emblem)});
    nameField(ui, row, concat("Name of unit ", index + 1), unit.name, serif(19, palette::text));
    card = card.inset(8);
    Army changed = army_;
    if (pick(ui, card.cutBottom(touchSize), std::array<std::string_view, 3>{"Raw", "Trained", "Elite"},
             changed.units[index].quality, unit.name)) {
      const Verdict verdict = pointsOf(changed) > pointsOf(army_) ? judgeNumbers(changed, army_.terms) : Verdict{};
      verdict ? ui.alert(*verdict) : void(unit.quality = changed.units[index].quality);
    }
    const int bonus = static_cast<int>(unit.quality) - 1;
    ui.text(card.cutBottom(24),
            joined({type.name, counted(pointsOf(type, unit.quality), "point"),
                    bonus == 0 ? "" : concat(withSign(bonus), " in every test")},
                   " · "),
            sans(14, palette::muted));
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    const std::string problem = refusalText(judgeArmy(army_, army_.terms));
    const Button style{.look = Look::primary, .icon = Icon::flag, .refusal = problem};
    if (button(ui, bar.cutRight(ui.narrow() ? 200 : 300, 12), "Take the field", style)) app.go(bravadoSetup(army_));
    const std::string points =
        concat(pointsOf(army_), army_.terms.budget > 0 ? concat(" of ", army_.terms.budget) : "", " points");
    bar.left += ui.label(bar, points, serif(ui.narrow() ? 20 : 28, palette::text), Align::left, Role::status) + 20;
    if (!ui.narrow()) ui.label(bar, problem, sans(16, onPanel.harm));
  }

  Army army_;
  Army saved_;
  std::string key_;
  PutBack<Army> undone_;
  EraPicker eras_;
  ShareDialog share_;
  ForecastPanel forecast_;
  bool options_ = false;
};

}  // namespace

std::unique_ptr<Screen> armyBuilder(Army army, std::string key) {
  return std::make_unique<ArmyBuilder>(std::move(army), std::move(key));
}

std::unique_ptr<Screen> newArmyBuilder(App& app, const Era& era) {
  Army army{{app.random.pick(store::suggestedNames().armies), app.random.pick(valuesOf<Arms>)}, era};
  for (int i = 0; i < 3; ++i) addCommander(army, app.random);
  return armyBuilder(std::move(army), "");
}

}  // namespace mettle::ui
