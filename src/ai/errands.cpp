#include "ai/errands.hpp"

#include "engine/storyteller.hpp"
#include "games/brigandine/delve_ways.hpp"

namespace mettle::ai {
namespace {

/// Escorts leave their ward only for an enemy who is this near to it.
constexpr Length escortsWatch = 10 * cellWidth;

void addAll(std::vector<Point>& places, const std::vector<Point>& more) {
  places.insert(places.end(), more.begin(), more.end());
}

class Dispatcher {
 public:
  Dispatcher(const Scene& scene, PieceId id) : scene_(scene), id_(id), self_(scene.piece(id)) {}

  Errand errand() const {
    const bool bearsOff = self_.has(Marker::laden) && scene_.story().letsOut(self_.side);
    if (bearsOff || isBeaten(scene_, self_.side)) return wayOut();

    for (const Task* task : openTasks(self_.side)) {
      if (const std::optional<Errand> own = journeyFor(*task)) return *own;
    }
    if (self_.has(Marker::ward)) return {{self_.body.at}, Haste::pressing};
    if (const std::optional<Breakthrough>& goal = scene_.battlefield().goals.breakthrough;
        goal && goal->side == self_.side) {
      const std::vector<Point> places = goal->zone.groundOn(scene_.field().map);
      return {places, hasteTowards(places)};
    }

    Errand shared{.haste = Haste::keen};
    for (const Task* task : openTasks(self_.side)) addAll(shared.places, sitesOf(task->condition));
    if (!shared.places.empty()) return shared;

    std::vector<Point> places = quarries();
    if (places.empty()) places = wardsToEscort();
    if (places.empty()) places = sitesToGuard();
    return {places};
  }

 private:
  std::vector<const Task*> openTasks(Side side) const {
    std::vector<const Task*> tasks;
    for (std::size_t index = 0; index < scene_.story().tasks.size(); ++index) {
      const Task& task = scene_.story().tasks[index];
      if (task.side == side && scene_.table().progress.tasks[index] == TaskState::open) tasks.push_back(&task);
    }
    return tasks;
  }

  Errand wayOut() const {
    Errand out{.haste = Haste::pressing, .leaves = true};
    for (const SideZone& exit : scene_.story().exits) {
      if (exit.side == self_.side) addAll(out.places, exit.zone.groundOn(scene_.field().map));
    }
    return out;
  }

  /// It fights its way towards a goal, and runs for it once nobody is in front or time is short.
  Haste hasteTowards(const std::vector<Point>& places) const {
    constexpr int lastRounds = 3;
    const auto toGo = [&](PieceId id) {
      Length least = INT32_MAX;
      for (const Point place : places) least = std::min(least, length(place - scene_.piece(id).body.at));
      return least;
    };

    const bool isClear =
        std::ranges::none_of(scene_.table().enemiesOf(id_), [&](PieceId enemy) { return toGo(enemy) < toGo(id_); });
    return isClear || scene_.table().round + lastRounds > scene_.limit() ? Haste::pressing : Haste::keen;
  }

  /// For a goal that this piece meets by going somewhere. A whole side leaves only when nothing else must be done.
  std::optional<Errand> journeyFor(const Task& task) const {
    const Condition& wanted = task.condition;
    const bool isJourney = wanted.when == When::getsOut || wanted.when == When::enters;
    if (!isJourney || !piecesMeant(scene_, wanted).contains(id_)) return std::nullopt;

    const bool isNamed = !wanted.name.empty();
    if (wanted.when == When::enters) {
      if (!isNamed && !self_.has(Marker::ward)) return std::nullopt;
      return Errand{wanted.place.groundOn(scene_.field().map), Haste::pressing};
    }

    const auto comesFirst = [](const Task* other) {
      return !other->optional && other->condition.when != When::getsOut;
    };
    if (!isNamed && (task.optional || std::ranges::any_of(openTasks(self_.side), comesFirst))) return std::nullopt;

    Errand out = wayOut();
    if (!isNamed && !self_.has(Marker::ward)) out.haste = hasteTowards(out.places);
    return out;
  }

