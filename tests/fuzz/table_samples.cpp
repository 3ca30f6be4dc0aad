#include "fuzz/table_samples.hpp"

#include "support/companies.hpp"

namespace mettle::test {
namespace {

/// Takes one of every so many messages, with the other device as it stood before it.
void addSamples(std::vector<TableSample>& samples, Club& club, std::size_t every, double seconds) {
  std::size_t read = club.capture.size();

  const auto takeNew = [&] {
    for (; read < club.capture.size(); ++read) {
      const auto notes = live::Post(club.saved(0).invitation, {}).open(club.capture[read]);
      if (read % every != 0 || !notes) continue;

      const std::size_t writer = notes->front().author == club.saved(0).invitation.founder ? 0 : 1;
      if (club.saved(1 - writer).state)
        samples.push_back({club.saved(1 - writer), club.saved(writer).secret, notes->front().note.data});
    }
    return false;
  };
  club.runUntil(takeNew, seconds);
}

}  // namespace

const std::vector<TableSample>& tableSamples() {
  static const std::vector<TableSample> made = [] {
    constexpr live::Autopilot recruit{Controller::recruit, 0.1};
    std::vector<TableSample> samples;

    for (const char* scenario : {"alder-ford", "toll-gate", "reeves-mill"}) {
      Setup setup = withFriends(scenario);
      setup.playMode.refereed = true;
      Club club(setup, 1, 1, recruit);
      club.join("Ann", recruit);
      addSamples(samples, club, 1, 0.5);

      club[1].replica().claim({.place = 1, .forces = setup.forces});
      addSamples(samples, club, 1, 0.3);
      club[0].submit(remote::Refereeing{Decree{{Ruling::removed, 1}}});
      club[1].courier().say({.text = "Good luck"});
      addSamples(samples, club, 1, 0.3);
      addSamples(samples, club, 7, 20);
    }

    using enum campaign::CompanyVerb;
    Club club(twoSquads(), 1, 1, recruit);
    club.seat("Ann", 1, recruit);
    club[1].submit(campaign::CompanyOrder{.verb = rename, .soldier = 4, .banner = {"Wat"}});
    for (const auto& [verb, amount] :
         {std::pair{buyRations, 9}, {setOut, 1}, {travel, 0}, {choose, 1}, {travel, 2}, {fight, 0}}) {
      club[0].submit(campaign::CompanyOrder{.verb = verb, .amount = amount});
      addSamples(samples, club, 1, 0.2);
    }
    return samples;
  }();
  return made;
}

}  // namespace mettle::test
