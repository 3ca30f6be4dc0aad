#include "match/match.hpp"

#include "ai/players.hpp"
#include "match/dice_source.hpp"

namespace mettle {

Match::Match(Setup setup, std::uint32_t seed) : record_{std::move(setup), seed}, game_(newGame(record_.setup)) {
  record_.base = table();
  takeNews();
}

Match::Match(Record record) : record_(std::move(record)), game_(newGame(record_.setup)) { checkHistory(); }

/// Replays the events, checking each and every bookmark, and leaves the game at the saved position.
void Match::checkHistory() {
  Scene(scene()).restore(record_.base);
  for (const std::vector<Bookmark>* bookmarks : {&record_.rounds, &record_.undo}) {
    Table table = record_.base;
    std::size_t applied = 0;
    const auto goTo = [&](const Bookmark& bookmark) {
      require(bookmark.events >= applied && bookmark.events <= record_.events.size(), "a bookmark is out of order");
      for (; applied < bookmark.events; ++applied) {
        checkEvent(scene().field(), table, record_.events[applied]);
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
  std::visit([&](auto& game) { game.restore(table, std::get<std::decay_t<decltype(game.step())>>(step)); }, game_);
}

const Scene& Match::scene() const {
  return std::visit([](const auto& game) -> const Scene& { return game.scene(); }, game_);
}

const std::string& Match::nameOf(PieceId id) const {
  return std::visit([&](const auto& game) -> const std::string& { return game.nameOf(id); }, game_);
}

Prompt Match::prompt() const {
  return std::visit([](const auto& game) { return game.prompt(); }, game_);
}

Verdict Match::judge(const Action& action) const {
  return std::visit([&](const auto& game) { return game.judge(action); }, game_);
}

bool Match::awaitsPerson() const {
  const Prompt asked = prompt();
  return asked.isChoice() && setup().players[asked.seat].controller == Controller::human;
}

Verdict Match::act(const Action& action, bool joined) {
  if (const Verdict verdict = judge(action)) return verdict;
  if (!joined) {
    if (record_.undo.size() == maxUndoSteps) record_.undo.erase(record_.undo.begin());
    record_.undo.push_back(here());
  }
  apply(action);
  return {};
}

bool Match::advance() {
  const Prompt asked = prompt();
  if (asked.asking == Asking::dice) {
    const Faces faces = throwDice(asked.dice, record_.seed, record_.diceThrown);
    std::visit([&](auto& game) { game.applyDice(faces); }, game_);
    record_.undo.clear();  // Learning something ends undo.
    takeNews();
    return true;
  }
  if (!asked.isChoice() || setup().players[asked.seat].controller == Controller::human) return false;
  const Action action = computerChoice(setup().players[asked.seat].controller);
  if (const Verdict verdict = judge(action)) {
    throw std::logic_error(concat("the computer broke ", verdict->rule, ": ", verdict->reason));
  }
  apply(action);
  return true;
}

Action Match::computerChoice(Controller controller) const {
  // The high bit keeps the computer's whims apart from the dice.
  Random random(record_.seed | (std::uint64_t{1} << 63U), record_.decisions);
  return std::visit(
      [&](const auto& game) {
        return controller == Controller::random ? ai::randomChoice(game, random) : ai::recruitChoice(game);
      },
      game_);
}

void Match::apply(const Action& action) {
  std::visit([&](auto& game) { game.apply(action); }, game_);
  ++record_.decisions;
  takeNews();
}

void Match::takeNews() {
  const std::size_t known = record_.events.size();
  std::visit(
      [&](auto& game) {
        game.moveNewsTo(record_.events);
        record_.step = game.step();
      },
      game_);
  const auto beginsRound = [](const Event& event) {
    const auto* began = std::get_if<Began>(&event);
    return began != nullptr && began->phase == 1;
  };
  if (std::any_of(record_.events.begin() + static_cast<std::ptrdiff_t>(known), record_.events.end(), beginsRound)) {
    record_.rounds.push_back(here());
  }
}

void Match::undo() {
  if (!canUndo()) return;
  const Bookmark bookmark = record_.undo.back();
  record_.undo.pop_back();
  record_.events.resize(bookmark.events);
  record_.step = bookmark.step;
  std::erase_if(record_.rounds, [&](const Bookmark& round) { return round.events > bookmark.events; });
  restore(record_.tableAfter(bookmark.events), bookmark.step);
}

}  // namespace mettle
