#include "ui/company/road_panel.hpp"

#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "core/changes.hpp"
#include "field/map_maker.hpp"
#include "render/overlays.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace campaign;

void RoadPanel::work(Ui& ui, App& app) {
  Company& company = desk_.company;
  const auto isComputer = [](const Player& player) { return !isPerson(player.controller); };
  if (company.battle && !leftToComputer_ && std::ranges::all_of(company.battle->setup.players, isComputer))
    leftToComputer_ = std::make_shared<Match>(*company.battle);
  if (leftToComputer_ && leftToComputer_->table().over()) company.battle = std::exchange(leftToComputer_, {})->record();
  if (company.battle && company.battle->tableAfter(company.battle->events.size()).over() && settle(company, desk_.lore))
    desk_.save(ui, app);
  if (leftToComputer_)
    app.background = [match = leftToComputer_] { return match->advance() ? Work::more : Work::news; };

  const bool fights = company.barred() && company.fieldsAnyone();
  if (!fights || changes(revision_, company.descent.revision)) {
    battle_.reset();
    sizing_.reset();
  }
  if (!fights || battle_) return;
  if (company.expedition->foes > 0) {
    battle_ = battleHere(company, company.expedition->foes, desk_.lore);
    ui.animate();
    return;
  }
  if (!sizing_) sizing_ = std::make_shared<Sizing>(sizingHere(company, desk_.lore));
  app.background = [sizing = sizing_] { return sizing->step() ? Work::more : Work::news; };
  if (!sizing_->sized()) return;
  company.expedition->foes = static_cast<std::uint8_t>(sizing_->size());
  desk_.save(ui, app);
}

std::optional<std::size_t> RoadPanel::chosen() const {
  const std::vector<Stop>& stops = desk_.company.expedition->stops;
  for (const bool mayBeHard : {false, true}) {
    for (std::size_t stop = 0; !picked_ && stop < stops.size(); ++stop) {
      const bool hard = stops[stop].hasBattle() && stops[stop].difficulty == Difficulty::hard;
      if ((mayBeHard || !hard) && !judgeTravel(desk_.company, stop)) return stop;
    }
  }
  return picked_;
}

void RoadPanel::drawCountry(Ui& ui, App& app, Rect rect) {
  using enum Theme;
  constexpr std::array themes{forest, hills, hills, river, village};
  if (changes(pictured_, danger())) {
    const auto index = static_cast<std::size_t>(pictured_ - 1);
    country_.map = generatedMap(index, themes[index], 30, 12, 0);
  }
  drawFrame(picture_.draw(ui, app, rect.inset(frameWidth), country_, {15, 5}, 24));
  const Icon master = iconOf(classNamed(desk_.lore.monsters, perilOf(danger()).master).emblem);
  drawToken(ui, rect.middle(), std::min(34.0F, rect.height() / 4), {1, master});
}

void RoadPanel::drawPerils(Ui& ui, Rect& column) {
  caption(ui, column, "The next expedition");
  for (int level = 1; level <= dragonDanger; ++level) {
    const Peril& peril = perilOf(level);
    const bool known = level <= desk_.company.danger;
    const std::string about =
        known ? concat("Five days out, among ", peril.foes, ", to the lair of ", peril.mastersName, '.')
              : concat("Clear the lair of ", perilOf(level - 1).mastersName, " to hear of it.");
    const Rect rect = column.cutTop(ui.narrow() ? 84 : 68, 8);
    if (ui.press(rect, peril.country, {Role::radio, about, level == danger(), !known}) && known) danger_ = level;
    const On background(ui, drawCard(ui, rect, level == danger()));
    Rect inner = rect.inset(14, 9);
    drawToken(ui, inner.cutLeft(46, 14).middle(), 22,
              {.side = 1,
               .icon = iconOf(classNamed(desk_.lore.monsters, peril.master).emblem),
               .opacity = known ? 1 : 0.35F});
    if (level < desk_.company.danger || (level == dragonDanger && desk_.company.dragons > 0))
      drawTick(inner.cutRight(24, 6).middle(), 18, ui.surface.done);
    ui.text(inner.cutTop(27), peril.country, serif(21, known ? ui.surface.text : ui.surface.muted));
    for (const std::string_view line : ui.wrapped(about, sans(15, 0), inner.width()))
      ui.text(inner.cutTop(19), line, sans(15, ui.surface.muted));
  }
}

void RoadPanel::drawRations(Ui& ui, App& app, Rect& column) {
  Company& company = desk_.company;
  if (company.mouths() == 0) return;
  Rect row = column.cutTop(touchSize, 4);
  int change = button(ui, row.cutRight(104, 8), "Fill the packs", {.text = "Fill up"}) ? rationsOnOffer(company) : 0;
  change += stepper(ui, row.cutRight(150), "rations", concat(company.rations));
  ui.text(row, "Rations", sans(17, ui.surface.text));
  if (change != 0 && desk_.did(ui, app, buyRations(company, change))) packed_ = company.atBase();
  ui.paragraph(column,
               concat("A coin each. The company eats ", company.mouths(), " a day, and can carry ",
                      mostRations(company), '.', company.atBase() && !packed_ ? " Setting out fills the packs." : ""),
               sans(14, ui.surface.muted), 10);
}

