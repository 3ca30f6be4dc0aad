#include "ui/company/road_panel.hpp"

#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "campaign/road_battle.hpp"
#include "core/changes.hpp"
#include "ui/company/contract_board.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

bool isLeftToComputer(const Record& battle) {
  return std::ranges::none_of(battle.setup.players, [](const Player& player) { return isPerson(player.controller); });
}

std::string aboutBarrier(const Setup& battle, std::optional<Side> surprised) {
  if (!surprised) return battle.briefing;
  return formatted("{} {}", *surprised == 0 ? "You are surprised." : "They are surprised.", battle.briefing);
}

std::string aboutTurningHome(const Company& company) {
  const int days = daysHome(company);
  const std::string way = days > 0 ? formatted("The way home takes {}.", counted(days, "day")) : "";
  return joined(
      {"This ends the expedition.", company.expedition->reward > 0 ? "The reward will not be paid." : "", way}, " ");
}

/// As much of the room as is left by what goes with the map.
float wideRoadMapHeight(const Company& company, float width, float room) {
  constexpr float least = 290;
  const float reserved = company.barred() ? 320 : 110;
  return std::clamp(room - reserved, least, width * 0.66F);
}

}  // namespace

void RoadPanel::work(Ui& ui, App& app) {
  // A table plays its own battles.
  if (!desk_.table) playBattle(app);
  setUpBarrier(ui);
}

/// Plays one that has no person in it.
void RoadPanel::playBattle(App& app) {
  std::optional<Record>& battle = desk_.company.battle;
  if (battle && !leftToComputer_ && isLeftToComputer(*battle)) leftToComputer_ = std::make_shared<Match>(*battle);

  if (leftToComputer_ && leftToComputer_->table().over()) {
    battle = leftToComputer_->record();
    leftToComputer_.reset();
  }
  if (leftToComputer_)
    app.background = [match = leftToComputer_] { return match->advance() ? Work::more : Work::news; };
}

void RoadPanel::setUpBarrier(Ui& ui) {
  const Company& company = desk_.company;
  const bool fights = company.barred() && company.fieldsAnyone();
  if (!fights || changes(revision_, company.descent.revision)) battle_.reset();
  if (!fights || battle_) return;

  battle_ = battleHere(company, desk_.lore);
  ui.animate();
}

std::optional<std::size_t> RoadPanel::chosen() const {
  if (picked_) return picked_;

  const std::vector<Stop>& stops = desk_.company.expedition->stops;
  std::optional<std::size_t> firstHard;
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    if (judgeTravel(desk_.company, stop, desk_.lore)) continue;

    const bool hard = stops[stop].hasBattle() && stops[stop].difficulty == Difficulty::hard;
    if (!hard) return stop;
    if (!firstHard) firstHard = stop;
  }
  return firstHard;
}

void RoadPanel::drawBarrier(Ui& ui, App& app, Rect& column) {
  if (!desk_.company.fieldsAnyone())
    ui.label(column.cutTop(48, 8), "Nobody is fielded to fight.", sans(17, palette::muted), Align::centre,
             Role::status);
  if (!battle_) return;

  // The battles of the road are all Brigandine's, with the monsters in the last seat. A lair's are a secret.
  const auto& forces = std::get<brigandine::Forces>(battle_->forces);
  if (!battle_->isDelve()) {
    const Rect card = column.cutTop(98, 8);
    Painter::box(card, palette::panel, 8, palette::hairline);
    drawHorde(ui, card.inset(16, 12), forces.rosters.back(), forces.classes);
  }

  if (!desk_.company.battle) {
    forecast_.about(*battle_);
    forecast_.draw(ui, app, column, "The company");
  }
  ui.paragraph(column, aboutBarrier(*battle_, forces.options.surprised), sans(16, palette::text), 10);
}

void RoadPanel::draw(Ui& ui, App& app, Rect& column, float room) {
  constexpr float leastWidthForWideMap = 520;
  const Company& company = desk_.company;
  const Expedition& road = *company.expedition;
  const bool tall = column.width() < leastWidthForWideMap;

  // What bars the way comes first where there is no room for both.
  if (company.barred() && ui.narrow()) drawBarrier(ui, app, column);

  const std::optional<std::size_t> index = chosen();
  if (index && *index < road.stops.size()) {
    // Its room is fixed, so that the map keeps still while stops are compared.
    Rect lines = column.cutTop(tall ? 112 : 68);
    const Stop& stop = road.stops[*index];
    ui.paragraph(lines, formatted("{}. {}", nameOfStop(stop), aboutStop(desk_, stop)), sans(17, palette::text), 0);
  }

  const float height = tall ? real(100 + (92 * road.days())) : wideRoadMapHeight(company, column.width(), room);
  if (const auto pressed = map_.draw(ui, app, column.cutTop(height, 10), desk_, index)) picked_ = pressed;

  if (company.barred() && !ui.narrow()) drawBarrier(ui, app, column);
  if (company.atVillage()) drawRations(ui, app, column, desk_, road.days() - road.here()->depth);
}

bool RoadPanel::drawDialog(Ui& ui, App& app) {
  if (!turningHome_ || desk_.company.atBase()) return false;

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

void RoadPanel::fight(Ui& ui, App& app, bool byComputer) {
  const bool begun = desk_.order(ui, app, {.verb = CompanyVerb::fight, .amount = byComputer ? 1 : 0});
  if (begun && !byComputer) joinBattle(app, desk_);
}

Choice RoadPanel::marching(App& app, std::size_t stop) {
  const auto march = [this, &app, stop](Ui& ui) {
    picked_.reset();
    desk_.order(ui, app, {.verb = CompanyVerb::travel, .amount = static_cast<int>(stop)});
  };

  return {.label = formatted("March to {}", nameOfStop(desk_.company.expedition->stops[stop])),
          .take = march,
          .icon = Icon::boots,
          .refusal = judgeTravel(desk_.company, stop, desk_.lore)};
}

std::vector<Choice> RoadPanel::choices(App& app) {
  const Company& company = desk_.company;
  if (leftToComputer_) return {{"Fighting…", [](Ui&) {}, Icon::swords, "The computer is fighting the battle."}};
  if (company.battle) return {{"Back to the battle", [&](Ui&) { joinBattle(app, desk_); }, Icon::swords}};

  const Choice home{"Turn for home", [&](Ui&) { turningHome_ = true; }, Icon::castle};
  if (company.barred() && company.fieldsAnyone()) {
    const bool isDelve = battle_ && battle_->isDelve();
    return {
        {isDelve ? "Go down" : "Fight", [&](Ui& ui) { fight(ui, app, false); }, isDelve ? Icon::lantern : Icon::swords},
        {"Leave it to the computer", [&](Ui& ui) { fight(ui, app, true); }, Icon::crown},
        home};
  }

  // With nowhere else to go, there is nothing to confirm.
  const Expedition& road = *company.expedition;
  if (road.halt == Halt::beaten || (road.here() != nullptr && road.here()->depth == road.days())) {
    const auto leave = [&](Ui& ui) { desk_.order(ui, app, {CompanyVerb::turnHome}); };
    picked_.reset();
    return {{.label = "March home",
             .take = leave,
             .icon = Icon::castle,
             .price = road.fulfilled && road.reward > 0 ? counted(rewardDue(road), "coin") : ""}};
  }

  const std::optional<std::size_t> stop = chosen();
  if (!stop || *stop >= road.stops.size()) return {home};
  return {marching(app, *stop), home};
}

}  // namespace mettle::ui
