#include "ui/referee/off_map_desk.hpp"

#include "ui/battle/phase_bar.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

// `reminderIn` and `decisionIn` each have one overload for play by phases and one for play by commanders.

std::string_view reminderIn(const brigandine::Game& game) {
  using enum brigandine::Phase;
  switch (game.phase()) {
    case deployment:
    case reactions: break;
    case declare: return "Gunners name their targets. Anyone of #attk 2 or more may taunt a Knight.";
    case firstMove:
      return "Move up to ½mv, or charge twice as far. Press a piece that has moved and mark it, if it is an archer or "
             "is weary.";
    case firstMissiles: return "Shoot with any missile but gunpowder.";
    case melee: return "Each piece attacks one enemy that it touches.";
    case artillery: return "Gunners who declared a target and kept still now fire.";
    case secondMove: return "Move up to ½mv again, unless the piece fought or charged.";
    case secondMissiles: return "Bows that have not moved shoot again.";
  }
  return "";
}

std::string_view reminderIn(const bravado::CommandGame& /*game*/) {
  return "Move the pieces that are in command range, and then the commander. Press a piece to mark it as moved or "
         "formed, or to enter an outcome.";
}

std::optional<Decision> decisionIn(const brigandine::Game& /*game*/, Battle& battle, const GameView& view) {
  if (battle.match().prompt().asking == Asking::defence) return std::nullopt;

  const Phases phases = view.phases();
  const auto endPhase = [&battle](Ui&) {
    const auto pass = [](const Match&) { return Action{Verb::pass}; };
    battle.repeat(pass, true);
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
  constexpr std::size_t mostLines = 2;
  ui.text(rect.cutTop(22), name, serif(18, palette::text));

  const std::vector<std::string_view> lines = ui.wrapped(state, sans(14, 0), rect.width());
  for (std::size_t i = 0; i < std::min(lines.size(), mostLines); ++i) {
    ui.text(rect.cutTop(16), lines[i], sans(14, palette::muted));
  }
}

}  // namespace

void OffMapDesk::drawBids(Ui& ui, Rect& column, const Battle& battle) {
  static constexpr std::array<std::string_view, 6> faces{"1", "2", "3", "4", "5", "6"};
  const Setup& setup = battle.setup();

  sheet(ui, column, [&](Rect& inner) {
    for (Seat seat = 0; seat < battle.shown().seats.size(); ++seat) {
      if (!battle.match().commandGame()->bids(seat)) continue;

      const std::string& name = setup.bannerOf(seat).name;
      const Colour colour = ui.surface.ofSide(setup.players[seat].side);
      ui.text(inner.cutTop(24, 2), name, serif(18, colour));
      pick(ui, inner.cutTop(touchSize, 4), faces, bids_[seat], formatted("{} bid", name));
    }
  });
}

void OffMapDesk::revealBids(Ui& ui, Battle& battle) {
  const Match& match = battle.match();

  while (match.prompt().asking == Asking::bid) {
    std::uint8_t& entered = bids_[match.prompt().seat];
    const Action bid{.verb = Verb::bid, .value = static_cast<std::uint8_t>(entered + 1)};
    entered = 0;
    battle.submit(ui, std::array{bid});
  }
}

/// If the piece can be activated or can attack, cuts a button for that from the right of the row.
void OffMapDesk::drawPieceButton(Ui& ui, Rect& row, Battle& battle, PieceId id) {
  if (!battle.ready()) return;

  const Match& match = battle.match();
  const auto pressed = [&](std::string_view text, std::string_view name) {
    return button(ui, row.cutRight(80, 6).inset(0, 5), name, {.look = Look::solid, .text = text});
  };

  const Action activation{Verb::pick, id};
  const bool activates = match.prompt().asking == Asking::commander && !match.judge(activation);
  if (activates) {
    if (pressed("Activate", formatted("Activate {}", match.nameOf(id)))) battle.submit(ui, std::array{activation});
  } else if (!attacksOffMap(match, id).empty()) {
    if (pressed("Attack", formatted("Attack with {}", match.nameOf(id)))) attack_.emplace(match, id);
  }
}

void OffMapDesk::drawPiece(Ui& ui, Rect rect, Battle& battle, const GameView& view, RefereeDesk& referee, PieceId id) {
  drawCard(ui, rect, false);
  Rect inner = rect.inset(8, 6);

  // The button comes first, so that it takes the pointer from the card beneath it.
  drawPieceButton(ui, inner, battle, id);

  const std::string& name = battle.match().nameOf(id);
  const std::string state = view.describe(id);
  if (ui.press(rect, formatted("{} on the table", name), {.value = state})) referee.openSheet(id);

  view.drawPiece(ui, id, inner.cutLeft(48, 8).middle(), 19, 1);
  drawNameAndState(ui, inner, name, state);
}

void OffMapDesk::drawPieces(Ui& ui, Rect rect, Battle& battle, const GameView& view, RefereeDesk& referee) {
  constexpr float leastCardWidth = 300;
  constexpr float cardHeight = 66;
  constexpr float roomBelow = 56;
  ui.keepAwake();

  // An area with a new name starts at the top, which is where a new player's pieces are.
  const std::string area = concat("table ", battle.viewer(), takesBids(battle) ? "b" : "");
  scrollArea(ui, rect, area, [&](Rect& column) {
    if (takesBids(battle)) drawBids(ui, column, battle);

    for (const Seat seat : seatsFromViewer(battle)) {
      drawBanner(ui, column, battle, seat, "");
      const auto ids = battle.shown().ofSeat(seat);
      grid(column, ids.size(), leastCardWidth, cardHeight,
           [&](std::size_t i, Rect card) { drawPiece(ui, card, battle, view, referee, ids[i]); });
    }
    column.top += roomBelow;
  });
}

std::string OffMapDesk::reminder(const Battle& battle) {
  const Match& match = battle.match();
  if (match.prompt().asking == Asking::bid) return "Hide a die each, and show them together. Then enter them here.";

  return std::string(std::visit([](const auto& game) { return reminderIn(game); }, match.game()));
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

void OffMapDesk::drawDialogs(Ui& ui, Battle& battle, const GameView& view) {
  if (!attack_) return;

  const bool open = attack_->draw(ui, battle, view);
  if (!open) attack_.reset();
}

}  // namespace mettle::ui
