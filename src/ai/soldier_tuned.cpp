#include "ai/soldier_tuned.hpp"

#include "ai/soldier_advice.hpp"
#include "ai/soldier_survey.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

/// The most harm that he could do to anyone where they stand.
double menaceOf(const Fray& fray, PieceId id) {
  double most = 0;
  for (const PieceId enemy : nearestEnemies(fray, id, 3)) {
    if (fray.range(id, enemy) <= fray.chargeMove(id) + fray.field().contactRange())
      most = std::max(most, meleeHarm(fray, id, enemy));
    most = std::max(most, shotHarm(fray, id, enemy));
  }
  return most;
}

Odds oddsOfOffer(const Fray& fray, const Action& offer) {
  return offer.verb == Verb::strike ? unopposedOdds(fray, offer.piece, offer.target, offer.fantasy)
                                    : oddsOf(fray, shotOf(fray, offer));
}

/// What this attack's hit would add to a friend's, against the target's simul.
double worthOfTally(const Game& game, const Action& offer) {
  if (game.fray().toughness(offer.target).simul < 2) return 0;
  Fray tallied = game.fray();
  tallied.suppose(offer.target, Marker::tally, tallied.piece(offer.target).markers[Marker::tally] + 1);
  double most = 0;
  for (const PieceId ally : game.table().ofSeat(game.fray().piece(offer.piece).seat)) {
    for (const Action& other : ally > offer.piece ? game.offers(ally) : std::vector<Action>{}) {
      if (other.target == offer.target) most = std::max(most, worthOf(tallied, other) - worthOf(game.fray(), other));
    }
  }
  return most;
}

}  // namespace

std::optional<Action> tunedMove(const Fray& fray, PieceId id, Topic topic, Courses courses,
                                std::span<const Action> offers, const std::optional<Action>& otherwise,
                                const View& view) {
  SoldierSurvey survey(fray, id, topic != Topic::secondMove);
  std::vector<Features> options{survey.at(fray.piece(id).body.at)};
  std::vector<std::optional<Action>> actions{std::nullopt};
  if (otherwise) {
    Features features = options[0];
    for (const Stance attack : {Stance::strike, Stance::strikeFirst, Stance::gangUp, Stance::shot, Stance::secondShot})
      features[attack] = 0;
    features[Stance::form] = 1;
    features[Stance::reload] =
        fray.piece(id).has(Marker::crossbowEmpty) || fray.piece(id).has(Marker::gunEmpty) ? 1 : 0;
    options.push_back(features);
    actions.push_back(otherwise);
  }
  for (const Action& offer : offers) {
    if (offer.verb != Verb::charge) continue;
    options.push_back(survey.ofCharge(offer));
    actions.emplace_back(offer);
  }
  const std::optional<Reach> walk =
      courses.size() > 1 ? std::optional(Reach(courses[0], Reach::Detail::coarse)) : std::nullopt;
  const std::optional<Reaches> reach =
      courses.empty() ? std::nullopt : std::optional(Reaches(std::move(courses), Reach::Detail::coarse));
  const std::vector<Point> places = reach ? destinations(fray, id, *reach) : std::vector<Point>{};
  options.reserve(options.size() + places.size());
  for (const Point place : places) options.push_back(survey.at(place, walk && !walk->contains(place)));
  const std::size_t chosen = view.mind->choose(topic, options, view.random, occasionOf(fray.table(), id));
  return chosen < actions.size() ? actions[chosen] : moveTo(id, *reach, places[chosen - actions.size()]);
}

std::optional<Action> tunedAttack(const Game& game, PieceId id, const View& view) {
  const Fray& fray = game.fray();
  const std::vector<Action> offers = game.offers(id);
  if (offers.empty()) return std::nullopt;
  std::vector<Features> options(1);
  for (const Action& offer : offers) {
    Features& features = options.emplace_back();
    const double worth = worthOf(fray, offer);
    features[offer.verb == Verb::taunt ? Strike::taunt : Strike::harm] = worth;
    if (offer.verb == Verb::taunt || worth <= 0) continue;
    features[Strike::any] = 1;
    if (offers.size() == 1 || offer.verb == Verb::declare) continue;
    features[Strike::spares] = oddsOfOffer(fray, offer).ofDefeat() * menaceOf(fray, offer.target);
    features[Strike::setsUp] = worthOfTally(game, offer);
  }
  const std::size_t chosen = view.mind->choose(Topic::attack, options, view.random, occasionOf(fray.table(), id));
  return chosen == 0 ? std::nullopt : std::optional(offers[chosen - 1]);
}

}  // namespace mettle::ai
