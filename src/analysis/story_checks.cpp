#include "analysis/story_checks.hpp"

#include "ai/march.hpp"
#include "analysis/delve_checks.hpp"
#include "engine/conditions.hpp"

namespace mettle {
namespace {

/// Works forwards from the start, to find the triggers that could ever fire.
class StoryChecker {
 public:
  explicit StoryChecker(const Scene& scene)
      : scene_(scene),
        story_(scene.story()),
        field_{mapAtItsMostOpen(scene.battlefield())},
        canFire_(story_.triggers.size()) {
    for (bool found = true; found;) {
      found = false;
      for (std::size_t index = 0; index < canFire_.size(); ++index) {
        if (canFire_[index] || !whyNever(story_.triggers[index].condition).empty()) continue;
        canFire_[index] = found = true;
      }
    }
  }

  std::vector<std::string> deadEnds() const {
    std::vector<std::string> found;
    const auto add = [&](std::string_view what, const std::string& name, const std::string& why) {
      if (!why.empty()) found.push_back(formatted("{} “{}” {}.", what, name, why));
    };

    for (const Trigger& trigger : story_.triggers) {
      const std::string why = whyNever(trigger.condition);
      add("The trigger", trigger.name, why.empty() ? whatMisfires(trigger) : concat("can never fire: ", why));
    }
    if (story_.isDelve()) return found;

    for (const Task& task : story_.tasks) {
      const std::string why = isEverSet(task) ? whyNever(task.condition) : "no trigger that can fire sets it";
      add("The goal", task.name, why.empty() ? why : concat("can never be met: ", why));
    }
    for (const Actor& actor : story_.cast) add("The piece", actor.name, whatAils(actor));
    return found;
  }

 private:
  /// Whether a trigger that can fire has an effect that passes the test.
  template <class Test>
  bool canHappen(Test test) const {
    for (std::size_t index = 0; index < canFire_.size(); ++index) {
      if (canFire_[index] && std::ranges::any_of(story_.triggers[index].effects, test)) return true;
    }
    return false;
  }

  bool isEverSet(const Task& task) const {
    const auto sets = [&](const Effect& effect) {
      return effect.then == Then::setGoal && sameName(effect.text, task.name);
    };
    return !story_.hides(task) || canHappen(sets);
  }

  /// Where a piece could first stand; nowhere if it never comes on.
  std::vector<Point> entrancesOf(PieceId id) const {
    const Piece& piece = scene_.piece(id);
    if (piece.known()) return {piece.body.at};

    std::vector<Point> places;
    canHappen([&](const Effect& effect) {
      const auto isIt = [&](const std::string& name) { return scene_.pieceNamed(name) == id; };
      if (effect.then == Then::bring && std::ranges::any_of(effect.pieces, isIt))
        places.push_back(piece.has(Marker::posted) ? piece.body.at : effect.place.middle());
      return false;
    });
    return places;
  }

  /// Whether any of the pieces that a condition means could get within so many steps of one of the places.
  bool canReach(const Condition& who, const std::vector<Point>& places, int steps = 0) const {
    std::vector<Point> starts;
    for (const PieceId id : piecesMeant(scene_, who)) std::ranges::copy(entrancesOf(id), std::back_inserter(starts));

    const ai::March march(field_, starts);
    bool reached = false;
    for (const Point place : places) {
      field_.map.forCellsNear(cellAt(place), steps, [&](Cell cell) {
        reached = reached || (march.from(cell.centre()) < ai::March::unreached && !field_.barred(cell.centre(), place));
      });
    }
    return reached;
  }

  std::string whyNoWayOut(const Condition& who, Side side) const {
    std::vector<Point> places;
    for (const SideZone& exit : story_.exits) {
      if (exit.side == side) std::ranges::copy(exit.zone.groundOn(field_.map), std::back_inserter(places));
    }
    if (!story_.letsOut(side)) return formatted("{} has no way out", colourOfSide(side));
    return canReach(who, places) ? "" : "the way out cannot be reached";
  }

  std::string whyNotThesePieces(const Condition& wanted) const {
    std::vector<PieceId> pieces;
    for (const PieceId id : piecesMeant(scene_, wanted)) {
      const bool isPrisoner = scene_.partOf(id) != nullptr && scene_.partOf(id)->prisoner;
      if (!entrancesOf(id).empty() && (wanted.when != When::freed || isPrisoner)) pieces.push_back(id);
    }

    if (!wanted.name.empty() && scene_.pieceNamed(wanted.name) == nobody)
      return formatted("no piece is called {}", wanted.name);
    if (std::cmp_less(pieces.size(), wanted.needed()))
      return wanted.when == When::freed ? "there are not so many prisoners" : "not enough pieces ever take the field";

    const Side side = scene_.piece(pieces[0]).side;
    if (wanted.when == When::getsOut) return whyNoWayOut(wanted, side);
    if (wanted.when == When::enters && !canReach(wanted, wanted.place.groundOn(field_.map)))
      return "the place cannot be reached";
    return "";
  }

