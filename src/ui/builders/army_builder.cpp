// The screen on which an army is mustered.
#include "content/armies.hpp"
#include "render/dice_art.hpp"
#include "render/troops.hpp"
#include "ui/builders/builder_frame.hpp"
#include "ui/forces/era_picker.hpp"
#include "ui/forces/unit_stand.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/shell/editing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

/// A unit type or a commander, as it is offered on a card.
struct Recruit {
  std::string name;
  std::string about;
  /// None for a commander.
  std::optional<Stand> stand;
  int points = 0;
  /// Why one more cannot be added.
  Remark refusal;
};

/// Returns whether one is to be added.
bool pressRecruit(Ui& ui, Rect rect, const Recruit& recruit) {
  const bool refused = !recruit.refusal.empty();
  if (!ui.press(rect, concat("Add ", recruit.name), {.value = recruit.about, .disabled = refused})) return false;

  if (refused) ui.alert(recruit.refusal);
  return !refused;
}

/// `count` is how many the army has.
void drawRecruit(Ui& ui, Rect rect, const Recruit& recruit, std::ptrdiff_t count) {
  drawCard(ui, rect, false);
  Rect inner = rect.inset(10, 7);

  const Vec picture = inner.cutLeft(52, 8).middle();
  const float opacity = recruit.refusal.empty() ? 1 : 0.45F;
  if (recruit.stand) {
    drawStand(ui, picture, 25, *recruit.stand, {.opacity = opacity});
  } else {
    drawShield(ui, picture, 36, faded(palette::blue, opacity), Icon::flag, faded(palette::gold, opacity));
  }

  Rect top = inner.cutTop(26, 2);
  drawCoin(ui, top.cutRight(28).middle(), 14, concat(recruit.points));
  top.left += ui.text(top, recruit.name, serif(19, palette::text)) + 8;
  ui.text(top, count > 0 ? concat("× ", count) : "", serif(17, palette::gold));

  ui.lines(inner, recruit.about, sans(14, palette::muted), 3);
}

/// "Archers · 5 points · +1 in every test"
std::string unitLine(const UnitType& type, Quality quality, Tariff tariff) {
  std::vector<std::string> parts{type.name, counted(pointsOf(type, quality, tariff), "point")};
  const int bonus = static_cast<int>(quality) - static_cast<int>(Quality::trained);
  if (bonus != 0) parts.push_back(concat(withSign(bonus), " in every test"));
  return joined(parts, " · ");
}

/// "80 points · +1 in his Bravado test (V21)"
std::string commanderLine(Rating rating, Tariff tariff) {
  const std::string points = counted(pointsOf(rating, tariff), "point");
  const int bonus = static_cast<int>(rating) - static_cast<int>(Rating::able);
  return bonus == 0 ? points : formatted("{} · {} in the Bravado test (V21)", points, withSign(bonus));
}

class ArmyBuilder final : public Screen {
 public:
  ArmyBuilder(Army army, std::string key, std::optional<RosterRequest> request)
      : editing_(std::move(army), std::move(key)), frame_(std::move(request)) {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (frame_.drawHeader(ui, app, screen, built(), editing_.history)) optionsOpen_ = true;

    const float margin = builderMargin(ui, widestPage);
    drawFooter(ui, app, footer(screen, margin));
    scrollArea(ui, screen.inset(margin, 0), "army", [&](Rect& column) { drawBody(ui, app, column); });

    if (const std::optional<EraEdit> edit = eras_.drawEditor(ui, app)) follow(ui, *edit);
    if (optionsOpen_) optionsOpen_ = !dialog(ui, "Table options", 480, [&](Rect& column) { drawTerms(ui, column); });

    const bool changed = editing_.keep(ui, app);
    if (changed || !forecast_.started()) forecast_.tryOut(army_);
    frame_.finish(ui, app, changed);
  }

 private:
  static constexpr float widestPage = 1400;
  static constexpr float leastCardWidth = 290;

  ListedRoster built() const { return {editing_.key, army_}; }
  const Era& shownEra() const { return lookingAt_ ? *lookingAt_ : army_.era; }

  /// An army that has units stays as it is while another era is looked at.
  void lookAt(const Era& era) {
    lookingAt_.reset();
    if (army_.units.empty()) army_ = inEra(army_, era);
    if (!sameEra(era, army_.era)) lookingAt_ = era;
  }

