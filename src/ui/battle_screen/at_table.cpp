// What the battle screen has at a live table: its card, its dialog, and what play is waiting for.
#include "ui/battle_screen/battle_screen.hpp"
#include "ui/battle_screen/companions.hpp"
#include "ui/shell/screens.hpp"
#include "ui/table/ways_in.hpp"
#include "ui/words/table_words.hpp"

namespace mettle::ui {

float BattleScreen::widthOfTableCard() const {
  if (battle_.table() == nullptr) return 0;
  return widthOfCompanions(battle_.table()->device()) + (2 * touchSize) + 6;
}

void BattleScreen::drawTableCard(Ui& ui, Rect card) {
  Painter::box(card, palette::panel, 8, palette::hairline);
  if (tableButton(ui, card.cutRight(touchSize), *battle_.table())) dialog_.open(Dialog::table);
  drawPointButton(ui, card.cutRight(touchSize));

  card.left += 4;
  drawCompanions(ui, card, battle_.table()->device());
}

void BattleScreen::drawPointButton(Ui& ui, Rect rect) {
  const Button style{.look = Look::quiet, .icon = Icon::pin, .text = "", .on = map_.pinging};
  if (!button(ui, rect, "Point at the map", style)) return;

  map_.pinging = !map_.pinging;
  dialog_.open(Dialog::none);
}

Dialog BattleScreen::drawTableDialog(Ui& ui, App& app) {
  const auto tools = [&](Rect& bar) { drawPointButton(ui, bar.cutRight(touchSize)); };
  return tablePanel_->drawAsDialog(ui, app, tools) ? dialog_.current() : Dialog::none;
}

/// A company may begin its next battle while a player is still looking at the last.
void BattleScreen::followCompany(Ui& ui, App& app) {
  if (!battle_.tableHasMovedOn() || !battle_.table()->table()->inBattle()) return;

  goToTable(app, battle_.keeper().table);
  ui.animate();
}

/// What comes before the game's own question, if anything does.
std::optional<Decision> BattleScreen::tablesDecision(App& app) {
  OpenTable& table = *battle_.table();
  const live::Device& device = table.device();

  if (device.table()->state().closed && device.table()->inBattle()) {
    const auto goOn = [&app, &table](Ui& ui) { leaveClosedTable(ui, app, table); };
    return Decision{"The table is closed", "Its host has closed it.", {"Go on at one screen", goOn}};
  }

  if (device.replica().diverged()) {
    const auto overrule = [&table](Ui&) { table.did(table.device().insist()); };
    Decision stopped{.heading = "Play has stopped", .hint = "Two records differ. The host chooses one.", .warns = true};
    if (device.isHost()) stopped.primary = {"Go on from my record", overrule};
    return stopped;
  }

  if (const std::optional<std::string> offerer = device.replica().offerer(); offerer && device.courier().needsTrust()) {
    const auto trust = [&table](Ui&) { table.device().replica().adoptOffer(true); };
    return Decision{.heading = "Moves are missing",
                    .hint = formatted("Wait for them, or take {}'s position unchecked.", *offerer),
                    .secondary = Choice{"Take it on trust", trust}};
  }
  return takeBackDecision();
}

std::optional<Decision> BattleScreen::takeBackDecision() {
  OpenTable& table = *battle_.table();
  const live::Device& device = table.device();
  const remote::MemberId asker = device.table()->state().takingBack;
  const bool hasAnswered = !device.replica().asked().empty();
  if (asker == nobody || hasAnswered) return std::nullopt;

  const auto answer = [&](std::string label, remote::TakeBackStep step) {
    const remote::TakeBack deed{step, battle_.record().decisions};
    return Choice{std::move(label), [&table, deed](Ui&) { table.did(table.device().submit(deed)); }};
  };

  if (asker == device.self()) {
    return Decision{.heading = "You have asked for a take-back",
                    .hint = "It waits for an opponent's consent.",
                    .secondary = answer("Withdraw", remote::TakeBackStep::refuse)};
  }
  if (!device.table()->areOpponents(asker, device.self())) return std::nullopt;

  return Decision{.heading = formatted("{} asks for a take-back", device.table()->state().members[asker].name),
                  .hint = extentOfTakeBack(*device.table(), asker),
                  .primary = answer("Allow it", remote::TakeBackStep::allow),
                  .secondary = answer("Refuse", remote::TakeBackStep::refuse)};
}

Decision BattleScreen::waitingDecision(App& app) {
  OpenTable& table = *battle_.table();
  live::Device& device = table.device();
  const live::SharedTable& shared = *device.table();
  if (device.courier().isSettling()) return {.heading = "Catching up…"};

  const std::string awaited = awaitedAt(device);
  Decision asked{.heading = awaited.empty() ? "Play goes on…" : formatted("Waiting for {}", awaited),
                 .hint = log_.latest()};

  const Scene& scene = shared.match()->scene();
  if (scene.table().round == 0)
    asked.hint = scene.isExploring() ? "The leader chooses. Point at the map to propose a way."
                                     : "You deploy one after another.";

  const std::vector<remote::MemberId> members = membersAwaitedAt(device);
  const bool someoneIsAway = !std::ranges::all_of(members, [&](remote::MemberId id) { return device.isThere(id); });
  if (someoneIsAway) asked.hint = "They are not here. The game will keep for them.";
  const Prompt prompt = shared.match()->prompt();
  if (someoneIsAway && prompt.isChoice() && !isPerson(shared.setup().players[prompt.seat].controller))
    asked.hint = "The computer plays from their device. The host can move it to his own, in The table.";
  if (!shared.isSeated(device.self())) asked.hint = "You are looking on.";

  if (std::ranges::contains(members, nobody)) {
    asked.hint = "A seat is free.";
    asked.primary = choiceToOpen("See the seats", Dialog::table);
  } else if (table.goesByLinks()) {
    asked.hint = "Send your link, then open the reply.";
    asked.primary = {"Open the reply", [this](Ui&) { tablePanel_->openPaste(); }, Icon::rings};
    asked.secondary = Choice{"Your link", [this, &app](Ui& ui) { tablePanel_->openLink(ui, app); }};
  }

  if (device.isHeldUpByWitness()) {
    const auto rollAlone = [&device](Ui&) { device.rollAlone(); };
    asked.hint = "Your dice wait for their witness.";
    asked.extras.push_back(
        {.label = "Roll without a witness", .take = rollAlone, .icon = Icon::dice, .brief = "Roll now"});
  }
  return asked;
}

}  // namespace mettle::ui
