#include "ui/game_views/command_desk.hpp"

#include "ui/battle/phase_bar.hpp"
#include "ui/game_views/bid_dice.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/bravado_words.hpp"

namespace mettle::ui {

using namespace bravado;

void CommandDesk::reset() {
  bid_ = 1;
  curtainLifted_ = false;
}

PieceId CommandDesk::obviousSelection() const {
  const Seat seat = battle_.viewer();
  if (asking() != Asking::commander) return game().prompt().piece;
  return ai::obviousCommander(game(), seat, game().table().seats[seat][Marker::bid], urgency_);
}

Decision CommandDesk::decision(PieceId selected) {
  if (asking() == Asking::commander) return commanderDecision(selected);
  if (!alone()) return {asking() == Asking::bid ? "Bid" : "Pluck"};
  if (asking() == Asking::pluck) return pluckDecision(selected);
  return {
      "Your bid", "Highest acts, and takes the risk.",
      choiceOf(battle_, concat("Seal a bid of ", bid_), {.verb = Verb::bid, .value = static_cast<std::uint8_t>(bid_)})};
}

Decision CommandDesk::commanderDecision(PieceId selected) {
  const bool down = game().table().pieces[selected].has(Marker::exhausted);
  const std::string_view noun = game().table().pieces[selected].commander ? "commander" : "captain";
  Decision asked{
      "The initiative", concat("Pick a ", noun, '.'),
      choiceOf(battle_, concat(down ? "Restore " : "Activate ", nameOf(selected)), {Verb::pick, selected}, Icon::flag)};
  if (game().judge({Verb::pass})) return asked;
  // When every commander has acted, going again is a gamble and yielding is the safe thing.
  asked.secondary = choiceOf(battle_, down ? "Restore" : "Activate", {Verb::pick, selected});
  asked.primary = choiceOf(battle_, "Yield the initiative", {Verb::pass});
  asked.hint = concat("All your ", noun, "s have acted.");
  return asked;
}

Decision CommandDesk::pluckDecision(PieceId selected) {
  const int left = battle_.match().pluckLeft(battle_.viewer());
  Choice best = choiceOf(battle_, "Spend pluck", {Verb::pluck}, Icon::feather);
  Choice other = choiceOf(battle_, "Let it stand", {Verb::pass});
  if (left == 0 || bravadoCheck(game().table(), selected).need > 6) std::swap(best, other);
  return {"The test failed", concat("You have ", left, " pluck left."), best, other};
}

void CommandDesk::drawAdvice(Ui& ui, Rect rect, PieceId selected) {
  if (asking() != Asking::commander && !alone()) return;
  asking() == Asking::bid ? void(bid_ = drawBidDice(ui, rect, battle_, bid_).value_or(bid_))
                          : drawRisk(ui, rect, selected);
}

void CommandDesk::drawRisk(Ui& ui, Rect rect, PieceId commander) const {
  drawOdds(ui, rect,
           riskTableOf(game().table(), commander,
                       concat(asking() == Asking::pluck ? "A second roll for " : "The risk to ", nameOf(commander))));
}

void CommandDesk::drawCurtain(Ui& ui, std::string_view latest) {
  if ((asking() != Asking::bid && asking() != Asking::pluck) || alone()) return;
  curtain(ui, concat("Hand over to ", battle_.setup().bannerOf(battle_.viewer()).name),
          asking() == Asking::bid ? "Everyone else should look away while this bid is made."
                                  : "A test has failed. Everyone else should look away while pluck is weighed.",
          latest, [&](Rect rect) { curtainLifted_ = button(ui, rect, "Only I am looking", {.look = Look::primary}); });
}

Phases CommandDesk::phases() const {
  Phases phases{{"Bid", "Reveal", "Command", "Test"}};
  if (battle_.shown().phase - 1U < phases.names.size()) phases.current = battle_.shown().phase - 1U;
  return phases;
}

void CommandDesk::drawBids(Ui& ui, Rect row) const {
  const Table& table = battle_.shown();
  std::vector<Seat> order(table.seats.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](Seat seat) {
    return std::tuple(-table.seats[seat][Marker::bid], seat != battle_.viewer(), seat);
  });
  drawScores(ui, row, battle_, "Bids", order, Marker::bid);
}

void CommandDesk::drawReveal(Ui& ui, const Camera& camera) const {
  if (const auto* revealed = std::get_if<Revealed>(battle_.playback().acting(battle_.record())))
    drawRevealedBids(ui, camera.visible(), battle_, *revealed, battle_.playback().progress());
}

void CommandDesk::drawStandings(Ui& ui, Rect& column) const {
  caption(ui, column, "Break point");
  column.top -= 6;
  for (const Side side : {Side{0}, Side{1}})
    drawBreaking(ui, column.cutTop(22), side, battle_.setup().nameOfSide(side));
  column.top += 4;
  if (battle_.shown().round > 0 && !battle_.finished()) ui.paragraph(column, turnEnd(), sans(14, palette::muted), 4);
}

/// V19: a diamond for each piece that it takes to break the side.
void CommandDesk::drawBreaking(Ui& ui, Rect row, Side side, std::string_view label) const {
  const Losses count = breaking(battle_.shown(), side, game().breakingQuarters());
  const bool units = battle_.setup().game() == GameId::bravado;
  const std::string words = concat(battle_.setup().nameOfSide(side), ": ", count.lost, " of the ",
                                   counted(count.of, units ? "unit" : "piece"), " at D or removed that will break it");
  ui.expose(row, words, {Role::paragraph});
  ui.explain(row, "Break point", concat(words, units ? ". (V19)" : ". (W7)"));
  const float pitch = std::min(20.0F, row.width() / 2 / real(count.of));
  for (int i = count.of; i-- > 0;) {
    Painter::shape(Painter::polygon(row.cutRight(pitch).middle(), 7, 4),
                   i < count.lost ? ui.surface.ofSide(side) : palette::none, palette::outline, 1.3F);
  }
  ui.text(row, label, sans(15, ui.surface.ofSide(side)));
}

/// V10
std::string CommandDesk::turnEnd() const {
  const Table& table = battle_.shown();
  std::array<std::vector<std::string>, 2> waiting;
  for (const PieceId id :
       table.where([](const Piece& piece) { return piece.leads() && !piece.has(Marker::activations); }))
    waiting[table.pieces[id].side].push_back(nameOf(id));
  const std::vector<std::string> sides{joined(waiting[0], ", "), joined(waiting[1], ", ")};
  const TurnEnd how = game().commandRules().turnEnd;
  if (how == TurnEnd::whole) return concat("Yet to act in this turn: ", joined(sides, ", "), '.');
  return concat(how == TurnEnd::shortTurn ? "The turn" : "A side's turn",
                " ends with the last of: ", joined(sides, "; or of: "), '.');
}

std::string CommandDesk::pluckOf(Seat seat) const {
  if (battle_.shown().round == 0) return "";
  if (alone() && seat == battle_.viewer() && battle_.match().isLocal(seat) && !battle_.replaying())
    return concat("Pluck: ", battle_.match().pluckLeft(seat), " left");
  return concat("Pluck: secret, ", battle_.shown().seats[seat][Marker::pluckSpent], " spent");
}

std::vector<std::string> CommandDesk::specialRules() const {
  const CommandRules& rules = game().commandRules();
  return {rules.simple ? "Simple Bravado" : "",
          entryFor(rules.turnEnd, std::array{"", "Short Turn", "Short Aggressive Turn"})};
}

}  // namespace mettle::ui
