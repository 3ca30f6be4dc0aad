#include "ui/battle/lessons.hpp"

#include "core/overloaded.hpp"

namespace mettle::ui {
namespace {

/// What has happened so far. The pupil has the first seat and the first side.
struct Progress {
  int moves = 0;
  int charges = 0;
  int shots = 0;
  int bids = 0;
  int grades = 0;

  explicit Progress(const Record& record) {
    for (const Event& event : record.events) {
      if (const auto* moved = std::get_if<Moved>(&event)) countMove(*moved, record.base);
      if (const auto* rolled = std::get_if<Rolled>(&event)) countShot(*rolled);
      if (const auto* marked = std::get_if<Marked>(&event)) countGrade(*marked);
      if (std::holds_alternative<Revealed>(event)) ++bids;
    }
  }

 private:
  void countMove(const Moved& moved, const Table& table) {
    if (table.pieces[moved.piece].side != 0) return;
    if (moved.gait == Gait::moved) ++moves;
    if (moved.gait == Gait::charged) ++charges;
  }

  /// A soldier rolls for his own shot, but a unit's fire is rolled by its target.
  void countShot(const Rolled& rolled) {
    const Test pupilsShot = rolled.seat == 0 ? Test::shot : Test::fire;
    if (rolled.check.test == pupilsShot) ++shots;
  }

  void countGrade(const Marked& marked) {
    if (marked.marker == Marker::grade) ++grades;
  }
};

std::string_view howToMove() {
  if (Ui::byTouch()) return "Tap inside the blue line, and tap there again to go. Rose marks danger.";
  return "Click inside the blue line to go there. Rose marks ground where an enemy could attack.";
}

Lesson shootingLesson(const Progress& done, const std::string& name) {
  if (done.shots == 0) {
    return {
        "Shoot",
        formatted("{} can see a goblin. The parchment gives the exact odds. Press the gold button to loose an arrow.",
                  name)};
  }
  return {"Pick your shot", "Long range and cover each shrink the die. Press any ringed goblin to compare the odds."};
}

Lesson movingLesson(const brigandine::Game& game, const Progress& done, PieceId selected, const std::string& name) {
  if (done.moves + done.charges == 0) {
    return {"Move", formatted("Your soldiers are blue. Bring {} towards the goblins. {}", name, howToMove())};
  }
  if (selected == nobody || !game.canAct(selected)) {
    return {"End your move", "When everyone has moved, the phase ends. Until dice are thrown, Undo takes a move back."};
  }

  const bool canCharge = std::ranges::contains(game.offers(selected), Verb::charge, &Action::verb);
  const bool archer = armOf(game.combat().inHand(selected)).isMissile();
  if (canCharge && done.charges == 0 && !archer) {
    return {"Charge",
            formatted("{} can charge across the orange hatching, and strike first. Press Charge, then the gold button. "
                      "A charge leaves a soldier weary.",
                      name)};
  }

  if (game.combat().piece(selected).has(Marker::weary)) {
    return {"Weariness", formatted("{} has smaller dice until a whole round is spent doing nothing.", name)};
  }
  if (game.table().round == 1 && game.phase() == brigandine::Phase::secondMove) {
    return {
        "Two moves a round",
        "A round has eight phases, named at the top. After the shooting and fighting everyone may move again, or press "
        "Done moving."};
  }
  if (archer) {
    return {"Archers", formatted("{} shoots twice in a round by keeping still. Move, or press Done moving.", name)};
  }

  return {"Finish them", "End a move beside a goblin to fight it. You win when the last one falls or flees."};
}

Lesson brigandineLesson(const Match& match, const brigandine::Game& game, const GameView& view) {
  const Progress done(match.record());
  const PieceId selected = view.selected();
  const std::string name = selected == nobody ? "" : match.nameOf(selected);

  switch (match.prompt().asking) {
    case Asking::moves: return movingLesson(game, done, selected, name);
    case Asking::shots: return shootingLesson(done, name);
    case Asking::melee:
      return {"Melee",
              "Soldiers who touch an enemy fight. The dots under a piece are its hits, and with none left it falls."};
    default: return {"Choose", "The gold button is always the sensible thing."};
  }
}

Lesson biddingLesson(const Progress& done) {
  if (done.bids == 0) {
    return {"Bid", "Both sides hide a number, and the higher acts. Pick a die below, such as the 2, and seal it."};
  }
  if (done.bids < 3) {
    return {"The price of a bid",
            "The winner must roll the bid or more, or the commander is exhausted. Each die shows that risk."};
  }

  return {"Bid for what matters",
          "Bid 1 while nothing is at stake, and higher when you must strike first. Lose both commanders and you lose."};
}

Lesson ordersLesson(const Match& match, const Progress& done, const GameView& view) {
  const PieceId selected = view.selected();
  if (selected == nobody) return {"End your orders", "When every unit has had its order, the commander moves."};

  const bool beginner = done.shots == 0 || done.moves == 0;
  if (view.target() != nobody && beginner) {
    return {"Attack",
            "Under fire, the ringed enemy must pass a test or lose a grade. In a charge both sides test. Press the "
            "gold button."};
  }

  if (done.moves == 0) {
    return {"Give orders", formatted("Bring {} towards the red line. {}", match.nameOf(selected), howToMove())};
  }
  if (done.grades > 0) {
    return {"Break them",
            "Each failed test costs a grade, from A to D. Fire and charge at the worst hit: one unit at D breaks this "
            "army."};
  }

  return {
      "Close in",
      "Muskets are best at 3″. Advance all moves the whole line at once, and after half a move a unit may still fire."};
}

Lesson initiativeLesson(const Match& match, PieceId commander) {
  const bool mayYield = !match.judge({Verb::pass});
  if (mayYield) {
    return {
        "Yield",
        "All your commanders have acted, and one who goes again has a harder test. Yielding hands the initiative to "
        "the enemy, at no risk to you."};
  }
  if (std::get<bravado::Game>(match.game()).unitScene().commandableBy(commander).empty()) {
    return {"Nobody to order",
            "A unit takes one order a turn, so this commander can only move. The turn ends when every commander has "
            "acted."};
  }
  return {"Pick a commander",
          "You have the initiative. This commander gives orders to the units inside the blue line. Press the gold "
          "button."};
}

Lesson bravadoLesson(const Match& match, const GameView& view) {
  const Progress done(match.record());

  switch (match.prompt().asking) {
    case Asking::bid: return biddingLesson(done);
    case Asking::commander: return initiativeLesson(match, view.selected());
    case Asking::commanderMove:
      return {"The commander moves", "Keep near the units, or stay. Then comes the test against your bid."};
    case Asking::pluck:
      return {"Pluck", "The test failed. You have a secret stock of pluck, and one marker buys a second roll."};
    default: return ordersLesson(match, done, view);
  }
}

}  // namespace

std::optional<Lesson> lessonFor(const Match& match, const GameView& view) {
  using Result = std::optional<Lesson>;
  return std::visit(Overloaded{
                        [&](const brigandine::Game& game) -> Result { return brigandineLesson(match, game, view); },
                        [&](const bravado::Game&) -> Result { return bravadoLesson(match, view); },
                        [](const warband::Game&) -> Result { return std::nullopt; },
                    },
                    match.game());
}

}  // namespace mettle::ui
