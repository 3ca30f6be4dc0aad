#include "ui/company/road_panel.hpp"

#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "core/changes.hpp"
#include "field/map_maker.hpp"
#include "render/overlays.hpp"
#include "render/tokens.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

bool isLeftToComputer(const Record& battle) {
  return std::ranges::none_of(battle.setup.players, [](const Player& player) { return isPerson(player.controller); });
}

Icon iconOfMaster(const Peril& peril, const Lore& lore) {
  return iconOf(classNamed(lore.monsters, peril.master).emblem);
}

std::string aboutPeril(int level, bool known) {
  if (!known) return formatted("Clear the lair of {} to hear of it.", perilOf(level - 1).mastersName);

  const Peril& peril = perilOf(level);
  return formatted("Five days out, among {}, to the lair of {}.", peril.foes, peril.mastersName);
}

std::string aboutBarrier(const Setup& battle, std::optional<Side> surprised) {
  if (!surprised) return goalsOf(battle);
  if (*surprised == 0) return formatted("{} You are surprised.", goalsOf(battle));
  return formatted("{} They are surprised.", goalsOf(battle));
}

std::string aboutTurningHome(const Company& company) {
  const int days = daysHome(company);
  if (days > 0) return formatted("This ends the expedition. The way home takes {}.", counted(days, "day"));
  return "This ends the expedition.";
}

/// As much of the room as is left by what goes with the map.
float wideRoadMapHeight(const Company& company, float width, float room) {
  constexpr float least = 290;
  const float reserved = company.barred() ? 260 : 90;
  return std::clamp(room - reserved, least, width * 0.66F);
}

}  // namespace

void RoadPanel::work(Ui& ui, App& app) {
  // A table plays its own battles, and takes in their results.
  if (!desk_.table) workOnBattle(ui, app);
  workOnBarrier(ui, app);
}

/// Plays a battle that has no person in it, and takes in the result of any battle that is over.
void RoadPanel::workOnBattle(Ui& ui, App& app) {
  std::optional<Record>& battle = desk_.company.battle;
  if (battle && !leftToComputer_ && isLeftToComputer(*battle)) leftToComputer_ = std::make_shared<Match>(*battle);

  if (leftToComputer_ && leftToComputer_->table().over()) {
    battle = leftToComputer_->record();
    leftToComputer_.reset();
  }

  const bool over = battle && battle->tableAfter(battle->events.size()).over();
  if (over) desk_.order(ui, app, {CompanyVerb::settle});

  if (leftToComputer_)
    app.background = [match = leftToComputer_] { return match->advance() ? Work::more : Work::news; };
}

/// Finds how many monsters bar the way, and then sets that battle up.
void RoadPanel::workOnBarrier(Ui& ui, App& app) {
  const Company& company = desk_.company;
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
  const bool mayCount = desk_.leads() && !(desk_.table && desk_.table->device().isStopped());
  if (sizing_->sized() && mayCount) desk_.order(ui, app, {.verb = CompanyVerb::countFoes, .amount = sizing_->size()});
}

std::optional<std::size_t> RoadPanel::chosen() const {
  if (picked_) return picked_;

  const std::vector<Stop>& stops = desk_.company.expedition->stops;
  std::optional<std::size_t> firstHard;
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    if (judgeTravel(desk_.company, stop)) continue;

    const bool hard = stops[stop].hasBattle() && stops[stop].difficulty == Difficulty::hard;
    if (!hard) return stop;
    if (!firstHard) firstHard = stop;
  }
  return firstHard;
}

void RoadPanel::drawCountry(Ui& ui, App& app, Rect rect) {
  constexpr std::array countriesByDanger{Country::forest, Country::hills, Country::hills, Country::river,
                                         Country::village};
  static_assert(countriesByDanger.size() == dragonDanger);

  if (pictured_ != danger()) {
    pictured_ = danger();
    const auto index = static_cast<std::size_t>(pictured_ - 1);
    country_.map = generatedMap(index, landscapeOf(countriesByDanger[index]), 30, 12, 0);
  }
  drawFrame(picture_.draw(ui, app, rect.inset(frameWidth), country_, {15, 5}, 24));

  const Icon master = iconOfMaster(perilOf(danger()), desk_.lore);
  drawToken(ui, rect.middle(), std::min(34.0F, rect.height() / 4), {1, master});
}

