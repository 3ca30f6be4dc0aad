// What the battle screen asks the player, and the advice that it gives beside the question.
#include "ui/battle/decision_panel.hpp"
#include "ui/battle/group_orders.hpp"
#include "ui/battle_screen/battle_screen.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

void drawPlainAdvice(Ui& ui, Rect rect, std::string_view title, std::string_view text) {
  ui.text(rect.cutTop(25, 2), title, serif(21, palette::ink));
  ui.paragraph(rect, text, sans(15, palette::fadedInk));
}

}  // namespace

bool BattleScreen::viewAsks() {
  if (!battle_.ready()) return false;

  const bool deskAsks = offMap() && offMapDesk_.decision(battle_, view());
  return !deskAsks;
}

Choice BattleScreen::choiceToOpen(std::string label, Dialog dialog) {
  return {std::move(label), [this, dialog](Ui&) { dialog_.open(dialog); }};
}

void BattleScreen::findGroupOrder() {
  const Asking asking = battle_.match().prompt().asking;
  const bool mayMove = asking == Asking::moves || asking == Asking::orders;
  const bool mayAttack = asking == Asking::shots || asking == Asking::melee || asking == Asking::orders;

  groupOrder_.reset();
  if (mayMove) groupOrder_ = advanceAll(battle_);
  if (mayAttack && hasSeveralAttacks(battle_.match())) groupOrder_ = attackAll(battle_);
}

Decision BattleScreen::playersDecision() {
  if (!viewAsks()) return *offMapDesk_.decision(battle_, view());

  Decision asked = view().decision();
  if (offMap()) {
    asked.extras.clear();
    return asked;
  }

  if (battle_.changeSince(seen_) == Battle::Change::question) findGroupOrder();
  if (!asked.open) return asked;

  if (view().targets().size() > 1) {
    Choice targets = choiceToOpen("Targets", Dialog::targets);
    targets.key = ImGuiKey_T;
    asked.extras.insert(asked.extras.begin(), std::move(targets));
  }
  if (groupOrder_) asked.extras.push_back(*groupOrder_);
  return asked;
}

Decision BattleScreen::decision(App& app) {
  if (referee_.presiding) return referee_.decision(app, battle_);
  if (battle_.ready()) return playersDecision();

  if (battle_.awaitsFacts()) return offMapDesk_.factsDecision();
  if (battle_.awaitsDice()) {
    const Choice throwing{"Throw the dice", [this](Ui&) { dice_.open(); }, Icon::dice};
    return {.heading = "Your dice", .primary = throwing};
  }

  if (finished()) return {.heading = "The battle is over", .primary = choiceToOpen("See the result", Dialog::result)};

  if (dialog_.milestones().moveIsReady) {
    return {.heading = "Your friend's move",
            .hint = "Send your link, then open the reply.",
            .primary = {"Open the reply", [this](Ui&) { paste_.open(); }, Icon::rings},
            .secondary = choiceToOpen("Your link", Dialog::share)};
  }

  const bool lookingOn = !battle_.match().holdsMove() && !battle_.record().ownEnd;
  if (lookingOn) return {.heading = "Looking on", .hint = "Neither seat is yours."};

  // Skipping is not where the gold button will be, so that one click too many cannot end the player's turn.
  return {.heading = "Play goes on…", .secondary = Choice{"Skip", [this](Ui&) { battle_.skip(); }}};
}

void BattleScreen::ask(Ui& ui, App& app, Rect panel, Rect field, bool inOneRow) {
  Decision asked = decision(app);
  if (hasReferee() && !referee_.presiding) {
    const Choice preside{"Referee", [this](Ui&) { referee_.presiding = true; }};
    asked.extras.insert(asked.extras.begin(), preside);
  }

  if (offMap() && !referee_.presiding) asked.extras.push_back(offMapDesk_.choiceOfPlan());

  const Rect rail = offMap() ? Rect{} : map_.rail();
  const Rect covered = drawExtras(ui, rail, field, asked.extras);
  map_.cover(ui, covered);

  drawDecision(ui, panel, inOneRow, asked, battle_);
}

void BattleScreen::drawAdvice(Ui& ui, Rect rect) {
  const On parchment(ui, onParchment);
  drawSheet(rect);

  const bool cramped = rect.height() < 150;
  Rect inner = cramped ? rect.inset(14, 9) : rect.inset(18, 12);
  const Clip clip(rect.inset(6));

  if (viewAsks()) {
    view().drawAdvice(ui, inner);
  } else if (battle_.ready()) {
    ui.lines(inner, log_.latest(), serif(16, palette::ink), 2);
    inner.top += 4;
    ui.paragraph(inner, OffMapDesk::reminder(battle_), sans(15, palette::fadedInk));
  } else if (const Rolled* rolled = rolling()) {
    drawRollAdvice(ui, inner, *rolled);
  } else if (finished()) {
    drawPlainAdvice(ui, inner, verdictOf(battle_.match()), reasonOf(battle_.match()));
  } else {
    drawPlainAdvice(ui, inner, "To win", goalsOf(battle_.setup()));
  }
}

/// A test that is passed or failed shows its odds while the dice are in the air.
void BattleScreen::drawRollAdvice(Ui& ui, Rect rect, const Rolled& rolled) {
  const RollWords words = view().wordsFor(rolled);
  const bool passesOrFails = !rolled.check.dice.explodes && rolled.check.need > 0;
  if (!passesOrFails) {
    drawPlainAdvice(ui, rect, words.title, words.detail);
    return;
  }

  const auto& players = battle_.setup().players;
  const bool enemyRolls = players[rolled.seat].side != players[battle_.viewer()].side;
  drawOdds(ui, rect, oddsOfTest(rolled.check, words.title, words.detail, words.rule, enemyRolls));
}

}  // namespace mettle::ui
