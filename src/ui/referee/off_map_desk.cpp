#include "ui/referee/off_map_desk.hpp"

#include "ui/battle/phase_bar.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

void OffMapDesk::drawBids(Ui& ui, Rect& column, const Battle& battle) {
  sheet(ui, column, [&](Rect& inner) {
    for (Seat seat = 0; seat < battle.shown().seats.size(); ++seat) {
      if (!battle.match().commandGame()->bids(seat)) continue;
      const std::string& name = battle.setup().bannerOf(seat).name;
      ui.text(inner.cutTop(24, 2), name, serif(18, ui.surface.ofSide(battle.setup().players[seat].side)));
      pick(ui, inner.cutTop(touchSize, 4), std::array<std::string_view, 6>{"1", "2", "3", "4", "5", "6"}, bids_[seat],
           concat(name, " bid"));
    }
  });
}

void OffMapDesk::drawPiece(Ui& ui, Rect rect, Battle& battle, const GameView& view, RefereeDesk& referee, PieceId id) {
  const Match& match = battle.match();
  const std::string& name = match.nameOf(id);
  const bool picks = battle.ready() && match.prompt().asking == Asking::commander && !match.judge({Verb::pick, id});
  const bool attacks = battle.ready() && !attacksOffMap(match, id).empty();
  drawCard(ui, rect, false);
  Rect inner = rect.inset(8, 6);
  if (const std::string_view verb = picks ? "Activate" : "Attack";
      (picks || attacks) && button(ui, inner.cutRight(80, 6).inset(0, 5), concat(verb, picks ? " " : " with ", name),
                                   {.look = Look::solid, .text = verb})) {
    picks ? battle.submit(ui, std::array{Action{Verb::pick, id}}) : void(attack_.emplace(match, id));
  }
  const std::string state = view.describe(id);
  if (ui.press(rect, concat(name, " on the table"), {.value = state})) referee.openSheet(id);
  view.drawPiece(ui, id, inner.cutLeft(48, 8).middle(), 19, 1);
  ui.text(inner.cutTop(22), name, serif(18, palette::text));
  const std::vector<std::string_view> lines = ui.wrapped(state, sans(14, 0), inner.width());
  for (const std::string_view line : std::span(lines).first(std::min<std::size_t>(lines.size(), 2)))
    ui.text(inner.cutTop(16), line, sans(14, palette::muted));
}

void OffMapDesk::drawPieces(Ui& ui, Rect rect, Battle& battle, const GameView& view, RefereeDesk& referee) {
  ui.keepAwake();
  // A new player's turn starts at the top, where his pieces are.
  scrollArea(ui, rect, concat("table ", battle.viewer(), takesBids(battle) ? "b" : ""), [&](Rect& column) {
    if (takesBids(battle)) drawBids(ui, column, battle);
    for (const Seat seat : seatsFromViewer(battle)) {
      drawBanner(ui, column, battle, seat, "");
      const auto ids = battle.shown().ofSeat(seat);
      grid(column, ids.size(), 300, 66,
           [&](std::size_t i, Rect card) { drawPiece(ui, card, battle, view, referee, ids[i]); });
    }
    column.top += 56;
  });
}

std::string OffMapDesk::reminder(const Battle& battle) {
  if (battle.match().prompt().asking == Asking::bid)
    return "Hide a die each, and show them together. Then enter them here.";
  if (battle.match().commandGame() != nullptr)
    return "Move the pieces that are in command range, and then the commander. Press a piece to mark it as moved or "
           "formed, or to enter an outcome.";
  constexpr std::array lines{"",
                             "",
                             "Gunners name their targets. Anyone of #attk 2 or more may taunt a Knight.",
                             "Move up to ½mv, or charge twice as far. Press a piece that has moved and mark it, if it "
                             "is an archer or is weary.",
                             "Shoot with any missile but gunpowder.",
                             "Each piece attacks one enemy that it touches.",
                             "Gunners who declared a target and kept still now fire.",
                             "Move up to ½mv again, unless the piece fought or charged.",
                             "Bows that have not moved shoot again."};
  return lines[std::min<std::size_t>(battle.match().table().phase, lines.size() - 1)];
}

std::optional<Decision> OffMapDesk::decision(Battle& battle, const GameView& view) {
  const Match& match = battle.match();
  const Asking asking = match.prompt().asking;
  if (takesBids(battle)) {
    const auto reveal = [&](Ui& ui) {
      while (match.prompt().asking == Asking::bid)
        battle.submit(ui, std::array{Action{
                              .verb = Verb::bid,
                              .value = static_cast<std::uint8_t>(std::exchange(bids_[match.prompt().seat], 0) + 1)}});
    };
    return Decision{
        "The bids", "", {"Reveal the bids", reveal}, Choice{"In secret", [this](Ui&) { secretBids_ = true; }}};
  }
  if (asking == Asking::orders)
    return Decision{concat(match.nameOf(match.commandGame()->commandStep().commander), "'s orders"), "",
                    choiceOf(battle, "End orders", {Verb::pass})};
  if (match.commandGame() != nullptr || asking == Asking::defence) return std::nullopt;
  const Phases phases = view.phases();
  const auto next = [&](Ui&) { battle.repeat([](const Match&) { return Action{Verb::pass}; }, true); };
  return Decision{phases.current ? phases.names[*phases.current] : "",
                  "",
                  {"Next phase", next},
                  choiceOf(battle, "Next player", {Verb::pass})};
}

void OffMapDesk::drawDialogs(Ui& ui, Battle& battle, const GameView& view) {
  if (attack_ && !attack_->draw(ui, battle, view)) attack_.reset();
}

}  // namespace mettle::ui
