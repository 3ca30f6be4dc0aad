#include "ui/game_views/command_desk.hpp"

#include "core/sorting.hpp"
#include "ui/battle/group_orders.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/game_views/bid_dice.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/bravado_words.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

/// What a game counts towards breaking a side, and by which rule.
struct BreakPointWords {
  std::string_view noun;
  std::string_view rule;
};

BreakPointWords breakPointWordsOf(ForceKind force) {
  switch (force) {
    case ForceKind::army: return {"unit", "V19"};
    case ForceKind::squad: return {"piece", "W7"};
  }
  return {};
}

}  // namespace

void CommandDesk::reset() {
  bid_ = 1;
  curtainLifted_ = false;
}

PieceId CommandDesk::obviousSelection() const {
  if (asking() != Asking::commander) return game().prompt().piece;

  const Seat seat = battle_.viewer();
  return ai::obviousCommander(game(), seat, game().table().seats[seat][Marker::bid], urgency_);
}

Decision CommandDesk::decision(PieceId selected) {
  if (asking() == Asking::commander) return commanderDecision(selected);
  if (!alone()) return {asking() == Asking::bid ? "Bid" : "Pluck"};
  if (asking() == Asking::pluck) return pluckDecision(selected);
  return bidDecision();
}

Decision CommandDesk::bidDecision() {
  const Action seal{.verb = Verb::bid, .value = static_cast<std::uint8_t>(bid_)};

  return {.heading = "Your bid",
          .hint = game().bidBuysOrders() ? "Highest acts, and gives that many orders."
                                         : "Highest acts, and takes the risk.",
          .primary = choiceOf(battle_, formatted("Seal a bid of {}", bid_), seal),
          .secondary = standingBid(battle_, seal)};
}

Decision CommandDesk::commanderDecision(PieceId selected) {
  const Piece& leader = game().table().pieces[selected];
  const std::string_view noun = leader.commander ? "commander" : "captain";
  const std::string_view verb = leader.has(Marker::exhausted) ? "Restore" : "Activate";
  const Action activation{Verb::pick, selected};

  const bool mayYield = !game().judge({Verb::pass});
  if (!mayYield) {
    return {.heading = "The initiative",
            .hint = formatted("Pick a {}.", noun),
            .primary = choiceOf(battle_, formatted("{} {}", verb, nameOf(selected)), activation, Icon::flag)};
  }

  // When every commander has acted, going again is a gamble and yielding is the safe thing.
  return {.heading = "The initiative",
          .hint = formatted("All your {}s have acted.", noun),
          .primary = choiceOf(battle_, "Yield the initiative", {Verb::pass}),
          .secondary = choiceOf(battle_, std::string(verb), activation)};
}

Decision CommandDesk::pluckDecision(PieceId selected) {
  const int left = battle_.match().pluckLeft(battle_.viewer());
  const Choice spend = choiceOf(battle_, "Spend pluck", {Verb::pluck}, Icon::feather);
  const Choice stand = choiceOf(battle_, "Let it stand", {Verb::pass});
  const bool hopeless = left == 0 || bravadoCheck(game().table(), selected).need > sides(Die::d6);

  return {.heading = "The test failed",
          .hint = formatted("You have {} pluck left.", left),
          .primary = hopeless ? stand : spend,
          .secondary = hopeless ? spend : stand};
}

std::optional<OddsTable> CommandDesk::oddsInMind(PieceId selected) const {
  const bool hidden = asking() == Asking::pluck && !alone();
  if (hidden || asking() == Asking::bid) return std::nullopt;
  return riskTo(selected);
}

void CommandDesk::drawBidding(Ui& ui, Rect& column) {
  if (asking() != Asking::bid || !alone()) return;
  if (const std::optional<int> pressed = drawBidDice(ui, column, battle_, bid_)) bid_ = *pressed;
}

OddsTable CommandDesk::riskTo(PieceId commander) const {
  std::string title = formatted("The risk to {}", nameOf(commander));
  if (asking() == Asking::pluck) title = formatted("A second roll for {}", nameOf(commander));
  return riskTableOf(game().table(), commander, std::move(title));
}

void CommandDesk::drawCurtain(Ui& ui, std::string_view latest) {
  if (!asksSecret() || alone()) return;

  const std::string title = formatted("Hand over to {}", battle_.setup().bannerOf(battle_.viewer()).name);
  std::string_view text = "Everyone else should look away while this bid is made.";
  if (asking() == Asking::pluck) text = "A test has failed. Everyone else should look away while pluck is weighed.";

  curtain(ui, title, text, latest,
          [&](Rect rect) { curtainLifted_ = button(ui, rect, "Only I am looking", {.look = Look::primary}); });
}

Phases CommandDesk::phases() const {
  Phases phases{{"Bid", "Reveal", "Command", "Test"}};

  // The table counts them from 1.
  const std::size_t number = battle_.shown().phase;
  if (number >= 1 && number <= phases.names.size()) phases.current = number - 1;
  return phases;
}

