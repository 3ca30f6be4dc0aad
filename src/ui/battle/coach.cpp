#include "ui/battle/coach.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

using Lesson = std::pair<std::string_view, std::string>;

/// What the player's side has done so far.
struct Progress {
  int moves = 0;
  int charges = 0;
  int shots = 0;
  int bids = 0;
  int grades = 0;

  explicit Progress(const Record& record) {
    for (const Event& event : record.events) {
      if (const auto* moved = std::get_if<Moved>(&event);
          moved != nullptr && record.base.pieces[moved->piece].side == 0) {
        moves += static_cast<int>(moved->gait == Gait::moved);
        charges += static_cast<int>(moved->gait == Gait::charged);
      }
      if (const auto* rolled = std::get_if<Rolled>(&event))
        shots += static_cast<int>(rolled->check.test == (rolled->seat == 0 ? Test::shot : Test::fire));
      if (const auto* marked = std::get_if<Marked>(&event)) grades += static_cast<int>(marked->marker == Marker::grade);
      bids += static_cast<int>(std::holds_alternative<Revealed>(event));
    }
  }
};

std::string howToMove() {
  return Ui::byTouch() ? "Tap a shaded cell, and tap it again to go." : "Click a shaded cell to go there.";
}

Lesson soldiersLesson(const Match& match, const GameView& view) {
  const PieceId selected = view.selected();
  const auto& game = std::get<brigandine::Game>(match.game());
  const Progress done(match.record());
  const Asking asking = match.prompt().asking;
  const std::string name = selected == nobody ? "" : match.nameOf(selected);
  if (asking == Asking::shots && done.shots == 0)
    return {"Shoot",
            concat(name, " can see a goblin. The bars give the exact odds. Press the gold button to loose an arrow.")};
  if (asking == Asking::shots)
    return {"Pick your shot", "Long range and cover each shrink the die. Press any ringed goblin to compare the odds."};
  if (asking == Asking::melee)
    return {"Melee",
            "Soldiers who touch an enemy fight. Each hit takes a shield off its card, and with none left it falls."};
  if (asking != Asking::moves) return {"Choose", "The gold button is always the sensible thing."};
  if (done.moves + done.charges == 0)
    return {"Move", concat("Your soldiers are blue. Bring ", name, " towards the goblins. ", howToMove())};
  if (selected == nobody || !game.canAct(selected))
    return {"End your move", "Everyone has moved. Press Done moving; until dice are thrown, Undo takes a move back."};
  const bool charges = std::ranges::count(game.offers(selected), Verb::charge, &Action::verb) > 0;
  if (charges && done.charges == 0 && !armOf(game.combat().inHand(selected)).isMissile())
    return {"Charge", concat(name,
                             " can run twice as far and strike first. Press Charge, then the gold button. A charge "
                             "leaves a soldier weary.")};
  if (game.combat().piece(selected).has(Marker::weary))
    return {"Weariness", concat(name, " has smaller dice until a whole round is spent doing nothing.")};
  if (game.table().round == 1 && game.phase() == brigandine::Phase::secondMove)
    return {"Two moves a round",
            "The top bar shows the eight phases. After the shooting and fighting everyone may move again, or press "
            "Done moving."};
  if (armOf(game.combat().inHand(selected)).isMissile())
    return {"Archers", concat(name, " shoots twice in a round by keeping still. Move, or press Done moving.")};
  return {"Finish them", "End a move beside a goblin to fight it. You win when the last one falls or flees."};
}

Lesson unitsLesson(const Match& match, const GameView& view) {
  const PieceId selected = view.selected();
  const Progress done(match.record());
  switch (match.prompt().asking) {
    case Asking::bid:
      if (done.bids == 0)
        return {"Bid", "Both sides hide a number, and the higher acts. Pick the 2 below, and seal it."};
      if (done.bids < 3)
        return {"The price of a bid",
                "The winner must roll the bid or more, or the commander is exhausted. Each die shows that risk."};
      return {
          "Bid for what matters",
          "Bid 1 while nothing is at stake, and higher when you must strike first. Lose both commanders and you lose."};
    case Asking::commander:
      return {"Pick a commander",
              "You have the initiative. This commander gives orders to the units in the shaded range. Press the gold "
              "button."};
    case Asking::commanderMove:
      return {"The commander moves", "Keep near the units, or stay. Then comes the test against your bid."};
    case Asking::pluck:
      return {"Pluck", "The test failed. You have a secret stock of pluck, and one marker buys a second roll."};
    default: break;
  }
  if (selected == nobody) return {"End your orders", "Every unit has had its order. Press End orders."};
  if (view.target() != nobody && (done.shots == 0 || done.moves == 0))
    return {"Attack",
            "Under fire, the ringed enemy must pass a test or lose a grade. In a charge both sides test. Press the "
            "gold button."};
  if (done.moves == 0)
    return {"Give orders", concat("Bring ", match.nameOf(selected), " towards the red line. ", howToMove())};
  if (done.grades > 0)
    return {"Break them",
            "Each failed test costs a grade, from A to D. Fire and charge at the worst hit: one unit at D breaks this "
            "army."};
  return {
      "Close in",
      "Muskets are best at 3″. Advance all moves the whole line at once, and after half a move a unit may still fire."};
}

}  // namespace

void Coach::draw(Ui& ui, Rect& room, Battle& battle, const GameView& view) {
  if (battle.ready() && battle.setup().game() != GameId::warband) {
    const auto lesson = battle.setup().game() == GameId::brigandine ? soldiersLesson : unitsLesson;
    std::tie(title_, text_) = lesson(battle.match(), view);
  }
  const Rect rect = room.cutTop(room.width() < 560 ? 96 : 70, ui.narrow() ? 0 : 8);
  const On parchment(ui, onParchment);
  Painter::box(rect, palette::parchment, ui.narrow() ? 0 : 8, palette::gold, 2);
  Rect inner = rect.inset(12, 6);
  if (button(ui, Rect(inner).cutRight(60).cutTop(touchSize).moved({8, -6}), "Skip the lessons",
             {.look = Look::quiet, .text = "Skip"})) {
    PlayMode playMode = battle.setup().playMode;
    playMode.coached = false;
    battle.setPlayMode(playMode);
  }
  const Colour ink = faded(palette::ink, battle.ready() ? 1 : 0.7F);
  ui.expose(rect, concat("Lesson: ", title_, ". ", text_), {Role::status});
  ui.text(inner.cutTop(24), title_, serif(20, palette::blue));
  for (const std::string_view line : ui.wrapped(text_, sans(16, ink), inner.width()))
    ui.text(inner.cutTop(18), line, sans(16, ink));
}

}  // namespace mettle::ui
