// The screen on which an army is mustered.
#include "render/dice_art.hpp"
#include "render/troops.hpp"
#include "ui/builders/builder_frame.hpp"
#include "ui/forces/era_picker.hpp"
#include "ui/forces/muster.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/shell/editing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

class ArmyBuilder final : public Screen {
 public:
  ArmyBuilder(Army army, std::string key, std::optional<RosterRequest> request)
      : editing_(std::move(army), std::move(key)), frame_(std::move(request)) {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (frame_.drawHeader(ui, app, screen, built(), editing_.history)) options_ = true;
    const float margin = ui.narrow() ? 12 : std::max(24.0F, (screen.width() - 1400) / 2);
    drawFooter(ui, app, footer(screen, margin));
    scrollArea(ui, screen.inset(margin, 0), "army", [&](Rect& column) {
      drawBody(ui, app, column);
      if (!judgeArmy(army_, army_.terms)) forecast_.draw(ui, app, column, "Against armies of as many units");
    });

    if (const std::optional<EraEdit> edit = eras_.drawEditor(ui, app)) follow(ui, *edit);
    if (options_) options_ = !dialog(ui, "Table options", 480, [&](Rect& column) { drawTerms(ui, column); });
    const bool changed = editing_.keep(ui, app);
    if (changed || !forecast_.started()) forecast_.tryOut(army_);
    frame_.finish(ui, app, changed);
  }

 private:
  ListedRoster built() const { return {editing_.key, army_}; }
  const Era& shownEra() const { return lookingAt_ ? *lookingAt_ : army_.era; }

  /// An army that has units stays as it is while another era is looked at.
  void lookAt(const Era& era) {
    lookingAt_.reset();
    if (army_.units.empty()) army_.era = era;
    if (!sameEra(era, army_.era)) lookingAt_ = era;
  }

  void changeTo(Ui& ui, Army changed) {
    editing_.history.offerUndo(ui, concat("The army now has the unit types of ", changed.era.name, '.'));
    army_ = std::move(changed);
    lookingAt_.reset();
  }

  void follow(Ui& ui, const EraEdit& edit) {
    if (sameEra(edit.source, army_.era)) {
      changeTo(ui, edit.appliedTo(army_));
    } else {
      lookAt(edit.era);
    }
  }

  void drawLookingAt(Ui& ui, Rect& column) {
    ui.paragraph(column,
                 concat("You are only looking. The army is still of ", army_.era.name,
                        ". If you change it, each unit keeps its name and takes the nearest type."),
                 sans(16, palette::gold), 8);

    const Rect rect = column.cutTop(touchSize, 8).cutLeft(std::min(column.width(), 366.0F));
    if (button(ui, rect, "Change the army to this era", {.look = Look::solid})) changeTo(ui, inEra(army_, *lookingAt_));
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
    if (const std::optional<Era> era = eras_.draw(ui, app, column, shownEra(), army_.era)) lookAt(*era);
    if (lookingAt_) drawLookingAt(ui, column);

    caption(ui, column, lookingAt_ ? "Its unit types" : "Press to add");
    grid(column, shownEra().types.size() + 1, 290, 76,
         [&](std::size_t i, Rect rect) { drawRecruit(ui, app, rect, i); });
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
    const Era& era = shownEra();
    const UnitType* type = index < era.types.size() ? &era.types[index] : nullptr;
    Army larger = army_;
    type != nullptr ? addUnit(larger, *type) : larger.commanders.emplace_back().clear();
    const std::string refusal =
        lookingAt_ ? "Change the army to this era first." : refusalText(judgeNumbers(larger, army_.terms));
    const std::string name = type != nullptr ? type->name : "Commander";
    const std::string about = type != nullptr
                                  ? describe(*type, {})
                                  : concat("Command range ", era.commandRange, "″ · move ", era.commanderMove, "″");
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
               {.look = Look::quiet, .sign = Sign::close, .text = "", .repeats = false})) {
      editing_.history.offerUndo(ui, concat("Dismissed ", name, '.'));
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
      const Objection objection =
          pointsOf(changed) > pointsOf(army_) ? judgeNumbers(changed, army_.terms) : Objection{};
      objection ? ui.alert(*objection) : void(unit.quality = changed.units[index].quality);
    }
    const int bonus = static_cast<int>(unit.quality) - 1;
    ui.text(card.cutBottom(24),
            joined({type.name, counted(pointsOf(type, unit.quality), "point"),
                    bonus == 0 ? "" : concat(withSign(bonus), " in every test")},
                   " · "),
            sans(14, palette::muted));
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    const std::string problem = frame_.complaint(army_).cited();
    frame_.drawTakeTheField(ui, app, bar.cutRight(ui.narrow() ? 200 : 300, 12), built());
    const std::string points =
        concat(pointsOf(army_), army_.terms.budget > 0 ? concat(" of ", army_.terms.budget) : "", " points");
    bar.left += ui.label(bar, points, serif(ui.narrow() ? 20 : 28, palette::text), Align::left, Role::status) + 20;
    if (!ui.narrow()) ui.label(bar, problem, sans(16, onPanel.harm));
  }

  Editing<Army> editing_;
  Army& army_ = editing_.item;
  BuilderFrame frame_;
  EraPicker eras_;
  std::optional<Era> lookingAt_;
  ForecastPanel forecast_;
  bool options_ = false;
};

}  // namespace

std::unique_ptr<Screen> armyBuilder(Army army, std::string key, std::optional<RosterRequest> request) {
  return std::make_unique<ArmyBuilder>(std::move(army), std::move(key), std::move(request));
}

}  // namespace mettle::ui