void RoadPanel::drawPeril(Ui& ui, Rect card, int level) {
  const Company& company = desk_.company;
  const Peril& peril = perilOf(level);
  const bool known = level <= company.danger;
  const std::string about = aboutPeril(level, known);

  const Control control{.role = Role::radio, .value = about, .on = level == danger(), .disabled = !known};
  if (ui.press(card, peril.country, control) && known) danger_ = level;

  const On background(ui, drawCard(ui, card, level == danger()));
  Rect inner = card.inset(14, 9);
  drawToken(ui, inner.cutLeft(46, 14).middle(), 22,
            {.side = 1, .icon = iconOfMaster(peril, desk_.lore), .opacity = known ? 1 : 0.35F});

  const bool cleared = level < company.danger || (level == dragonDanger && company.dragons > 0);
  if (cleared) drawTick(inner.cutRight(24, 6).middle(), 18, ui.surface.done);

  ui.text(inner.cutTop(27), peril.country, serif(21, known ? ui.surface.text : ui.surface.muted));
  for (const std::string_view line : ui.wrapped(about, sans(15, 0), inner.width()))
    ui.text(inner.cutTop(19), line, sans(15, ui.surface.muted));
}

void RoadPanel::drawRations(Ui& ui, App& app, Rect& column) {
  const Company& company = desk_.company;
  if (company.mouths() == 0) return;

  Rect row = column.cutTop(touchSize, 4);
  int change = 0;
  if (button(ui, row.cutRight(104, 8), "Fill the packs", {.text = "Fill up"})) change = rationsOnOffer(company);
  change += stepper(ui, row.cutRight(150), "rations", concat(company.rations));
  ui.text(row, "Rations", sans(17, ui.surface.text));

  if (change != 0 && desk_.order(ui, app, {.verb = CompanyVerb::buyRations, .amount = change}))
    packed_ = company.atBase();

  std::string about =
      formatted("A coin each. The company eats {} a day, and can carry {}.", company.mouths(), mostRations(company));
  if (company.atBase() && !packed_) about += " Setting out fills the packs.";
  ui.paragraph(column, about, sans(14, ui.surface.muted), 10);
}

void RoadPanel::drawBarrier(Ui& ui, App& app, Rect& column) {
  constexpr float cardHeight = 98;
  const Rect card = column.cutTop(cardHeight, 8);
  Painter::box(card, palette::panel, 8, palette::hairline);

  if (!battle_) {
    const std::string_view why = sizing_ ? "The scouts are counting the enemy…" : "Nobody is fielded to fight.";
    ui.label(card, why, sans(17, palette::muted), Align::centre, Role::status);
    return;
  }

  // The battles of the road are all Brigandine's, with the monsters in the last seat.
  const auto& forces = std::get<brigandine::Forces>(battle_->forces);
  drawHorde(ui, card.inset(16, 12), forces.rosters.back(), forces.classes);

  forecast_.about(*battle_);
  forecast_.draw(ui, app, column, "The company");
  ui.paragraph(column, aboutBarrier(*battle_, forces.options.surprised), sans(15, palette::muted), 10);
}

void RoadPanel::drawBase(Ui& ui, App& app, Rect& column, float room) {
  constexpr float leastRoomForPicture = 620;
  constexpr float roomForTheRest = 510;
  constexpr float tallestPicture = 320;
  if (room > leastRoomForPicture && !ui.narrow())
    drawCountry(ui, app, column.cutTop(std::min(room - roomForTheRest, tallestPicture), 12));

  caption(ui, column, "The next expedition");
  const float cardHeight = ui.narrow() ? 84 : 68;
  for (int level = 1; level <= dragonDanger; ++level) drawPeril(ui, column.cutTop(cardHeight, 8), level);

  drawRations(ui, app, column);
}

