#include "ui/referee/off_map_desk.hpp"

#include "ui/battle/field_choices.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

// `reminderIn` and `decisionIn` each have one overload for play by phases and one for play by commanders.

/// B10: whoever has risen to a taunt.
std::string dutiesIn(const brigandine::Game& game) {
  std::vector<std::string> duties;
  for (const PieceId id : game.table().onField()) {
    const PieceId taunter = game.combat().piece(id).named(Marker::goadedBy);
    if (taunter != nobody && game.mayCharge(id))
      duties.push_back(formatted("{} must charge {} if the way is open.", game.nameOf(id), game.nameOf(taunter)));
  }
  return joined(duties, " ");
}

std::string reminderIn(const brigandine::Game& game) {
  using enum brigandine::Phase;
  switch (game.phase()) {
    case deployment:
    case reactions: break;
    case declare: return "Gunners name their targets. Anyone of #attk 2 or more may taunt a Knight.";
    case firstMove:
      return joined({dutiesIn(game), "Move up to ½mv, or charge twice as far. Press a piece to change its weapon."},
                    " ");
    case firstMissiles: return "Shoot with any missile but gunpowder. Archers with one kind of missile shoot in fours.";
    case melee: return "Each piece attacks one enemy that it touches.";
    case artillery: return "Gunners who named a target and kept still now fire.";
    case secondMove: return "Move up to ½mv again, unless the piece fought or charged.";
    case secondMissiles: return "Bows that have not moved shoot again.";
  }
  return "";
}

std::string reminderIn(const bravado::CommandGame& /*game*/) {
  return "Give each piece in command its order, and then move the commander. Press a piece to enter an outcome.";
}

Button styleOfOrder(Verb verb) {
  switch (verb) {
    case Verb::pick: return {.look = Look::solid, .text = "Activate"};
    case Verb::move: return {.text = "Move"};
    case Verb::form: return {.text = "Form"};
    default: return {.text = "Reload"};
  }
}

/// A move is only noted. Whether it has won the battle is asked once the player's moves are done.
void enterOrder(Ui& ui, Battle& battle, const Action& order) {
  battle.submit(ui, std::array{order});
  if (order.verb == Verb::move && battle.match().awaitsFacts()) battle.tell(ui, battle.match().trial().questions);
}

std::optional<Decision> decisionIn(const brigandine::Game& /*game*/, Battle& battle, const GameView& view) {
  if (battle.match().prompt().asking == Asking::defence) return std::nullopt;

  const Phases phases = view.phases();
  const auto endPhase = [&battle](Ui&) {
    const auto pass = [](const Match&) { return Action{Verb::pass}; };
    battle.repeat(pass, Battle::Spell::wholePhase);
  };
  return Decision{
      .heading = phases.current ? phases.names[*phases.current] : "",
      .primary = {"Next phase", endPhase},
      .secondary = choiceOf(battle, "Next player", {Verb::pass}),
  };
}

std::optional<Decision> decisionIn(const bravado::CommandGame& game, Battle& battle, const GameView& /*view*/) {
  const Match& match = battle.match();
  if (match.prompt().asking != Asking::orders) return std::nullopt;

  return Decision{
      .heading = formatted("{}'s orders", match.nameOf(game.commandStep().commander)),
      .primary = choiceOf(battle, "End orders", {Verb::pass}),
  };
}

void drawNameAndState(Ui& ui, Rect rect, std::string_view name, const std::string& state) {
  ui.text(rect.cutTop(22), name, serif(18, palette::text));
  ui.lines(rect, state, sans(14, palette::muted), rect.height() > 30 ? 2 : 1);
}

}  // namespace

void OffMapDesk::drawBids(Ui& ui, Rect& column, const Battle& battle) {
  static constexpr std::array<std::string_view, 6> faces{"1", "2", "3", "4", "5", "6"};
  const Setup& setup = battle.setup();

  for (Seat seat = 0; seat < battle.shown().seats.size(); ++seat) {
    if (!battle.match().commandGame()->bids(seat)) continue;

    const std::string& name = setup.bannerOf(seat).name;
    Rect row = column.cutTop(36, 4);
    if (button(ui, row.cutRight(96), formatted("Pluck of {}", name), {.icon = Icon::feather, .text = "Pluck"}))
      peeking_ = seat;
    ui.text(row, name, serif(18, ui.surface.ofSide(setup.players[seat].side)));
    pick(ui, column.cutTop(touchSize, 4), faces, bids_[seat], formatted("{} bid", name));
  }
}