void CommandDesk::drawBids(Ui& ui, Rect row) const {
  const Table& table = battle_.shown();

  std::vector<Seat> order(table.seats.size());
  std::iota(order.begin(), order.end(), 0);
  sortBy(order, [&](Seat seat) {
    const int bid = table.seats[seat][Marker::bid];
    return std::tuple(-bid, seat != battle_.viewer(), seat);
  });

  drawScores(ui, row, battle_, "Bids", order, Marker::bid);
}

void CommandDesk::drawReveal(Ui& ui, const Camera& camera) const {
  const Event* event = battle_.playback().acting(battle_.record());
  if (const auto* revealed = std::get_if<Revealed>(event)) {
    drawRevealedBids(ui, camera.room(), battle_, *revealed, battle_.playback().progress());
  }
}

void CommandDesk::drawStandings(Ui& ui, Rect& column) const {
  caption(ui, column, "Break point");
  column.top -= 6;

  for (const Side side : {Side{0}, Side{1}}) {
    Rect row = column.cutTop(22);
    drawBreaking(ui, row, side);
    ui.text(row, battle_.setup().nameOfSide(side), sans(15, ui.surface.ofSide(side)));
  }
  column.top += 4;

  const bool underWay = battle_.shown().round > 0 && !battle_.finished();
  if (underWay) ui.paragraph(column, turnEnd(), sans(14, ui.surface.muted), 4);
}

float CommandDesk::drawStanding(Ui& ui, Rect row, Seat seat) const {
  const float right = row.right;

  if (battle_.shown().round > 0) {
    Rect pluck = row.cutRight(30, 4);
    ui.expose(pluck, pluckOf(seat), {Role::paragraph});
    ui.explain(pluck, "Pluck", Remark{formatted("{}.", pluckOf(seat)), "V2"});
    ui.icon(Icon::feather, pluck.cutLeft(16).middle(), 15, ui.surface.muted);
    ui.text(pluck, showsPluckOf(seat) ? concat(battle_.match().pluckLeft(seat)) : "?", serif(16, ui.surface.text));
  }

  drawBreaking(ui, row, battle_.setup().players[seat].side);
  return right - row.right;
}

void CommandDesk::drawBreaking(Ui& ui, Rect& row, Side side) const {
  const Setup& setup = battle_.setup();
  const Losses count = breaking(battle_.shown(), side, game().breakingQuarters());
  const BreakPointWords terms = breakPointWordsOf(setup.facts().force);

  const std::string words = formatted("{}: {} of the {} at D or removed that will break it", setup.nameOfSide(side),
                                      count.lost, counted(count.of, terms.noun));
  const float pitch = std::min(15.0F, row.width() * 0.6F / real(count.of));
  Rect diamonds = row.cutRight(pitch * real(count.of), 4);
  ui.expose(diamonds, words, {Role::paragraph});
  ui.explain(diamonds, "Break point", Remark{formatted("{}.", words), terms.rule});

  for (int i = 0; i < count.of; ++i) {
    const Colour colour = ui.surface.ofSide(side);
    const std::vector<Vec> diamond = Painter::polygon(diamonds.cutLeft(pitch).middle(), 6, 4);
    Painter::shape(diamond, i < count.lost ? colour : palette::none, colour, 1.2F);
  }
}

std::string CommandDesk::turnEnd() const {
  const Table& table = battle_.shown();
  const auto yetToAct = [](const Piece& piece) { return piece.leads() && !piece.has(Marker::activations); };

  std::array<std::vector<std::string>, 2> waiting;
  for (const PieceId id : table.where(yetToAct)) waiting[table.pieces[id].side].push_back(nameOf(id));
  const std::vector<std::string> lists{joined(waiting[0], ", "), joined(waiting[1], ", ")};

  const TurnEnd how = game().commandRules().turnEnd;
  if (how == TurnEnd::whole) return formatted("Yet to act in this turn: {}.", joined(lists, ", "));

  const std::string eitherList = joined(lists, "; or of: ");
  if (how == TurnEnd::shortTurn) return formatted("The turn ends with the last of: {}.", eitherList);
  return formatted("A side's turn ends with the last of: {}.", eitherList);
}

bool CommandDesk::showsPluckOf(Seat seat) const {
  // Between devices, a stock is rolled only once the other end has had its share in it.
  const bool isRolled = battle_.record().secrets.pluck[seat] > 0;
  return isRolled && seat == battle_.viewer() && battle_.match().isLocal(seat) && alone() && !battle_.replaying();
}

std::string CommandDesk::pluckOf(Seat seat) const {
  if (battle_.shown().round == 0) return "";

  if (showsPluckOf(seat)) return formatted("Pluck: {} left", battle_.match().pluckLeft(seat));

  const int spent = battle_.shown().seats[seat][Marker::pluckSpent];
  return formatted("Pluck: secret, {} spent", spent);
}

std::vector<std::string> CommandDesk::specialRules() const {
  const CommandRules& rules = game().commandRules();
  return {rules.simple ? "Simple Bravado" : "",
          entryFor(rules.turnEnd, std::array{"", "Short Turn", "Short Aggressive Turn"})};
}

}  // namespace mettle::ui
