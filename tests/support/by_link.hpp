#pragma once

#include "ai/players.hpp"
#include "exchange/link_moves.hpp"
#include "remote/link.hpp"
#include "store/link.hpp"
#include "support/matches.hpp"

namespace mettle::test {

inline constexpr std::string_view longSite = "https://a-rather-long-name.example.org/wargames/mettle/";

/// An end begins each move with its share in the dice.
inline void beginMove(Match& match) {
  const auto owesShare = [&] {
    return remote::owed(match) == AnswerKind::share || remote::owed(match) == AnswerKind::chain;
  };
  if (match.holdsMove() && owesShare()) match.advance();
}

/// Two ends of one battle, which share nothing but links.
struct Correspondents {
  /// The guest plays side 1, or the second seat of a co-operative battle.
  Correspondents(std::string_view scenario, Board board, std::uint32_t game, bool delegating = false)
      : seed(game), delegates(delegating) {
    Setup setup = setupOf(scenario, board, Controller::human, Controller::guest);
    if (content::scenarioNamed(scenario).kind == ScenarioKind::coOperative)
      setup.players = {{0}, {0, Controller::guest}, {1, Controller::recruit}};
    ends[0] = remote::hosted(std::move(setup), key("host"));
    beginMove(host());
  }

  Digest key(std::string_view name) const { return digestOf(concat(name, seed)); }
  Match& host() { return *ends[0]; }
  Match& guest() { return *ends[1]; }
  Match& mover() { return *ends[links % 2]; }
  Match& waiter() { return *ends[(links + 1) % 2]; }

  /// What the recruit would answer for the person who is being asked.
  Action advice() {
    Random random(seed, mover().record().decisions);
    const ai::View view{mover().prompt().seat, mover().pluckLeft(mover().prompt().seat), random};
    return std::visit(
        [&](const auto& game) { return wild ? ai::randomChoice(game, view) : ai::sensibleChoice(game, view); },
        mover().game());
  }

  /// Plays until the move passes or the battle is done, or until the mover is asked this.
  void play(Asking until = Asking::dice) {
    for (playOn(mover()); mover().awaitsPerson() && mover().prompt().asking != until; playOn(mover())) {
      if (delegates != mover().record().link->of(mover().record().ownEnd->end).delegates)
        remote::delegate(mover(), delegates);
      require(!mover().act(advice()), "the advice was refused");
    }
  }

  std::string link() { return store::linkTo(exchange::moveOf(mover().record()), longSite).address; }
  store::LinkMove turn() { return std::get<store::LinkMove>(store::fromLink(link())); }

  void deliver() {
    longest = std::max(longest, link().size());
    const store::LinkMove sent = turn();
    if (!ends[1]) {
      ends[1] = exchange::joined(sent, sent.position.setup.forces, key("guest"));
    } else {
      exchange::Received received = exchange::receive(waiter().record(), sent);
      if (!received.match || received.receipt != exchange::Receipt::continued)
        throw std::logic_error(concat("an honest link was refused: ", received.fault));
      waiter() = std::move(*received.match);
    }
    ++links;
    beginMove(mover());
  }

  /// Exchanges links until there are none to send, or until someone is asked this.
  void playUntil(Asking until = Asking::dice) {
    for (play(until); !mover().holdsMove(); play(until)) deliver();
  }

  std::array<std::optional<Match>, 2> ends;
  std::uint32_t seed;
  bool delegates;
  bool wild = false;
  std::size_t links = 0;
  std::size_t longest = 0;
};

}  // namespace mettle::test
