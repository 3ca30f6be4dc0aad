// A tuned player's bids, commanders and pluck. It knows its own stock, and nothing of another's.
#include "ai/command_advice.hpp"
#include "games/bravado/grades.hpp"

namespace mettle::ai {

using namespace bravado;

namespace {

/// A chance that this commander fails, by what that would cost.
void addRisk(Features& features, const Table& table, PieceId commander, double risk) {
  const Piece& piece = table.pieces[commander];
  const bool down = piece.has(Marker::exhausted);
  const int standing = standingOf(table, piece.side);
  const auto shaken = [&](Side side) {
    const Losses count = breaking(table, side, 4);
    return 1.0 * count.lost / count.of;
  };
  const auto fallen = [&](Side side) {
    const auto began = std::ranges::count_if(
        table.pieces, [&](const Piece& each) { return each.side == side && each.beganLeading(); });
    return static_cast<double>(began - standingOf(table, side));
  };
  features[Gamble::leadRisk] = risk * 3 * (shaken(opposing(piece.side)) - shaken(piece.side));
  features[Gamble::downRisk] = risk * fallen(piece.side);
  features[Gamble::enemyDownRisk] = risk * fallen(opposing(piece.side));
  features[Gamble::risk] = risk;
  features[Gamble::lastRisk] = risk * one(standing == 1 && !down);
  features[Gamble::pairRisk] = risk * one(standing == 2);
  features[Gamble::fatalRisk] = risk * one(down || piece.has(Marker::restored));
}

Features ofTest(const Table& table, PieceId commander, int number, int pluck) {
  Features features;
  const int markers = handicapOf(table.pieces[commander]);
  addRisk(features, table, commander, riskOfExhaustion(number, markers, pluck > 0));
  features[pluck == 1 ? Gamble::lastPluck : Gamble::pluckRisk] =
      one(pluck > 0) * riskOfExhaustion(number, markers, false);
  return features;
}

/// W8
void addOrders(Features& features, const Workload& work, int number) {
  features[Gamble::orders] = std::min(work.pieces, number) / 3.0;
  features[Gamble::attacks] = std::min(work.close, number) / 3.0;
}

/// The most that an enemy commander who has yet to act could do.
double enemyUrgency(const Table& table, Side side, const Urgency& urgency) {
  double most = 0;
  for (const PieceId id : table.where([=](const Piece& piece) { return piece.leads() && piece.side != side; })) {
    if (!table.pieces[id].has(Marker::exhausted))
      most = std::max(most, urgency(id).urgency * (table.pieces[id].has(Marker::activations) ? 0.5 : 1));
  }
  return most;
}

Action bid(const CommandGame& game, const View& view, const Urgency& urgency, Topic topic) {
  const Table& table = game.table();
  const PieceId commander = obviousCommander(game, view.seat, 2, urgency);
  const Piece& piece = table.pieces[commander];
  const Workload work = piece.has(Marker::exhausted) ? Workload{} : urgency(commander);
  const double own = std::min(work.urgency, 6.0) / 3;
  const double enemy = std::min(enemyUrgency(table, piece.side, urgency), 6.0) / 3;
  std::vector<Features> options;
  for (int number = 1; number <= 6; ++number) {
    Features& features = options.emplace_back(ofTest(table, commander, number, view.pluck));
    // Each pip buys less than the one before.
    const double edge = 1 - (1.0 / number);
    if (number > 1) features.values[indexOf(Gamble::two) + static_cast<std::size_t>(number - 2)] = 1;
    features[Gamble::urgency] = edge * own;
    features[Gamble::enemyUrgency] = edge * enemy;
    features[Gamble::dash] = one(number >= 4 && game.hasDash()) * own;
    features[Gamble::dwell] = edge * one(game.commandRules().turnEnd != TurnEnd::whole);
    features[Gamble::spent] = edge * one(piece.has(Marker::activations));
    features[Gamble::enemyFrail] = edge * one(standingOf(table, opposing(piece.side)) == 1);
    const double wins = features[Gamble::wins] = chanceOfOutbidding(view.habits[opposing(piece.side)], number);
    features[Gamble::winsRisk] = wins * features[Gamble::risk];
    features[Gamble::winsGraveRisk] = wins * (features[Gamble::lastRisk] + features[Gamble::fatalRisk]);
    features[Gamble::winsUrgency] = wins * own;
    features[Gamble::winsEnemyUrgency] = wins * enemy;
    features[Gamble::winsSpent] = wins * one(piece.has(Marker::activations));
    if (!game.bidBuysOrders()) continue;

    addOrders(features, work, number);
    features[Gamble::winsOrders] = wins * features[Gamble::orders];
    features[Gamble::winsAttacks] = wins * features[Gamble::attacks];
  }
  return {.verb = Verb::bid, .value = static_cast<std::uint8_t>(1 + view.mind->choose(topic, options, view.random))};
}

Action pick(const CommandGame& game, const View& view, const Urgency& urgency, Topic topic) {
  const Table& table = game.table();
  std::vector<Features> options;
  std::vector<Action> actions;
  if (!game.judge({Verb::pass})) {
    options.emplace_back()[Gamble::yields] = 1;
    actions.push_back({Verb::pass});
  }
  for (const PieceId id : commandersOf(table, view.seat)) {
    if (game.judge({Verb::pick, id})) continue;
    const Piece& piece = table.pieces[id];
    const bool down = piece.has(Marker::exhausted);
    Features& features = options.emplace_back(ofTest(table, id, table.seats[view.seat][Marker::bid], view.pluck));
    const Workload work = down ? Workload{} : urgency(id);
    features[Gamble::urgency] = work.urgency / 3;
    if (game.bidBuysOrders()) addOrders(features, work, table.seats[view.seat][Marker::bid]);
    features[Gamble::fresh] = one(!piece.has(Marker::activations));
    features[Gamble::restores] = one(down);
    features[Gamble::restoresLast] = one(down && standingOf(table, piece.side) == 1);
    actions.push_back({Verb::pick, id});
  }
  return actions[view.mind->choose(topic, options, view.random)];
}

Action pluck(const CommandGame& game, const View& view, Topic topic) {
  if (view.pluck == 0) return {Verb::pass};
  const PieceId commander = game.prompt().piece;
  std::array<Features, 2> options;
  addRisk(options[0], game.table(), commander, 1);
  addRisk(options[1], game.table(), commander, 1 - chanceOnPlainD6(1, bravadoCheck(game.table(), commander).need));
  options[1][view.pluck == 1 ? Gamble::lastPluck : Gamble::pluckRisk] = 1;
  return {view.mind->choose(topic, options, view.random) == 1 ? Verb::pluck : Verb::pass};
}

}  // namespace

std::optional<Action> tunedCommand(const CommandGame& game, const View& view, const Urgency& urgency, Topic bidding) {
  const auto after = [&](std::size_t places) { return static_cast<Topic>(indexOf(bidding) + places); };
  switch (game.prompt().asking) {
    case Asking::bid: return bid(game, view, urgency, bidding);
    case Asking::commander: return pick(game, view, urgency, after(1));
    case Asking::pluck: return pluck(game, view, after(2));
    default: return std::nullopt;
  }
}

}  // namespace mettle::ai