  std::string whyNotThesePrizes(const Condition& wanted) const {
    const Condition anyone{.side = wanted.side};
    const auto canBeHad = [&](std::uint8_t index) {
      const Prize& prize = story_.prizes[index];
      return prize.side != opposing(wanted.side) && canReach(anyone, {prize.cell.centre()}, 1);
    };

    if (std::ranges::count_if(prizesMeant(story_, wanted), canBeHad) < wanted.needed())
      return formatted("too few of its prizes are within {}'s reach", colourOfSide(wanted.side));
    return wanted.when == When::carriesOff ? whyNoWayOut(anyone, wanted.side) : "";
  }

  /// Empty if it could be met.
  std::string whyNever(const Condition& wanted) const {
    if (story_.isDelve() && wanted.when != When::after) return {};
    if (wanted.isAboutPieces()) return whyNotThesePieces(wanted);
    if (wanted.isAboutPrizes()) return whyNotThesePrizes(wanted);

    const auto isInPlace = [&](Cell cell) { return wanted.place.contains(cell); };
    const auto isDoor = [&](Cell cell) { return isDoorway(field_.map.at(cell)); };
    const auto lengthens = [](const Effect& effect) { return effect.then == Then::limit; };
    const std::size_t earlier = placeNamed(story_.triggers, wanted.name);

    if (wanted.when == When::round && wanted.number > scene_.limit() && !canHappen(lengthens))
      return "the battle is over by then";
    if (wanted.when == When::opens && std::ranges::none_of(wanted.place.cells(), isDoor))
      return "its place has no door";
    if (wanted.when == When::takesFlag && std::ranges::none_of(scene_.battlefield().goals.objectives, isInPlace))
      return "its place has no flag";
    if (wanted.when == When::after && (earlier == canFire_.size() || !canFire_[earlier]))
      return "the trigger that it follows never does";
    return "";
  }

  std::string whatMisfires(const Trigger& trigger) const {
    for (const Effect& effect : trigger.effects) {
      const bool changesGoal = effect.then == Then::setGoal || effect.then == Then::dropGoal;
      if (changesGoal && placeNamed(story_.tasks, effect.text) == story_.tasks.size())
        return "changes a goal that is not there";
      if (effect.then == Then::tell && trimmed(effect.text).empty()) return "has a text with no words";
      if (effect.then != Then::bring) continue;

      if (effect.pieces.empty()) return "brings on nobody";
      for (const std::string& name : effect.pieces) {
        if (placeNamed(story_.cast, name) == story_.cast.size())
          return formatted("brings on {}, who is not in the story", name);
      }
    }
    return trigger.effects.empty() ? "does nothing" : "";
  }

  std::string whatAils(const Actor& actor) const {
    const PieceId id = scene_.pieceNamed(actor.name);
    if (id == nobody) return "is in no roster of its side";
    if (scene_.partOf(id) == nullptr || *scene_.partOf(id) != actor) return "has the name of another";
    if (entrancesOf(id).empty()) return "never comes on";
    if (actor.at && isImpassable(field_.map.at(*actor.at))) return "cannot stand where it is placed";

    const bool isFreeable = !actor.prisoner || isWithinReachOfFriends(id);
    return isFreeable ? "" : "can never be freed";
  }

  bool isWithinReachOfFriends(PieceId prisoner) const {
    const ai::March march(field_, entrancesOf(prisoner));
    const auto isNear = [&](PieceId id) { return march.from(scene_.piece(id).body.at) < ai::March::unreached; };
    return std::ranges::any_of(scene_.table().ofSide(scene_.piece(prisoner).side), isNear);
  }

  const Scene& scene_;
  const Story& story_;
  Field field_;
  std::vector<bool> canFire_;
};

}  // namespace

std::vector<std::string> deadEndsOf(const Setup& setup) {
  std::vector<std::string> found;
  failureOf([&] {
    Setup onTheMap = onItsOwn(setup);
    onTheMap.playMode = {};
    const AnyGame game = newGame(onTheMap);
    found = StoryChecker(sceneOf(game)).deadEnds();
    if (setup.isDelve()) found.append_range(deadEndsOfDelve(setup.battlefield));
  });
  return found;
}

std::vector<std::string> deadEndsOfSeries(const Setup& first) {
  std::vector<std::string> found;
  std::vector<std::size_t> reached{1};
  for (std::size_t number = 1; number <= first.later.size() + 1; ++number) {
    const Sequels& sequels = battleOf(first, number).sequels;
    if (std::ranges::contains(reached, number)) {
      reached.insert(reached.end(), {sequels.won, sequels.lost});
    } else {
      found.push_back(formatted("No result leads to battle {}.", number));
    }
  }
  return found;
}

}  // namespace mettle