void OffMapDesk::revealBids(Ui& ui, Battle& battle) {
  const Match& match = battle.match();

  while (match.prompt().asking == Asking::bid) {
    std::uint8_t& entered = bids_[match.prompt().seat];
    const Action bid{.verb = Verb::bid, .value = static_cast<std::uint8_t>(entered + 1)};
    if (const Objection objection = match.judge(bid)) {
      ui.alert(objection);
      return;
    }

    entered = 0;
    battle.submit(ui, std::array{bid});
  }
}

void OffMapDesk::drawPluckDialog(Ui& ui, const Battle& battle, Seat seat) {
  const std::string& name = battle.setup().bannerOf(seat).name;

  bool done = false;
  const Contents contents = [&](Rect& column) {
    const std::string text = alone_ ? formatted("You have {} pluck left.", battle.match().pluckLeft(seat))
                                    : "Everyone else should look away.";
    ui.paragraph(column, text, serif(20, ui.surface.text), 10);

    const std::string_view label = alone_ ? "Hide it" : "Only I am looking";
    if (button(ui, column.cutTop(mainButtonHeight), label, {.look = Look::primary})) done = std::exchange(alone_, true);
  };

  if (dialog(ui, formatted("Pluck of {}", name), 420, contents) || done) {
    peeking_.reset();
    alone_ = false;
  }
}

void OffMapDesk::findEntries(const Battle& battle) {
  const Match& match = battle.match();
  entries_.assign(match.table().pieces.size(), {});
  if (!battle.ready()) return;

  for (const PieceId id : match.table().onField()) {
    entries_[id].attacks = !attacksOffMap(match, id).empty();
    entries_[id].fieldActions = legalFieldActions(match.game(), id);
    for (const Verb verb : {Verb::pick, Verb::reload, Verb::form, Verb::move}) {
      if (const Action order{verb, id}; !match.judge(order)) entries_[id].orders.push_back(order);
    }
  }
}

/// Cuts a button from the right of the row for each thing that can be entered.
void OffMapDesk::drawPieceButtons(Ui& ui, Rect& row, Battle& battle, PieceId id) {
  const Match& match = battle.match();
  const auto pressed = [&](const std::string& name, const Button& style) {
    const float width = ui.widthOf(style.text.value_or(""), sans(16, 0)) + 20;
    return button(ui, Rect::around(row.cutRight(width, 4).middle(), width, touchSize), name, style);
  };

  const Entries& entries = entries_[id];
  if (entries.attacks &&
      pressed(formatted("Attack with {}", match.nameOf(id)), {.look = Look::solid, .text = "Attack"}))
    attack_.emplace(match, id);

  if (!entries.fieldActions.empty() && pressed(formatted("More for {}", match.nameOf(id)), {.text = "More"}))
    acting_ = id;
  for (const Action& order : entries.orders) {
    const Button style = styleOfOrder(order.verb);
    if (pressed(concat(style.text.value_or(""), ' ', match.nameOf(id)), style)) enterOrder(ui, battle, order);
  }
}

void OffMapDesk::drawPiece(Ui& ui, Rect rect, Battle& battle, const GameView& view, RefereeDesk& referee, PieceId id) {
  drawCard(ui, rect, false);
  Rect inner = rect.inset(8, 3);

  // The buttons come first, so that they take the pointer from the card beneath them.
  if (id < entries_.size()) drawPieceButtons(ui, inner, battle, id);

  const std::string& name = battle.match().nameOf(id);
  const std::string state = view.describe(id);
  if (ui.press(rect, formatted("{} on the table", name), {.value = state})) referee.openSheet(id);

  view.drawPiece(ui, id, {inner.cutLeft(38, 6).middle(), 17});
  drawNameAndState(ui, inner, name, state);
}

