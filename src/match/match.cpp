#include "match/match.hpp"

#include "ai/passive_player.hpp"
#include "ai/players.hpp"
#include "core/changes.hpp"
#include "core/dice_source.hpp"

namespace mettle {

Match::Match(Setup setup, std::uint32_t seed)
    : record_{setup.playMode.offMap ? forRealTable(std::move(setup)) : std::move(setup), seed},
      game_(newGame(record_.setup)) {
  record_.base = table();
  rollPluck();
  listen();
  takeNews();
}

Match::Match(Record record, const Protocol& protocol)
    : record_(std::move(record)), game_(newGame(record_.setup)), protocol_(&protocol) {
  checkHistory();
  protocol.open(*this);
  reopenHearing();

  const bool bidding = prompt().asking == Asking::bid;
  for (Seat seat = 0; seat < maxSeats; ++seat) {
    require(seat < table().seats.size() || record_.secrets.bids[seat] == 0, "a bid is sealed for no seat");
    require(record_.secrets.bids[seat] <= 6, "a sealed bid is more than 6");
    require(seat >= table().seats.size() || !hasBid(seat) || (bidding && commandGame()->bids(seat)),
            "a bid is sealed that nobody asked for");
  }
  require(!bidding || nextBidder() != nobody, "every bid is sealed, but none is revealed");
}

/// V2. The rolls are as secret as the stock, so they make no event.
void Match::rollPluck() {
  for (const Piece& piece : table().pieces) {
    if (!piece.leads()) continue;
    const int face = throwDice(oneD6, record_.seed, record_.diceThrown)[0];
    record_.secrets.pluck[piece.seat] =
        static_cast<std::uint8_t>(record_.secrets.pluck[piece.seat] + bravado::pluckFor(face));
  }
}

std::optional<Bookmark> Match::branchPoint(std::size_t events) const {
  std::optional<Bookmark> point;
  if (record_.abridged) point = record_.rounds.empty() ? here() : record_.rounds[0];

  for (const Bookmark& round : record_.rounds) {
    if (round.events <= events) point = round;
  }
  return point;
}

Match Match::branched(std::size_t events, std::uint32_t seed, std::string title) const {
  Setup again = forOneScreen(setup());
  again.title = std::move(title);
  Match fresh(std::move(again), seed);
  const std::optional<Bookmark> point = branchPoint(events);
  if (!point) return fresh;

  Record record = fresh.record_;
  std::ranges::copy_if(record_.rounds, std::back_inserter(record.rounds),
                       [&](const Bookmark& round) { return round.events <= point->events; });
  record.base = record_.base;
  record.abridged = record_.abridged;
  record.events.assign(record_.events.begin(), record_.events.begin() + static_cast<std::ptrdiff_t>(point->events));
  record.step = point->step;
  // Between devices, nobody here knows every stock, so they are rolled again.
  if (!record_.link && !record_.atTable) record.secrets.pluck = record_.secrets.pluck;
  return Match(std::move(record));
}

Bookmark Match::here() const {
  return {static_cast<std::uint32_t>(record_.events.size()), record_.step, record_.decisions,
          static_cast<std::uint16_t>(record_.ownEnd ? record_.ownEnd->answers.size() : 0), record_.testimony};
}

/// V3: the game hears of no bid until it hears of them all.
void Match::seal(int bid) {
  record_.secrets.bids[nextBidder()] = static_cast<std::uint8_t>(bid);
  record_.undo.clear();
  if (nextBidder() == nobody) gameAs<bravado::CommandGame>(game_)->reveal({std::exchange(record_.secrets.bids, {})});
}

/// Replays the events, checking each and every bookmark, and leaves the game at the saved position.
void Match::checkHistory() {
  Scene(scene()).restorePieces(record_.base);
  for (const std::vector<Bookmark>* bookmarks : {&record_.rounds, &record_.undo, &record_.recall}) {
    Table table = record_.base;
    std::size_t applied = 0;
    const auto goTo = [&](const Bookmark& bookmark) {
      require(bookmark.events >= applied && bookmark.events <= record_.events.size(), "a bookmark is out of order");
      for (; applied < bookmark.events; ++applied) {
        checkEvent(scene().battlefield(), table, record_.events[applied]);
        applyEvent(table, record_.events[applied]);
      }
      restore(table, bookmark.step);
    };
    std::ranges::for_each(*bookmarks, goTo);
    goTo(here());
  }
}

void Match::restore(const Table& table, const AnyStep& step) {
  require(step.index() == game_.index(), "the step belongs to another game");
  round_ = table.round;
  search_.reset();
  std::visit([&](auto& game) { game.restore(table, std::get<std::decay_t<decltype(game.step())>>(step)); }, game_);
}

const std::string& Match::nameOf(PieceId id) const {
  return std::visit([&](const auto& game) -> const std::string& { return game.nameOf(id); }, game_);
}

Prompt Match::prompt() const {
  Prompt asked = promptOf(game_);
  if (awaitsFacts()) return {Asking::facts, asked.seat};
  if (asked.asking == Asking::bid) asked.seat = nextBidder();
  return asked;
}

Objection Match::judgeInPublic(const Action& action) const {
  return std::visit([&](const auto& game) { return game.judge(action); }, game_);
}

Objection Match::judge(const Action& action) const {
  if (awaitsFacts() && action.verb != Verb::concede) return Refusal{"F13", "Say how things stand on the table first."};
  if (const Objection objection = protocol_->judge(*this, action)) return objection;
  if (const Objection objection = judgeInPublic(action)) return objection;
  return action.verb == Verb::pluck && pluckLeft(prompt().seat) == 0 ? Refusal{"V2", "You have no pluck left."}
                                                                     : Objection{};
}

bool Match::awaitsPerson() const {
  const Prompt asked = prompt();
  return asked.isChoice() && isLocal(asked.seat) && protocol_->isAtRest(*this);
}

/// Notes a place to go back to.
void Match::mark() {
  const auto add = [&](std::vector<Bookmark>& bookmarks, std::size_t most) {
    if (bookmarks.size() == most) bookmarks.erase(bookmarks.begin());
    bookmarks.push_back(here());
  };
  add(record_.undo, maxUndoSteps);
  if (setup().playMode.refereed || setup().playMode.offMap || record_.atTable) add(record_.recall, maxRecallSteps);
}

void Match::roll(const std::optional<Faces>& faces) {
  const Faces thrown = faces ? *faces : throwDice(prompt().dice, record_.seed, record_.diceThrown);
  record_.undo.clear();  // Learning something ends undo.
  carryOut({.kind = StepKind::dice, .faces = thrown});
}

Objection Match::judgeFaces(const Faces& faces) const {
  const Prompt asked = prompt();
  if (asked.asking != Asking::dice) return Refusal{"B1", "No dice are asked for."};
  if (faces.size() != asked.dice.count) return Refusal{"B1", "That is not the number of dice asked for."};

  for (std::size_t i = 0; i < faces.size(); ++i) {
    if (!canShow(asked.dice, i, faces[i])) return Refusal{"B1", "That die cannot show that number."};
  }
  return {};
}

Objection Match::enterDice(const std::optional<Faces>& faces) {
  if (!awaitsDice()) return Refusal{"B1", "No dice are asked for."};
  if (const Objection objection = faces ? judgeFaces(*faces) : Objection{}) return objection;

  roll(faces);
  return {};
}

Objection Match::act(const Action& action, bool joined) {
  if (const Objection objection = judge(action)) return objection;
  if (!joined && !awaitsFacts()) mark();
  protocol_->take(*this, action);
  return {};
}

/// What goes on by itself, and so in the same way at every device.
bool Match::playOn(bool standsIn) {
  const Prompt asked = prompt();
  if (asked.asking == Asking::dice) {
    if (setup().playMode.realDice) return false;
    roll(std::nullopt);
    return true;
  }
  if (setup().playMode.offMap && (asked.asking == Asking::deployment || asked.asking == Asking::commanderMove)) {
    apply({Verb::pass});
    return true;
  }
  if (!asked.isChoice() || (isPerson(setup().players[asked.seat].controller) && !standsIn)) return false;
  const std::optional<Action> action = think();
  if (!action) return true;
  if (const Objection objection = judgeInPublic(*action)) {
    throw std::logic_error(concat("the computer broke ", objection->rule, ": ", objection->reason));
  }
  apply(*action);
  return true;
}

std::optional<Action> Match::think() {
  const Seat seat = prompt().seat;
  if (setup().players[seat].controller != Controller::marshal) return computerChoice(seat);

  if (!search_) search_.emplace(game_, seat, pluckLeft(seat), habits(), computersRandom());
  return search_->step();
}

/// The high bit keeps the computer's random choices apart from the dice.
Random Match::computersRandom() const { return Random(record_.seed | (std::uint64_t{1} << 63U), record_.decisions); }

ai::Habits Match::habits() const {
  return commandGame() != nullptr ? ai::habitsIn(record_.events, table()) : ai::Habits{};
}

std::pair<Action, std::string_view> Match::advice() const {
  ai::Mind mind(ai::weightsOf(ai::Level::marshal));
  // The battle's own seed would let advice betray the computer's bid.
  Random random(record_.decisions);
  const Action action = choiceOf(mind, random, true);
  return {action, mind.reason()};
}

Action Match::computerChoice(Seat seat) const {
  Random random = computersRandom();
  const Controller controller = setup().players[seat].controller;
  if (controller == Controller::marshal) return Search(game_, seat, pluckLeft(seat), habits(), random).finish();
  if (controller == Controller::veteran) {
    ai::Mind mind(ai::weightsOf(ai::Level::veteran));
    return choiceOf(mind, random);
  }
  if (controller == Controller::passive) return ai::passiveChoice(game_, seat);

  const ai::View view{seat, pluckLeft(seat), random};
  return std::visit(
      [&](const auto& game) {
        return controller == Controller::random ? ai::randomChoice(game, view) : ai::sensibleChoice(game, view);
      },
      game_);
}

Action Match::choiceOf(ai::Mind& mind, Random& random, bool takesOver) const {
  const Prompt asked = prompt();
  ai::View view{asked.seat, pluckLeft(asked.seat), random, &mind, takesOver};
  if (asked.asking == Asking::bid) view.habits = habits();
  return std::visit([&](const auto& game) { return ai::sensibleChoice(game, view); }, game_);
}

void Match::apply(const Action& action) {
  ++record_.decisions;
  if (action.verb == Verb::concede) record_.secrets.bids = {};

  if (action.verb == Verb::bid) {
    seal(action.value);
    takeNews();
  } else {
    carryOut({StepKind::action, action});
  }
}

void Match::takeNews() {
  search_.reset();

  // Learning something ends undo, so an ambush cannot be looked for and then walked round.
  const auto isLearnt = [](const Event& event) {
    const auto* gauged = std::get_if<Gauged>(&event);
    return std::holds_alternative<Triggered>(event) || (gauged != nullptr && !gauged->isArrangement());
  };
  if (std::ranges::any_of(scene().news(), isLearnt)) record_.undo.clear();
  std::visit(
      [&](auto& game) {
        game.moveNewsTo(record_.events);
        record_.step = game.step();
      },
      game_);
  if (!changes(round_, table().round)) return;

  // Only a delve, whose fights each count from 1, can have more.
  if (record_.rounds.size() > maxLimit) record_.rounds.erase(record_.rounds.begin());
  record_.rounds.push_back(here());
}

void Match::undo() {
  if (!canUndo()) return;
  const Bookmark bookmark = record_.undo.back();
  record_.undo.pop_back();
  if (!record_.recall.empty() && record_.recall.back().events >= bookmark.events) record_.recall.pop_back();
  goBackTo(bookmark);
}

void Match::goBackTo(const Bookmark& bookmark) {
  record_.events.resize(bookmark.events);
  record_.step = bookmark.step;
  record_.decisions = bookmark.decisions;
  record_.testimony = bookmark.testimony;
  record_.held.reset();
  if (std::optional<OwnEnd>& ownEnd = record_.ownEnd)
    ownEnd->answers.resize(std::min<std::size_t>(bookmark.answers, ownEnd->answers.size()));
  for (std::vector<Bookmark>* bookmarks : {&record_.rounds, &record_.recall})
    std::erase_if(*bookmarks, [&](const Bookmark& later) { return later.events > bookmark.events; });

  dropAbsentPieces();
  restore(record_.tableAfter(bookmark.events), bookmark.step);
  listen();
}

}  // namespace mettle
