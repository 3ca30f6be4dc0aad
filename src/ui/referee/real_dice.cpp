#include "ui/referee/real_dice.hpp"

#include <charconv>

#include "render/dice_art.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

/// What the numbers typed so far come to.
struct Reading {
  Faces faces;
  /// The sides of the die that is to be thrown next, or 0 if all are in.
  int next = 0;
  bool again = false;
  std::string problem;
};

Reading readingOf(std::string_view typed, Throw dice) {
  const std::vector<std::string_view> words = split(typed, " ,;+");
  Reading reading;
  std::size_t used = 0;
  for (std::size_t i = 0; i < dice.count && reading.next == 0; ++i) {
    const std::size_t first = used;
    const int result = rollOne(dice.dieAt(i), dice.explodes, [&](int top) {
      int face = 0;
      if (used < words.size()) {
        const std::string_view word = words[used++];
        if (std::from_chars(word.data(), word.data() + word.size(), face).ptr == word.data() + word.size() &&
            face >= 1 && face <= top)
          return face;
        reading.problem = concat("A d", top, " cannot show \"", word, "\".");
      }
      std::tie(reading.next, reading.again) = std::pair(top, used > first);
      return 0;
    });
    if (reading.next == 0) reading.faces.push_back(static_cast<std::uint8_t>(result));
  }
  if (reading.next == 0 && used < words.size()) reading.problem = "That is more numbers than dice.";
  return reading;
}

/// The words of a roll depend on what it is for, which a trial throw shows.
RollWords wordsOfAwaitedRoll(const Match& match, const GameView& view) {
  AnyGame trial = match.game();
  const Throw dice = match.prompt().dice;
  Faces ones;
  while (ones.size() < dice.count)
    ones.push_back(static_cast<std::uint8_t>(std::min(1, sides(dice.dieAt(ones.size())))));
  std::visit([&](auto& game) { game.applyDice(ones); }, trial);
  for (const Event& event : sceneOf(trial).news()) {
    if (const auto* rolled = std::get_if<Rolled>(&event)) return view.wordsFor(*rolled);
  }
  return {"A roll"};
}

}  // namespace

void RealDice::draw(Ui& ui, Battle& battle, const GameView& view) {
  if (!battle.awaitsDice()) return;
  if (battle.changeSince(seen_) == Battle::Change::question) {
    words_ = wordsOfAwaitedRoll(battle.match(), view);
    typed_.clear();
    aside_ = false;
  }
  if (aside_) return;
  const Throw dice = battle.match().prompt().dice;
  const Reading reading = readingOf(typed_, dice);
  const std::string asked =
      dice.withD6 ? concat("a d6, then a ", nameOf(dice.die)) : concat(dice.count, nameOf(dice.die));
  bool enters = false;
  bool leaves = false;
  aside_ = dialog(ui, concat("Throw ", asked), 460, [&](Rect& column) {
    ui.paragraph(column, joined({words_.title, words_.need}, ". "), sans(17, palette::ink), 6);
    textField(ui, column.cutTop(touchSize, 2), "What you threw", typed_, serif(22, palette::ink), 300);
    const std::string step = reading.again ? "That is its top: throw that die again."
                                           : concat("Die ", reading.faces.size() + 1, " of ", dice.count, '.');
    ui.label(column.cutTop(26, 4),
             !reading.problem.empty() ? reading.problem : (reading.next == 0 ? "That is all of them." : step),
             sans(15, reading.problem.empty() ? palette::fadedInk : palette::red), Align::left, Role::status);
    const int top = std::max(sides(dice.die), sides(dice.dieAt(0)));
    grid(column, static_cast<std::size_t>(top), 48, 48, [&](std::size_t i, Rect rect) {
      const bool shows = std::cmp_less(i, reading.next);
      if (button(ui, rect, concat(i + 1), {.refusal = shows ? "" : "No die that is asked for shows that."}))
        typed_ = joined({typed_, concat(i + 1)}, " ");
    });
    const std::string wanting = reading.next > 0 && reading.problem.empty() ? "Enter each die first." : reading.problem;
    enters = button(ui, column.cutTop(54, 8), "Enter the dice", {.look = Look::primary, .refusal = wanting});
    const Rect row = column.cutTop(touchSize);
    if (button(ui, row.column(0, 2, 8), "Clear", {.sign = Sign::undo})) typed_.clear();
    leaves = button(ui, row.column(1, 2, 8), "Roll for me", {.icon = Icon::dice});
  });
  if (enters || leaves) battle.enterDice(ui, enters ? std::optional(reading.faces) : std::nullopt);
}

}  // namespace mettle::ui
