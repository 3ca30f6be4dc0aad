#include "fuzz/samples.hpp"

#include <cstdlib>
#include <iostream>

#include "analysis/luck.hpp"
#include "analysis/scenario_checks.hpp"
#include "campaign/events.hpp"
#include "campaign/spoils.hpp"
#include "live/device.hpp"
#include "remote/link.hpp"
#include "support/by_link.hpp"
#include "support/companies.hpp"

namespace mettle::test {
namespace {

void addBattles(Samples& all, const Scenario& scenario, Board board) {
  Match match(setupOf(scenario.id, board, Controller::random, Controller::recruit), 1);
  for (const int steps : {0, 31, 44, 57}) {
    playOn(match, steps);
    all.documents.emplace_back(abridged(match.record(), 30));
  }
}

void addMoves(Samples& all, const Scenario& scenario) {
  Correspondents two(scenario.id, Board::hex, static_cast<std::uint32_t>(all.documents.size()));
  for (two.play(); two.links < 6 && !two.mover().holdsMove(); two.play()) {
    all.documents.emplace_back(two.turn());
    if (two.links > 0) all.waiting.push_back(two.waiter().record());
    two.deliver();
  }
  all.documents.emplace_back(abridged(two.mover().record(), 10));
}

void playFrom(Match match) {
  fortunesOf(match.record());
  match.branched(match.record().events.size() / 2, 1, "A branch");
  if (match.table().pieces.size() % 2 == 0) match.undo();
  Random random(1, match.record().decisions);
  for (int step = 0; step < 60; ++step) {
    if (match.advance()) continue;
    if (!match.awaitsPerson()) break;
    const ai::View view{match.prompt().seat, match.pluckLeft(match.prompt().seat), random};
    match.act(std::visit([&](const auto& game) { return ai::randomChoice(game, view); }, match.game()));
  }
  try {
    store::fromCompact(store::toCompact(match.record()));
    if (match.record().ownEnd && !match.holdsMove())
      store::fromCompact(store::toCompact(exchange::moveOf(match.record())));
  } catch (const BadInput& error) {
    std::cerr << "what was saved does not open: " << error.what() << '\n';
    std::abort();
  }
}

void addCompanies(Samples& all) {
  campaign::Company company = twoSquads();
  company.playMode = {.refereed = true, .realDice = true};
  all.documents.emplace_back(company);
  takeRoad(company, {campaign::StopKind::village, campaign::StopKind::battle, campaign::StopKind::lair});
  travel(company, 0, content::shippedLore());
  all.documents.emplace_back(company);
  choose(company, 0, content::shippedLore());
  march(company, 1);
  all.documents.emplace_back(company);
  beginBattle(company, battleHere(company, content::shippedLore()));
  all.documents.emplace_back(company);
  company.battle.reset();
  enter(company, {"Ash Wood", campaign::Fortune::won, {{1}, {2, campaign::Fate::fell}}}, content::shippedLore());
  all.documents.emplace_back(company);
}

void playFrom(campaign::Company company) {
  const campaign::Lore lore = content::shippedLore();
  if (company.battle) playFrom(Match(*company.battle));
  settle(company, lore);
  company.battle.reset();
  setOut(company, 2, lore);
  for (std::size_t stop = 0; company.expedition && stop < company.expedition->stops.size(); ++stop) {
    if (company.expedition->halt == campaign::Halt::barred && !partyOf(company).rosters.empty()) {
      battleHere(company, lore);
      enter(company, {"Somewhere", campaign::Fortune::won, {{1}, {3, campaign::Fate::fell}}}, lore);
    }
    while (hasSpoilsToPick(company) && !takeSpoil(company, 0, 0, lore)) {
    }
    choose(company, 0, lore);
    travel(company, stop, lore);
  }
  turnHome(company, content::shippedLore());
  checkCompany(company, lore.classes);
}

void receive(const store::LinkMove& turn) {
  const LinkState& link = *turn.position.link;
  for (const Record& local : samples().waiting) {
    if (local.link->id != link.id) continue;
    if (exchange::Received received = exchange::receive(local, turn); received.match)
      playFrom(std::move(*received.match));
  }
  const Digest key = digestOf("fuzz");
  playFrom(link.inviting() ? exchange::joined(turn, turn.position.setup.forces, key) : exchange::recovered(turn, key));
}

}  // namespace

const Samples& samples() {
  static const Samples made = [] {
    Samples all{{content::readyMadeSquads()[0], store::shippedEras()[0], store::shippedMonsters().back()}};
    for (const Scenario& scenario : content::shippedScenarios()) {
      all.documents.emplace_back(scenario);
      if (const auto* armies = std::get_if<bravado::Forces>(&scenario.setup.forces))
        all.documents.emplace_back(armies->rosters[0]);
      addBattles(all, scenario, all.documents.size() % 3 == 0 ? Board::tape : Board::hex);
    }
    for (const char* id : {"alder-ford", "turnpike-heath", "reeves-mill"}) addMoves(all, content::scenarioNamed(id));
    all.documents.emplace_back(content::shippedDelves()[0]);
    addBattles(all, content::shippedDelves()[0], Board::hex);
    addCompanies(all);
    return all;
  }();
  return made;
}

void use(const store::Document& document) {
  if (const auto* record = std::get_if<Record>(&document)) playFrom(remote::matchOf(*record));
  if (const auto* scenario = std::get_if<Scenario>(&document)) {
    if (scenario->draft) {
      problemsOf(scenario->setup);
    } else {
      playFrom(Match(scenario->setup, 1));
    }
  }
  if (const auto* company = std::get_if<campaign::Company>(&document)) playFrom(*company);
  if (const auto* turn = std::get_if<store::LinkMove>(&document)) receive(*turn);
  if (const auto* table = std::get_if<remote::SavedTable>(&document)) {
    live::Device device(*table, 0, 0, {Controller::recruit});
    for (int steps = 0; steps < 6 && device.step(10); ++steps) {
    }
  }
}

}  // namespace mettle::test