  void changeTo(Ui& ui, Army changed) {
    editing_.history.offerUndo(ui, formatted("The army now has the unit types of {}.", changed.era.name));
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

  void drawTerms(Ui& ui, Rect& column) {
    bravado::Terms& terms = army_.terms;
    const int scale = scaleOf(army_.era.tariff);
    const std::string budget = terms.budget == 0 ? "None" : concat(terms.budget);
    numberRow(ui, column, "budget in points", terms.budget, 0, 995 * scale, budget, 5 * scale);
    numberRow(ui, column, "most units", terms.units, usualUnits, maxUnits, concat(terms.units));

    ui.paragraph(column, "A usual army is 12 units and 3 commanders. More units need everyone's agreement. (V1)",
                 sans(15, ui.surface.muted));
  }

  void drawBody(Ui& ui, App& app, Rect& column) {
    column.top += 10;
    const float nameWidth = std::min(column.width(), 520.0F);
    bannerEditor(ui, column.cutTop(52, 6).cutLeft(nameWidth), "Army's name", army_.banner);

    caption(ui, column, "Era");
    if (const std::optional<Era> era = eras_.draw(ui, app, column, shownEra(), army_.era)) lookAt(*era);
    if (lookingAt_) drawLookingAt(ui, column);

    drawOffers(ui, app, column);
    drawCommanders(ui, column);
    drawUnits(ui, column);

    const bool legal = !judgeArmy(army_, army_.terms);
    if (legal) forecast_.draw(ui, app, column, "Against mixed armies of as many points");
  }

  void drawLookingAt(Ui& ui, Rect& column) {
    const std::string warning = formatted(
        "You are only looking. The army is still of {}. "
        "If you change it, each unit keeps its name and takes the nearest type.",
        army_.era.name);
    ui.paragraph(column, warning, sans(16, palette::gold), 8);

    const Rect rect = column.cutTop(touchSize, 8).cutLeft(std::min(column.width(), 366.0F));
    if (button(ui, rect, "Change the army to this era", {.look = Look::solid})) changeTo(ui, inEra(army_, shownEra()));
  }

  /// One card for each unit type, and a last one for a commander.
  void drawOffers(Ui& ui, App& app, Rect& column) {
    const std::vector<UnitType>& types = shownEra().types;

    caption(ui, column, lookingAt_ ? "Its unit types" : "Press to add");
    grid(column, types.size() + 1, leastCardWidth, 96, [&](std::size_t i, Rect rect) {
      if (i < types.size()) {
        offerUnit(ui, rect, types[i]);
      } else {
        offerCommander(ui, app, rect);
      }
    });
    drawTraitRules(ui, column, traitsIn(shownEra()));
    column.top += 6;

    const bool hasRoom = army_.units.size() < army_.terms.units;
    if (!army_.units.empty() && hasRoom && !lookingAt_)
      drawFill(ui, app, column.cutTop(touchSize, 8).cutLeft(std::min(column.width(), 366.0F)), Look::plain);
  }

  void drawFill(Ui& ui, App& app, Rect rect, Look look) {
    if (!button(ui, rect, "Fill the ranks for me", {.look = look, .icon = Icon::quill, .repeats = false})) return;

    Army filled = content::filledUp(army_, app.random);
    if (filled == army_) ui.alert(Refusal{"V12", "The points that are left will not buy another unit."});
    army_ = std::move(filled);
  }

  Remark refusalToGrowTo(const Army& larger) const {
    if (lookingAt_) return "Change the army to this era first.";
    return judgeNumbers(larger, army_.terms);
  }

  void offerUnit(Ui& ui, Rect rect, const UnitType& type) {
    Army larger = army_;
    content::addUnit(larger, type);
    const Recruit recruit{type.name, describe(type, {}), standOf(type), type.points, refusalToGrowTo(larger)};

    if (pressRecruit(ui, rect, recruit)) content::addUnit(army_, type);
    drawRecruit(ui, rect, recruit, std::ranges::count(army_.units, type.name, &Unit::type));
  }

  void offerCommander(Ui& ui, App& app, Rect rect) {
    Army larger = army_;
    larger.commanders.emplace_back();
    const Era& era = shownEra();
    const std::string about = formatted("Command range {}″ · move {}″", era.commandRange, era.commanderMove);
    const Recruit recruit{"Commander", about, std::nullopt, pointsOf(Rating::able, era.tariff),
                          refusalToGrowTo(larger)};

    if (pressRecruit(ui, rect, recruit)) content::addCommander(army_, app.random);
    drawRecruit(ui, rect, recruit, std::ssize(army_.commanders));
  }

  /// Begins the card of a commander or a unit. Returns its top row.
  static Rect drawMemberCard(Rect card) {
    Painter::box(card, palette::panel, 8, palette::hairline);
    return card.inset(8).cutTop(touchSize);
  }

  /// Cut from the right of the row. If it is pressed, the caller must dismiss the member.
  bool dismissButton(Ui& ui, Rect& row, const std::string& name) {
    const Button style{.look = Look::quiet, .sign = Sign::close, .text = "", .repeats = false};
    if (!button(ui, row.cutRight(touchSize, 4), concat("Dismiss ", name), style)) return false;

    editing_.history.offerUndo(ui, formatted("Dismissed {}.", name));
    return true;
  }

  void drawCommanders(Ui& ui, Rect& column) {
    std::vector<Commander>& commanders = army_.commanders;
    caption(ui, column, counted(static_cast<int>(commanders.size()), "commander"));

    std::optional<std::size_t> dismissed;
    grid(column, commanders.size(), leastCardWidth, 128, [&](std::size_t i, Rect card) {
      Rect row = drawMemberCard(card);
      if (dismissButton(ui, row, commanders[i].name)) dismissed = i;
      drawLeader(ui, row, card.inset(8), i);
    });

    if (dismissed) commanders.erase(commanders.begin() + static_cast<std::ptrdiff_t>(*dismissed));
  }

  /// Here and in `drawUnit`, `row` is what is left of the card's top row, and `inner` is the whole of the card's
  /// inside.
  void drawLeader(Ui& ui, Rect row, Rect inner, std::size_t index) {
    Commander& commander = army_.commanders[index];
    drawCommander(ui, row.cutLeft(36, 8).middle(), 15, {0, iconOf(army_.banner.arms)}, {});
    nameField(ui, row, concat("Name of commander ", index + 1), commander.name, serif(19, palette::text));
    ui.text(Rect(inner).cutBottom(touchSize + 24).cutTop(24), commanderLine(commander.rating, army_.era.tariff),
            sans(14, palette::muted));

    constexpr std::array<std::string_view, 3> ratings{"Poor", "Able", "Brilliant"};
    Rating rating = commander.rating;
    if (pick(ui, inner.cutBottom(touchSize), ratings, rating, commander.name)) regrade(ui, commander.rating, rating);
  }

  void drawUnits(Ui& ui, Rect& column) {
    std::vector<Unit>& units = army_.units;
    caption(ui, column, formatted("{} of {} units", units.size(), army_.terms.units));

    std::optional<std::size_t> dismissed;
    grid(column, units.size(), leastCardWidth, 128, [&](std::size_t i, Rect card) {
      Rect row = drawMemberCard(card);
      if (dismissButton(ui, row, units[i].name)) dismissed = i;
      drawUnit(ui, row, card.inset(8), i);
    });

    if (dismissed) units.erase(units.begin() + static_cast<std::ptrdiff_t>(*dismissed));
  }

  void drawUnit(Ui& ui, Rect row, Rect inner, std::size_t index) {
    Unit& unit = army_.units[index];
    const UnitType& type = *army_.era.find(unit.type);
    drawStand(ui, row.cutLeft(40, 6).middle(), 20, standOf(type), {});
    nameField(ui, row, concat("Name of unit ", index + 1), unit.name, serif(19, palette::text));

    constexpr std::array<std::string_view, 3> qualities{"Raw", "Trained", "Elite"};
    Quality quality = unit.quality;
    if (pick(ui, inner.cutBottom(touchSize), qualities, quality, unit.name)) regrade(ui, unit.quality, quality);

    ui.text(inner.cutBottom(24), unitLine(type, unit.quality, army_.era.tariff), sans(14, palette::muted));
  }

  /// Changes a quality or a rating in the army. What costs nothing is allowed even in one that breaks its terms.
  template <class Value>
  void regrade(Ui& ui, Value& value, Value wanted) {
    const int points = pointsOf(army_);
    const Value before = std::exchange(value, wanted);

    const Objection objection = judgeNumbers(army_, army_.terms);
    if (objection && pointsOf(army_) > points) {
      ui.alert(objection);
      value = before;
    }
  }

  std::string pointsLine() const {
    if (army_.terms.budget == 0) return formatted("{} points", pointsOf(army_));
    return formatted("{} of {} points", pointsOf(army_), army_.terms.budget);
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    const Remark problem = frame_.refusalOf(army_);
    const Rect gold = bar.cutRight(ui.narrow() ? 200 : 300, 12);
    if (army_.units.empty()) {
      drawFill(ui, app, gold, Look::primary);
    } else {
      frame_.drawTakeTheField(ui, app, gold, built());
    }

    const Style figure = serif(ui.narrow() ? 20 : 28, palette::text);
    bar.left += ui.label(bar, pointsLine(), figure, Align::left, Role::status) + 20;
    if (!ui.narrow()) ui.label(bar, problem.cited(), sans(16, onPanel.harm));
  }

  Editing<Army> editing_;
  Army& army_ = editing_.item;
  BuilderFrame frame_;
  EraPicker eras_;
  std::optional<Era> lookingAt_;
  ForecastPanel forecast_;
  bool optionsOpen_ = false;
};

}  // namespace

std::unique_ptr<Screen> armyBuilder(Army army, std::string key, std::optional<RosterRequest> request) {
  return std::make_unique<ArmyBuilder>(std::move(army), std::move(key), std::move(request));
}

}  // namespace mettle::ui
