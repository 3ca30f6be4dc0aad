// What the battle screen asks the player, and the advice that it gives beside the question.
#include "ui/battle/decision_panel.hpp"
#include "ui/battle_screen/battle_screen.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

Contents plainNotes(Ui& ui, std::string title, std::string text) {
  return [&ui, title = std::move(title), text = std::move(text)](Rect& column) {
    ui.lines(column, title, serif(17, palette::ink), 2);
    column.top += 2;
    ui.paragraph(column, text, sans(15, palette::fadedInk));
  };
}

}  // namespace

bool BattleScreen::viewAsks() {
  if (!battle_.ready() || DelveDesk::asks(battle_)) return false;

  const bool deskAsks = offMap() && offMapDesk_.decision(battle_, view());
  return !deskAsks;
}

Choice BattleScreen::choiceToOpen(std::string label, Dialog dialog) {
  return {std::move(label), [this, dialog](Ui&) { dialog_.open(dialog); }};
}

Decision BattleScreen::playersDecision(Ui& ui) {
  if (DelveDesk::asks(battle_)) return delve_.decision(battle_);
  if (!viewAsks()) return *offMapDesk_.decision(battle_, view());

  if (offMap()) {
    Decision asked = view().decision();
    asked.extras.clear();
    return asked;
  }

  Decision asked = prompter_.decision(battle_, view());
  if (prompter_.shouldFinish(ui, asked)) {
    asked.primary.take(ui);
    return {.heading = "Play goes on…"};
  }

  if (asked.open && view().targets().size() > 1) {
    Choice targets = choiceToOpen("Targets", Dialog::targets);
    targets.key = ImGuiKey_T;
    targets.icon = Icon::target;
    asked.extras.insert(asked.extras.begin(), std::move(targets));
  }
  return asked;
}

Decision BattleScreen::decision(Ui& ui, App& app) {
  if (replay_) return {.heading = "Replay", .hint = log_.latest()};
  if (referee_.presiding) return referee_.decision(app, battle_);
  if (std::optional<Decision> asked = tablePanel_ ? tablesDecision(app) : std::nullopt) return *asked;
  if (battle_.ready()) return playersDecision(ui);

  if (battle_.awaitsFacts()) return offMapDesk_.factsDecision();
  if (battle_.awaitsDice()) {
    const Choice throwing{"Throw the dice", [this](Ui&) { dice_.open(); }, Icon::dice};
    return {.heading = "Your dice", .primary = throwing};
  }

  if (finished())
    return {.heading = battle_.setup().isDelve() ? "The delve is over" : "The battle is over",
            .primary = choiceToOpen("See the result", Dialog::result)};

  if (dialog_.milestones().moveIsReady) {
    return {.heading = "Your friend's move",
            .hint = "Send your link, then open the reply.",
            .primary = {"Open the reply", [this](Ui&) { paste_.open(); }, Icon::rings},
            .secondary = choiceToOpen("Your link", Dialog::share)};
  }

  if (tablePanel_ && battle_.playback().caughtUp(battle_.record())) return waitingDecision(app);

  const bool lookingOn = isOnlooker(battle_.match());
  if (lookingOn) return {.heading = "Looking on", .hint = "Neither seat is yours."};

  // Skipping is not where the gold button will be, so that one click too many cannot end the player's turn.
  return {
      .heading = "Play goes on…", .hint = log_.latest(), .secondary = Choice{"Skip", [this](Ui&) { battle_.skip(); }}};
}

Rect BattleScreen::ask(Ui& ui, App& app, Rect room, Berth berth) {
  Decision asked = decision(ui, app);
  if (hasReferee() && !referee_.presiding && !replay_) {
    const Choice preside{"Referee", [this](Ui&) { referee_.presiding = true; }, Icon::gavel};
    asked.extras.insert(asked.extras.begin(), preside);
    if (offMap()) asked.extras.push_back(offMapDesk_.choiceOfPlan());
  }

  if (const std::string trouble = tablePanel_ ? troubleOf(battle_.table()->device()) : ""; !trouble.empty()) {
    asked.hint = trouble;
    asked.warns = true;
  }

  Orders orders{.heading = asked.heading, .hint = asked.hint, .warns = asked.warns};
  // A folded sheet has no other place for the name of the piece that is to act.
  if (berth == Berth::bottom && asked.open && view().selected() != nobody)
    orders.heading = formatted("{} · {}", orders.heading, battle_.match().nameOf(view().selected()));
  if (battle_.ready() && battle_.shared()) {
    const Seat seat = battle_.viewer();
    orders.heading = formatted("{} · {}", orders.heading, battle_.setup().bannerOf(seat).name);
    orders.headingColour = onParchment.ofSide(battle_.setup().players[seat].side);
  }

  if (tablePanel_ && tablesDecision(app)) {
    orders.notes = [](Rect&) {};
  } else {
    addAdvice(ui, orders);
  }
  orders.more = [&](Rect& column) { drawMore(ui, column); };
  orders.controls = [&](Rect& column) {
    if (replay_) {
      replay_->draw(ui, app, column.cutTop(88));
    } else {
      drawChoices(ui, column, asked, battle_);
    }
  };

  if (battle_.changeSince(seen_) == Battle::Change::question) orders_.beginQuestion();
  return orders_.draw(ui, room, berth, orders);
}

void BattleScreen::addAdvice(Ui& ui, Orders& orders) {
  if (viewAsks()) {
    orders.odds = view().oddsInMind();
    orders.notesStay = view().asksInNotes();
    orders.notes = [&](Rect& column) { view().drawNotes(ui, column); };
  } else if (DelveDesk::asks(battle_)) {
    orders.notesStay = true;
    orders.notes = [&](Rect& column) {
      if (!referee_.presiding) delve_.drawNotes(ui, column, battle_);
    };
  } else if (battle_.ready()) {
    orders.hint = log_.latest();
    orders.notesStay = true;
    orders.notes = [&](Rect& column) { offMapDesk_.drawNotes(ui, column, battle_); };
  } else if (const Rolled* rolled = rolling()) {
    addAdviceOnRoll(ui, orders, *rolled);
  } else if (finished()) {
    orders.notes = plainNotes(ui, verdictOf(battle_.match()), reasonOf(battle_.match()));
  } else if (battle_.setup().isDelve() && battle_.shown().round == 0) {
    const Room& room = battle_.shownScene().partysRoom();
    orders.notes = plainNotes(ui, room.name, joined({room.text, room.clue}, " "));
  } else {
    orders.notes = plainNotes(ui, "To win", goalsOf(battle_.setup(), battle_.shown().progress, true));
  }
}

/// A test that is passed or failed shows its odds while the dice are in the air.
void BattleScreen::addAdviceOnRoll(Ui& ui, Orders& orders, const Rolled& rolled) {
  const RollWords words = view().wordsFor(rolled);
  orders.notes = plainNotes(ui, words.title, words.detail);

  const bool passesOrFails = !rolled.check.dice.explodes && rolled.check.dice.die == Die::d6 && rolled.check.need > 0;
  if (!passesOrFails) return;

  const auto& players = battle_.setup().players;
  const bool enemyRolls = players[rolled.seat].side != players[battle_.viewer()].side;
  orders.odds = oddsOfTest(rolled.check, words.title, words.detail, words.rule, enemyRolls);
}

}  // namespace mettle::ui
