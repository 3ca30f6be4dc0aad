// A company at the table. Its leader is the host.
#include "content/shipped.hpp"
#include "live/shared_table.hpp"

namespace mettle::live {

using campaign::Company;
using campaign::CompanyOrder;
using campaign::CompanyVerb;

Objection SharedTable::apply(MemberId author, const CompanyOrder& order) {
  if (!state_.company) return outOfItsMoment;

  bool allowed = author == state_.host || (author == state_.referee && order.verb == CompanyVerb::correct);
  for (std::size_t place = 0; place < state_.places.size(); ++place)
    allowed = allowed || (state_.places[place].holder == author && isOwnBusiness(*state_.company, order, place));
  if (!allowed) return Refusal{"F14", "Each player runs one squad, and the leader decides for the company."};

  Company after = *state_.company;
  if (const Objection objection = tryOrder(after, order)) return objection;

  // An order that throws dice waits for them, and is then carried out afresh.
  const bool throwsDice = after.diceThrown != state_.company->diceThrown && order.verb != CompanyVerb::correct;
  const bool beginsBattle = after.battle && !state_.company->battle;
  if (throwsDice && !beginsBattle) {
    openDraw(state_.host, order);
    return {};
  }

  takeCompany(std::move(after));
  if (beginsBattle) beginCompanysBattle();
  return {};
}

/// The company holds its battle as it began, and the table has it as it stands.
Objection SharedTable::tryOrder(Company& company, CompanyOrder order) const {
  if (order.verb == CompanyVerb::settle && company.battle) company.battle = match_->record();
  if (order.corrected) {
    if (company.battle) return judgePeace(company);
    order.corrected->battle.reset();
    if (order.corrected->battles == company.battles) order.corrected->forgetNews();
  }
  // Each device keeps the news until its player has read it.
  company.forgetNews();

  const campaign::Lore lore = content::shippedLore();
  if (const Objection objection = carryOut(company, order, lore)) return objection;
  checkCompany(company, lore.classes);
  return {};
}

void SharedTable::finishOrder(const CompanyOrder& order, const Digest& chance, bool witnessed) {
  Company after = *state_.company;
  after.seed = chance.number();
  if (tryOrder(after, order)) return;

  const bool wasAlone = std::ranges::none_of(
      state_.places, [&](const Place& place) { return place.holder != nobody && place.holder != state_.host; });
  if (!witnessed && !wasAlone) {
    if (after.news.empty()) after.news.emplace_back("The dice");
    after.news.emplace_back("These dice had no witness, so the leader could have foreseen them.");
  }
  takeCompany(std::move(after));
}

/// Each squad keeps its place, whoever has come or gone.
void SharedTable::takeCompany(Company company) {
  const std::vector<campaign::Squad>& before = state_.company->squads;
  std::vector<Place> places;
  for (const campaign::Squad& squad : company.squads) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(before, squad.number, &campaign::Squad::number) - before.begin());
    places.push_back(place < before.size() ? state_.places[place] : Place{.freed = ++state_.tenures});
  }

  // The whole table is one sitting in the company's descent.
  const auto hand = static_cast<std::uint16_t>(digestOf(state_.members[0].key.data).number() | 1U);
  company.descent = state_.company->descent;
  company.descent.revise(hand);

  state_.places = std::move(places);
  state_.company = std::move(company);
}

void SharedTable::beginCompanysBattle() {
  const Company& company = *state_.company;
  Setup setup = company.battle->setup;

  std::vector<std::uint8_t> places;
  for (std::size_t place = 0; place < company.squads.size(); ++place) {
    if (!company.squads[place].resting && !squadOf(company, place).soldiers.empty())
      places.push_back(static_cast<std::uint8_t>(place));
  }
  places.resize(setup.players.size(), nobody);

  bool personMovesFoes = false;
  for (Seat seat = 0; seat < places.size(); ++seat) {
    Controller& controller = setup.players[seat].controller;
    if (!isPerson(controller)) continue;

    personMovesFoes = personMovesFoes || places[seat] == nobody;
    controller = places[seat] == nobody ? Controller::remote : state_.places[places[seat]].controller;
  }

  setup.playMode = {.refereed = setup.playMode.refereed || personMovesFoes};
  beginBattle(std::move(setup));
  for (Seat seat = 0; seat < places.size(); ++seat) state_.pledges[seat].place = places[seat];
}

}  // namespace mettle::live
