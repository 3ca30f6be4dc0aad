#include "ai/soldier_tuned.hpp"

#include "ai/soldier_advice.hpp"
#include "ai/soldier_survey.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

/// The most harm that he could do to anyone where they stand.
double menaceOf(const SoldierScene& troops, PieceId id) {
  double most = 0;
  for (const PieceId enemy : nearestEnemies(troops, id, 3)) {
    if (troops.range(id, enemy) <= troops.chargeMove(id) + troops.field().contactRange())
      most = std::max(most, meleeHarm(troops, id, enemy));
    most = std::max(most, shotHarm(troops, id, enemy));
  }
  return most;
}

Odds oddsOfOffer(const SoldierScene& troops, const Action& offer) {
  return offer.verb == Verb::strike ? unopposedOdds(troops, offer.piece, offer.target, offer.fantasy)
                                    : oddsOf(troops, likelyVolley(troops, shotOf(troops, offer)));
}

/// What this attack's hit would add to a friend's, against the target's simul.
double worthOfTally(const Game& game, const Action& offer) {
  if (game.combat().toughness(offer.target).simul < 2) return 0;

  // Those who shoot with him have no other shot.
  const Fellows fellows = offer.verb == Verb::shoot ? game.volleyOf(game.combat(), offer).fellows : Fellows{};
  SoldierScene tallied = game.combat();
  tallied.suppose(offer.target, Marker::tally, tallied.piece(offer.target).markers[Marker::tally] + 1);
  double most = 0;
  for (const PieceId ally : game.table().ofSeat(game.combat().piece(offer.piece).seat)) {
    for (const Action& other :
         ally > offer.piece && !fellows.contains(ally) ? game.offers(ally) : std::vector<Action>{}) {
      if (other.target == offer.target) most = std::max(most, worthOf(tallied, other) - worthOf(game.combat(), other));
    }
  }
  return most;
}

}  // namespace

std::optional<Action> tunedMove(const SoldierScene& troops, PieceId id, Topic topic, Courses courses,
                                std::span<const Action> offers, const std::optional<Action>& otherwise,
                                const View& view) {
  SoldierSurvey survey(troops, id, topic != Topic::secondMove);
  std::vector<Features> options{survey.at(troops.piece(id).body.at)};
  std::vector<std::optional<Action>> actions{std::nullopt};
  if (otherwise) {
    Features features = options[0];
    for (const Stance attack : {Stance::strike, Stance::strikeFirst, Stance::gangUp, Stance::shot, Stance::secondShot})
      features[attack] = 0;
    features[Stance::form] = 1;
    features[Stance::reload] =
        troops.piece(id).has(Marker::crossbowEmpty) || troops.piece(id).has(Marker::gunEmpty) ? 1 : 0;
    options.push_back(features);
    actions.push_back(otherwise);
  }
  for (const Action& offer : offers) {
    if (offer.verb != Verb::charge || provokes(troops, offer)) continue;
    options.push_back(survey.ofCharge(offer));
    actions.emplace_back(offer);
  }

  const std::uint64_t occasion = occasionOf(troops.table(), id);
  const Reach::Detail detail = view.mind->onlyImagines(occasion) ? Reach::Detail::rough : Reach::Detail::coarse;
  const std::optional<Reach> walk = courses.size() > 1 ? std::optional(Reach(courses[0], detail)) : std::nullopt;
  const std::optional<Reaches> reach =
      courses.empty() ? std::nullopt : std::optional(Reaches(std::move(courses), detail));
  const std::vector<Point> places = reach ? destinations(troops, id, *reach) : std::vector<Point>{};
  options.reserve(options.size() + places.size());
  for (const Point place : places) options.push_back(survey.at(place, walk && !walk->contains(place)));
  const std::size_t chosen = view.mind->choose(topic, options, view.random, occasion);
  return chosen < actions.size() ? actions[chosen] : moveTo(id, *reach, places[chosen - actions.size()]);
}

std::optional<Action> tunedAttack(const Game& game, PieceId id, const View& view) {
  const SoldierScene& troops = game.combat();
  const std::vector<Action> offers = game.offers(id);
  if (offers.empty()) return std::nullopt;
  std::vector<Features> options(1);
  for (const Action& offer : offers) {
    Features& features = options.emplace_back();
    const double worth = worthOf(troops, offer);
    features[offer.verb == Verb::taunt ? Strike::taunt : Strike::harm] = worth;
    if (offer.verb == Verb::taunt || worth <= 0) continue;
    features[Strike::any] = 1;
    if (offers.size() == 1 || offer.verb == Verb::declare) continue;
    features[Strike::spares] = oddsOfOffer(troops, offer).ofDefeat() * menaceOf(troops, offer.target);
    features[Strike::setsUp] = worthOfTally(game, offer);
  }
  const std::size_t chosen = view.mind->choose(Topic::attack, options, view.random, occasionOf(troops.table(), id));
  return chosen == 0 ? std::nullopt : std::optional(offers[chosen - 1]);
}

}  // namespace mettle::ai
