#include "ui/game_views/formation.hpp"

#include "core/sorting.hpp"
#include "field/reach.hpp"
#include "field/straight.hpp"

namespace mettle::ui {
namespace {

bool couldEndAt(const Course& course, Point to) {
  const Body self = course.mover().body;
  if (!course.field().within({self.at, 0}, {to, 0}, course.span())) return false;
  return !course.judgeEnd(to) && !course.field().judgeGround({to, self.radius});
}

/// Straight there if that is legal, or else any way round.
std::optional<Path> formationPath(const Courses& courses, Point to) {
  if (courses.empty()) return std::nullopt;

  Path straight = straightPath(courses[0], to);
  if (!judge(courses, straight).refusal) return straight;

  // A search is costly, so it is made only on terms that could lead there.
  for (const Course& course : courses) {
    if (!couldEndAt(course, to)) continue;
    if (std::optional<Path> path = Reach(course, Reach::Detail::coarse).pathTo(to)) return path;
  }
  return std::nullopt;
}

}  // namespace

FormationMove formationMove(const bravado::Game& game, std::vector<PieceId> units, Point displacement) {
  const auto& pieces = game.table().pieces;
  sortBy(units, [&](PieceId id) {
    const auto howFarAhead = doubleDot(displacement, pieces[id].body.at);
    return std::pair(-howFarAhead, id);
  });

  FormationMove move;
  bravado::Game trial = game;
  for (const PieceId id : units) {
    const std::optional<Path> path = formationPath(trial.coursesOf(id), pieces[id].body.at + displacement);
    if (!path) {
      move.stuck.push_back(id);
      continue;
    }

    const Action advance{.verb = Verb::move, .piece = id, .path = *path};
    const Action keepFacing{.verb = Verb::face, .piece = id, .path = {pieces[id].facing}};
    for (const Action& action : {advance, keepFacing}) {
      trial.apply(action);
      move.actions.push_back(action);
    }
  }
  return move;
}

}  // namespace mettle::ui