void RoadPanel::drawExpedition(Ui& ui, App& app, Rect& column, float room) {
  constexpr float leastWidthForWideMap = 520;
  constexpr float tallMapHeight = 560;
  const Company& company = desk_.company;
  const Expedition& road = *company.expedition;
  const bool tall = column.width() < leastWidthForWideMap;

  // What bars the way comes first where there is no room for both.
  if (company.barred() && ui.narrow()) drawBarrier(ui, app, column);

  const std::optional<std::size_t> index = chosen();
  if (index && *index < road.stops.size()) {
    // Its room is fixed, so that the map keeps still while stops are compared.
    Rect lines = column.cutTop(tall ? 68 : 46);
    const Stop& stop = road.stops[*index];
    ui.paragraph(lines, formatted("{}. {}", nameOfStop(stop), aboutStop(road, stop)), sans(17, palette::text), 0);
  }

  const float height = tall ? tallMapHeight : wideRoadMapHeight(company, column.width(), room);
  if (const auto pressed = map_.draw(ui, app, column.cutTop(height, 10), company, index)) picked_ = pressed;

  if (company.barred() && !ui.narrow()) drawBarrier(ui, app, column);
  if (company.atVillage()) drawRations(ui, app, column);
}

void RoadPanel::draw(Ui& ui, App& app, Rect& column, float room) {
  if (desk_.company.atBase()) {
    drawBase(ui, app, column, room);
  } else {
    drawExpedition(ui, app, column, room);
  }
}

bool RoadPanel::drawDialog(Ui& ui, App& app) {
  if (!turningHome_) return false;

  const Question question{.title = "Turn for home?",
                          .text = aboutTurningHome(desk_.company),
                          .no = "Stay out",
                          .yes = "Yes, turn for home",
                          .icon = Icon::castle};
  const std::optional<bool> sure = confirmDialog(ui, question);
  turningHome_ = !sure.has_value();

  if (sure.value_or(false)) {
    picked_.reset();
    desk_.order(ui, app, {CompanyVerb::turnHome});
  }
  return true;
}

void RoadPanel::leaveBase(Ui& ui, App& app) {
  if (!packed_) desk_.order(ui, app, {.verb = CompanyVerb::buyRations, .amount = rationsOnOffer(desk_.company)});
  packed_ = false;

  desk_.order(ui, app, {.verb = CompanyVerb::setOut, .amount = danger()});
  danger_.reset();
}

void RoadPanel::fight(Ui& ui, App& app, bool byComputer) {
  const bool begun = desk_.order(ui, app, {.verb = CompanyVerb::fight, .amount = byComputer ? 1 : 0});
  if (begun && !byComputer) joinBattle(app, desk_);
}

Choice RoadPanel::settingOut(App& app) {
  Choice choice{.label = "Set out",
                .take = [this, &app](Ui& ui) { leaveBase(ui, app); },
                .icon = Icon::boots,
                .refusal = judgeSettingOut(desk_.company, danger())};

  const int price = packed_ ? 0 : rationsOnOffer(desk_.company);
  if (price > 0) choice.price = counted(price, "coin");
  return choice;
}

Choice RoadPanel::marching(App& app, std::size_t stop) {
  const auto march = [this, &app, stop](Ui& ui) {
    picked_.reset();
    desk_.order(ui, app, {.verb = CompanyVerb::travel, .amount = static_cast<int>(stop)});
  };

  return {.label = formatted("March to {}", nameOfStop(desk_.company.expedition->stops[stop])),
          .take = march,
          .icon = Icon::boots,
          .refusal = judgeTravel(desk_.company, stop)};
}

std::vector<Choice> RoadPanel::choices(App& app) {
  const Company& company = desk_.company;
  if (leftToComputer_) return {{"Fighting…", [](Ui&) {}, Icon::swords, "The computer is fighting the battle."}};
  if (company.battle) return {{"Back to the battle", [&](Ui&) { joinBattle(app, desk_); }, Icon::swords}};
  if (company.atBase()) return {settingOut(app)};

  const Choice home{"Turn for home", [&](Ui&) { turningHome_ = true; }, Icon::castle};
  if (company.barred() && (battle_ || sizing_)) {
    const Remark wait = battle_ ? "" : "The enemy is still being counted.";
    return {{"Fight", [&](Ui& ui) { fight(ui, app, false); }, Icon::swords, wait},
            {"Leave it to the computer", [&](Ui& ui) { fight(ui, app, true); }, Icon::crown, wait},
            home};
  }

  const std::optional<std::size_t> stop = chosen();
  if (!stop || *stop >= company.expedition->stops.size()) return {home};
  return {marching(app, *stop), home};
}

}  // namespace mettle::ui