  /// The places to which someone must go for a condition to be met.
  std::vector<Point> sitesOf(const Condition& wanted) const {
    std::vector<Point> places;
    if (wanted.when == When::opens || (wanted.when == When::enters && wanted.name.empty())) {
      for (const Point place : wanted.place.groundOn(scene_.field().map)) {
        if (wanted.when == When::enters || isShutDoor(scene_.field().terrainAt(place))) places.push_back(place);
      }
    } else if (wanted.isAboutPrizes()) {
      for (const std::uint8_t prize : prizesMeant(scene_.story(), wanted)) {
        const PrizeState& state = scene_.table().progress.prizes[prize];
        const bool mayBeTaken = scene_.story().prizes[prize].side != opposing(wanted.side);
        if (state.bearer == nobody && mayBeTaken) places.push_back(state.at);
      }
    } else if (wanted.isAboutPieces() && wanted.when != When::falls) {
      for (const PieceId id : piecesMeant(scene_, wanted)) {
        if (scene_.piece(id).presence == Presence::captive) places.push_back(scene_.piece(id).body.at);
      }
    }
    return places;
  }

  /// Enemies who must be stopped: bearers, wards, and whoever a goal marks out.
  std::vector<Point> quarries() const {
    const auto isMarked = [&](PieceId enemy) {
      return std::ranges::any_of(openTasks(self_.side), [&](const Task* task) {
        const Condition& wanted = task->condition;
        return wanted.when == When::falls && !wanted.name.empty() && scene_.pieceNamed(wanted.name) == enemy;
      });
    };

    std::vector<Point> places;
    for (const PieceId enemy : scene_.table().enemiesOf(id_)) {
      const Piece& other = scene_.piece(enemy);
      if (other.has(Marker::laden) || other.has(Marker::ward) || isMarked(enemy)) places.push_back(other.body.at);
    }
    return places;
  }

  std::vector<Point> wardsToEscort() const {
    std::vector<Point> places;
    for (const PieceId ward : scene_.table().ofSide(self_.side)) {
      const Piece& other = scene_.piece(ward);
      if (!other.has(Marker::ward) && !other.has(Marker::laden)) continue;

      const auto threatens = [&](PieceId enemy) { return scene_.range(ward, enemy) <= escortsWatch; };
      if (std::ranges::any_of(scene_.table().enemiesOf(ward), threatens)) return {};
      places.push_back(other.body.at);
    }
    return places;
  }

  /// What the enemy has come for, unless he is near enough to be fought.
  std::vector<Point> sitesToGuard() const {
    const auto isNear = [&](PieceId enemy) {
      return scene_.range(id_, enemy) <= escortsWatch &&
             !scene_.field().barred(self_.body.at, scene_.piece(enemy).body.at);
    };
    if (std::ranges::any_of(scene_.table().enemiesOf(id_), isNear)) return {};

    std::vector<Point> places;
    for (const Task* task : openTasks(opposing(self_.side))) addAll(places, sitesOf(task->condition));
    return places;
  }

  const Scene& scene_;
  PieceId id_;
  const Piece& self_;
};

/// A delve's goals are for exploring. In a fight, a ward keeps back and a beaten party makes for the room behind it.
Errand errandInDelve(const Scene& scene, PieceId id) {
  const Piece& self = scene.piece(id);
  if (isBeaten(scene, self.side)) {
    const Zone& refuge = scene.plan().rooms[brigandine::refugeOf(scene)].zone;
    return {refuge.groundOn(scene.field().map), Haste::pressing, true};
  }
  return self.has(Marker::ward) ? Errand{{self.body.at}, Haste::pressing} : Errand{};
}

}  // namespace

Errand errandOf(const Scene& scene, PieceId id) {
  const Story& story = scene.story();
  if (story.isDelve()) return errandInDelve(scene, id);

  const bool asksNothing = story.tasks.empty() && story.exits.empty() && story.cast.empty();
  if ((asksNothing && !scene.battlefield().goals.breakthrough) || scene.piece(id).commander) return {};

  return Dispatcher(scene, id).errand();
}

bool isBeaten(const Scene& scene, Side side) {
  const bool isDelve = scene.story().isDelve();
  if (isDelve ? side != 0 : !scene.story().letsOut(side) || scene.battlefield().goals.survivor == side) return false;

  int brought = 0;
  int lost = 0;
  for (const Piece& piece : scene.table().pieces) {
    brought += static_cast<int>(piece.countsFor(side));
    lost += static_cast<int>(piece.countsFor(side) && piece.lost());
  }
  const bool outnumbered = scene.table().ofSide(opposing(side)).size() >= 2 * scene.table().ofSide(side).size();
  return 2 * lost >= brought && outnumbered && !expectsArrivals(scene, side) &&
         (!isDelve || brigandine::refugeOf(scene) != nobody);
}

}  // namespace mettle::ai