void RoadPanel::drawBarrier(Ui& ui, App& app, Rect& column) {
  const Rect card = column.cutTop(98, 8);
  Painter::box(card, palette::panel, 8, palette::hairline);
  if (!battle_) {
    ui.label(card, sizing_ ? "The scouts are counting the enemy…" : "Nobody is fielded to fight.",
             sans(17, palette::muted), Align::centre, Role::status);
    return;
  }
  const auto& forces = std::get<brigandine::Forces>(battle_->forces);
  drawHorde(ui, card.inset(16, 12), forces.rosters.back(), forces.classes);
  forecast_.about(*battle_);
  forecast_.draw(ui, app, column, "The company");
  const std::optional<Side> surprised = forces.options.surprised;
  ui.paragraph(
      column,
      concat(goalsOf(*battle_), surprised ? (*surprised == 0 ? " You are surprised." : " They are surprised.") : ""),
      sans(15, palette::muted), 10);
}

void RoadPanel::draw(Ui& ui, App& app, Rect& column, float room) {
  const Company& company = desk_.company;
  if (company.atBase()) {
    if (room > 620 && !ui.narrow()) drawCountry(ui, app, column.cutTop(std::min(room - 510, 320.0F), 12));
    drawPerils(ui, column);
    drawRations(ui, app, column);
    return;
  }
  const Expedition& road = *company.expedition;
  // What bars the way comes first where there is no room for both.
  if (company.barred() && ui.narrow()) drawBarrier(ui, app, column);
  const float height = column.width() < 520
                           ? 560
                           : std::clamp(room - (company.barred() ? 260.0F : 90.0F), 290.0F, column.width() * 0.66F);
  if (const std::optional<std::size_t> stop = chosen(); stop && *stop < road.stops.size()) {
    // Its room is fixed, so that the map keeps still while stops are compared.
    Rect lines = column.cutTop(column.width() < 520 ? 68 : 46);
    ui.paragraph(lines, concat(nameOfStop(road.stops[*stop]), ". ", aboutStop(road, road.stops[*stop])),
                 sans(17, palette::text), 0);
  }
  if (const auto pressed = map_.draw(ui, app, column.cutTop(height, 10), company, chosen())) picked_ = pressed;
  if (company.barred() && !ui.narrow()) drawBarrier(ui, app, column);
  if (company.atVillage()) drawRations(ui, app, column);
}

void RoadPanel::fight(Ui& ui, App& app, bool byComputer) {
  Setup setup = *battle_;
  if (byComputer) setup.leaveTo({Controller::veteran, Controller::veteran});
  if (desk_.did(ui, app, beginBattle(desk_.company, std::move(setup))) && !byComputer) joinBattle(app, desk_);
}

bool RoadPanel::drawDialog(Ui& ui, App& app) {
  if (!turningHome_) return false;

  const int days = daysHome(desk_.company);
  const std::string cost =
      concat("This ends the expedition.", days > 0 ? concat(" The way home takes ", counted(days, "day"), '.') : "");
  const std::optional<bool> sure =
      confirmDialog(ui, {"Turn for home?", cost, "Stay out", "Yes, turn for home", Icon::castle});
  turningHome_ = !sure.has_value();

  if (sure.value_or(false)) {
    picked_.reset();
    desk_.did(ui, app, turnHome(desk_.company));
  }
  return true;
}

std::vector<Choice> RoadPanel::choices(App& app) {
  Company& company = desk_.company;
  if (leftToComputer_) return {{"Fighting…", [](Ui&) {}, Icon::swords, "The computer is fighting the battle."}};
  if (company.battle) return {{"Back to the battle", [&](Ui&) { joinBattle(app, desk_); }, Icon::swords}};
  if (company.atBase()) {
    const auto leave = [&](Ui& ui) {
      if (!std::exchange(packed_, false)) buyRations(company, rationsOnOffer(company));
      desk_.did(ui, app, setOut(company, danger()));
      danger_.reset();
    };
    const int price = packed_ ? 0 : rationsOnOffer(company);
    return {{.label = "Set out",
             .take = leave,
             .icon = Icon::boots,
             .refusal = refusalText(judgeSettingOut(company, danger())),
             .price = price > 0 ? counted(price, "coin") : ""}};
  }
  const Choice home{"Turn for home", [&](Ui&) { turningHome_ = true; }, Icon::castle};
  if (company.barred() && (battle_ || sizing_)) {
    const std::string wait = battle_ ? "" : "The enemy is still being counted.";
    return {{"Fight", [&](Ui& ui) { fight(ui, app, false); }, Icon::swords, wait},
            {"Leave it to the computer", [&](Ui& ui) { fight(ui, app, true); }, Icon::crown, wait},
            home};
  }
  const std::optional<std::size_t> stop = chosen();
  if (!stop || *stop >= company.expedition->stops.size()) return {home};
  const auto march = [&, stop](Ui& ui) { picked_.reset(), desk_.did(ui, app, travel(company, *stop)); };
  return {{concat("March to ", nameOfStop(company.expedition->stops[*stop])), march, Icon::boots,
           refusalText(judgeTravel(company, *stop))},
          home};
}

}  // namespace mettle::ui
