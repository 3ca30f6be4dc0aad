// Two people at a live table, and the ways in which a test can play for them or cheat.
#pragma once

#include "store/note_format.hpp"
#include "support/club.hpp"

namespace mettle::test {

inline Action bidOf(int number) { return {.verb = Verb::bid, .value = static_cast<std::uint8_t>(number)}; }

/// The host has seat 0, and his guest, device 1, has seat 1.
struct Duel : Club {
  explicit Duel(Setup setup, std::size_t relays = 1) : Club(std::move(setup), relays) {
    seat("Marguerite", 1);
    run();
  }
  explicit Duel(std::string_view scenario, std::size_t relays = 1) : Duel(withFriends(scenario), relays) {}

  /// Gives an answer that must be allowed, and lets it arrive.
  void play(Seat seat, const Action& action) {
    if (const Objection objection = (*this)[seat].answer(seat, action)) throw BadInput(breachOf("it", *objection));
    run();
  }

  void deploy() {
    play(0, {Verb::pass});
    play(1, {Verb::pass});
  }

  /// What the recruit would answer there.
  Action adviceFor(Seat seat) {
    return (*this)[seat].standpoint().forComputer(seat, Controller::recruit).computerChoice(seat);
  }

  /// A step sideways for one of the host's pieces, in deployment.
  Action sidestep(PieceId piece = 0) {
    const Point place = match().table().pieces[piece].body.at - Point{cellWidth, 0};
    return {.verb = Verb::place, .piece = piece, .path = {place}};
  }

  /// Publishes any note under a device's key, as an altered program could.
  void forge(std::size_t device, const remote::Note& note) {
    const live::Notary& notary = (*this)[device].replica().notary();
    inject(live::Post(saved(0).invitation, notary.key()).messageOf(notary.sign(note)));
    run();
  }

  /// The next entry, with these deeds, whatever they are.
  remote::Entry entryOf(const std::vector<remote::Deed>& deeds) {
    const remote::Mark head = table().state().head;
    remote::Entry entry{head.epoch, head.entries + 1, head.hash};
    for (const remote::Deed& deed : deeds) entry.lines.push_back({deed});
    return entry;
  }

  int count(Ruling ruling, std::size_t device = 0) {
    const auto isIt = [&](const Event& event) {
      return std::holds_alternative<Ruled>(event) && std::get<Ruled>(event).ruling == ruling;
    };
    return static_cast<int>(std::ranges::count_if(match(device).record().events, isIt));
  }
};

}  // namespace mettle::test
