#include "store/copies.hpp"

#include "core/overloaded.hpp"

namespace mettle::store {
namespace {

using campaign::Company;

/// All that a link is sure to carry, and that neither reading the news nor leaving a table changes.
std::string gistOf(const Company& company) {
  Company gist = abridged(company, campaign::deepestCut);
  std::erase_if(gist.members, [](const campaign::Member& member) { return member.duty == campaign::Duty::fallen; });
  gist.descent = {};
  gist.seed = 0;
  gist.forgetNews();
  if (gist.battle) gist.battle->secrets.bids = {};
  return toCompact(Document(std::move(gist)));
}

/// Of two copies of one player's end of a battle by link, the newer has had more moves, or gone on with the same one.
Kinship kinshipOfEnds(const Record& arrival, const Record& held) {
  if (!arrival.ownEnd || !held.ownEnd) return Kinship::unrelated;
  if (arrival.link->id != held.link->id || arrival.ownEnd->end != held.ownEnd->end) return Kinship::unrelated;
  if (arrival.link->move != held.link->move)
    return arrival.link->move > held.link->move ? Kinship::newer : Kinship::older;
  if (arrival.ownEnd->seen != held.ownEnd->seen || arrival.ownEnd->key != held.ownEnd->key) return Kinship::diverged;

  const auto [restOfArrival, restOfHeld] = std::ranges::mismatch(arrival.ownEnd->answers, held.ownEnd->answers);
  const bool arrivalGoesOn = restOfArrival != arrival.ownEnd->answers.end();
  const bool heldGoesOn = restOfHeld != held.ownEnd->answers.end();
  if (arrivalGoesOn) return heldGoesOn ? Kinship::diverged : Kinship::newer;
  return heldGoesOn ? Kinship::older : Kinship::same;
}

template <class Thing>
concept Descended = requires(Thing thing) { thing.descent; };

}  // namespace

Kinship kinshipBetween(const Document& arrival, const Document& held) {
  if (arrival.index() != held.index()) return Kinship::unrelated;

  const auto ofCompany = [&](const Company& company) {
    const auto& own = std::get<Company>(held);
    if (company.id != own.id) return Kinship::unrelated;
    return kinshipOf(company.descent, own.descent, gistOf(company) == gistOf(own));
  };
  const auto ofOther = [&]<class Thing>(const Thing& thing) {
    if constexpr (Descended<Thing>) return kinshipOf(thing, std::get<Thing>(held));
    return Kinship::unrelated;
  };
  const auto ofBattle = [&](const Record& record) { return kinshipOfEnds(record, std::get<Record>(held)); };
  return std::visit(Overloaded{ofCompany, ofBattle, ofOther}, arrival);
}

Document replacedBy(const Document& held, Document arrival) {
  auto* company = std::get_if<Company>(&arrival);
  if (company != nullptr && kinshipBetween(arrival, held) == Kinship::newer)
    *company = updated(std::get<Company>(held), std::move(*company));
  return arrival;
}

void makeSeparate(Document& document, std::uint32_t id) {
  std::visit(
      [&]<class Thing>(Thing& thing) {
        if constexpr (Descended<Thing>) {
          thing.descent = {};
          if constexpr (std::is_same_v<decltype(thing.id), std::string>) {
            thing.id = ownId(id);
          } else {
            thing.id = id;
          }
        }
      },
      document);
}

std::uint32_t keptApartId(const Document& document) { return digestOf(toCompact(document)).number(); }

std::string ownId(std::uint32_t number) { return concat("own-", number); }

}  // namespace mettle::store