void OffMapDesk::drawPieces(Ui& ui, Rect rect, Battle& battle, const GameView& view, RefereeDesk& referee) {
  constexpr float leastCardWidth = 360;
  // With room for two to a row, an army fits a desktop's height.
  const float cardHeight = rect.width() > 2 * leastCardWidth ? 50 : 62;
  ui.keepAwake();
  if (battle.changeSince(seen_) == Battle::Change::question) findEntries(battle);

  // An area with a new name starts at the top, which is where a new player's pieces are.
  const std::string area = concat("table ", battle.viewer());
  scrollArea(ui, rect, area, [&](Rect& column) {
    for (const Seat seat : seatsFromViewer(battle)) {
      drawBanner(ui, column, battle, seat, "");
      const auto ids = battle.shown().ofSeat(seat);
      grid(column, ids.size(), leastCardWidth, cardHeight,
           [&](std::size_t i, Rect card) { drawPiece(ui, card, battle, view, referee, ids[i]); });
    }
  });
}

void OffMapDesk::drawNotes(Ui& ui, Rect& column, const Battle& battle) {
  const Style style = sans(15, ui.surface.muted);
  if (takesBids(battle)) {
    ui.paragraph(column, "Hide a die each, and show them together. Then enter them here.", style, 4);
    drawBids(ui, column, battle);
  } else {
    ui.paragraph(column, std::visit([](const auto& game) { return reminderIn(game); }, battle.match().game()), style);
  }
}

std::optional<Decision> OffMapDesk::decision(Battle& battle, const GameView& view) {
  if (takesBids(battle)) {
    return Decision{
        .heading = "The bids",
        .primary = {"Reveal the bids", [this, &battle](Ui& ui) { revealBids(ui, battle); }},
        .secondary = Choice{"In secret", [this](Ui&) { secretBids_ = true; }},
    };
  }

  return std::visit([&](const auto& game) { return decisionIn(game, battle, view); }, battle.match().game());
}

Decision OffMapDesk::factsDecision() {
  return {.heading = "On the table", .hint = "The rules have a question.", .primary = {"Answer it", [this](Ui&) {
                                                                                         facts_.open();
                                                                                       }}};
}

Choice OffMapDesk::choiceOfPlan() {
  return {"The field", [this](Ui&) { planOpen_ = true; }, Icon::map};
}

void OffMapDesk::drawFieldActions(Ui& ui, Battle& battle, PieceId id) {
  std::optional<Choice> chosen;
  const Contents contents = [&](Rect& column) {
    ui.paragraph(column, "You vouch that it stands there, and that no enemy is in the way.", sans(15, ui.surface.muted),
                 8);
    for (const Action& action : entries_[id].fieldActions) {
      Choice choice = choiceOfFieldAction(battle, action);
      if (button(ui, column.cutTop(touchSize, 6), choice.label, {.icon = choice.icon})) chosen = std::move(choice);
    }
  };

  if (dialog(ui, battle.match().nameOf(id), 480, contents) || chosen) acting_.reset();
  if (chosen) chosen->take(ui);
}

void OffMapDesk::drawDialogs(Ui& ui, App& app, Battle& battle, const GameView& view) {
  if (acting_ && *acting_ < entries_.size()) drawFieldActions(ui, battle, *acting_);
  if (attack_ && !attack_->draw(ui, battle, view)) attack_.reset();
  if (peeking_) drawPluckDialog(ui, battle, *peeking_);
  facts_.draw(ui, app, battle, view);
  if (!planOpen_) return;

  const Contents contents = [&](Rect& column) {
    const Field& field = battle.field();
    plan_.draw(ui, app, column, battle.match().scene(), 380);

    const std::string size = formatted("The table is {} by {}.", field.label(field.map.columns * cellWidth),
                                       field.label(static_cast<Length>(field.map.rows * rowHeight * cellWidth)));
    ui.paragraph(column, concat(size, ' ', goalsOf(battle.setup(), battle.shown().progress)),
                 sans(16, ui.surface.text));
  };
  planOpen_ = !dialog(ui, "The field", 720, contents);
}

}  // namespace mettle::ui
