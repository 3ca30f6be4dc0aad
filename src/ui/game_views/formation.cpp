#include "ui/game_views/formation.hpp"

#include "field/reach.hpp"
#include "field/straight.hpp"

namespace mettle::ui {

namespace {

/// A search is costly, so it is made only on terms that could lead there.
std::optional<Path> wayRound(const Courses& courses, Point to) {
  for (const Course& course : courses) {
    const Body self = course.mover().body;
    if (!course.field().within({self.at, 0}, {to, 0}, course.span()) || course.judgeEnd(to) ||
        course.field().judgeGround({to, self.radius}))
      continue;
    if (std::optional<Path> path = Reach(course, Reach::Detail::coarse).pathTo(to)) return path;
  }
  return std::nullopt;
}

}  // namespace

FormationMove formationMove(const bravado::Game& game, std::vector<PieceId> units, Point displacement) {
  const auto& pieces = game.table().pieces;
  std::ranges::sort(units, {}, [&](PieceId id) { return std::pair(-doubleDot(displacement, pieces[id].body.at), id); });
  FormationMove move;
  bravado::Game trial = game;
  for (const PieceId id : units) {
    const Point to = pieces[id].body.at + displacement;
    const Courses courses = trial.coursesOf(id);
    std::optional<Path> path;
    if (!courses.empty()) path = straightPath(courses[0], to);
    if (path && judge(courses, *path).refusal) path = wayRound(courses, to);
    if (!path) {
      move.stuck.push_back(id);
      continue;
    }
    for (const Action& action : {Action{.verb = Verb::move, .piece = id, .path = *path},
                                 Action{.verb = Verb::face, .piece = id, .path = {pieces[id].facing}}}) {
      trial.apply(action);
      move.actions.push_back(action);
    }
  }
  return move;
}

}  // namespace mettle::ui
