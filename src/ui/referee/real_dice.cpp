#include "ui/referee/real_dice.hpp"

#include <charconv>

#include "render/dice_art.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

/// None unless the whole word is a number from 1 to `top`.
std::optional<int> faceIn(std::string_view word, int top) {
  int face = 0;
  const std::from_chars_result read = std::from_chars(word.data(), word.data() + word.size(), face);
  if (read.ptr != std::to_address(word.end())) return std::nullopt;

  if (face < 1 || face > top) return std::nullopt;
  return face;
}

TypedDice readDice(std::string_view text, Throw dice) {
  const std::vector<std::string_view> words = split(text, " ,;+");
  TypedDice typed;
  std::size_t used = 0;

  for (std::size_t i = 0; i < dice.count; ++i) {
    const std::size_t usedBefore = used;

    // Stands in for a throw. When the numbers run out it notes what is wanted, and its 0 ends an explosion.
    const auto nextFace = [&](int top) {
      if (used < words.size()) {
        const std::string_view word = words[used++];
        if (const std::optional<int> face = faceIn(word, top)) return *face;
        typed.problem = formatted("A d{} cannot show \"{}\".", top, word);
      }

      typed.nextSides = top;
      typed.again = used > usedBefore;
      return 0;
    };

    const int result = rollOne(dice.dieAt(i), dice.explodes, nextFace);
    if (typed.nextSides != 0) return typed;
    typed.faces.push_back(static_cast<std::uint8_t>(result));
  }

  if (used < words.size()) typed.problem = "That is more numbers than dice.";
  return typed;
}

/// The words of a roll depend on what it is for, which a trial throw shows.
RollWords wordsOfAwaitedRoll(const Match& match, const GameView& view) {
  const Throw dice = match.prompt().dice;
  Faces lowest;
  for (std::size_t i = 0; i < dice.count; ++i) {
    const int face = std::min(1, sides(dice.dieAt(i)));
    lowest.push_back(static_cast<std::uint8_t>(face));
  }

  AnyGame trial = match.game();
  std::visit([&](auto& game) { game.applyDice(lowest); }, trial);

  for (const Event& event : sceneOf(trial).news()) {
    if (const auto* rolled = std::get_if<Rolled>(&event)) return view.wordsFor(*rolled);
  }
  return {"A roll"};
}

std::string titleOfThrow(Throw dice) {
  if (dice.withD6) return formatted("Throw a d6, then a {}", nameOf(dice.die));
  return formatted("Throw {}{}", dice.count, nameOf(dice.die));
}

std::string progressOf(const TypedDice& typed, Throw dice) {
  if (!typed.problem.empty()) return typed.problem;
  if (typed.nextSides == 0) return "That is all of them.";
  if (typed.again) return "That is its top: throw that die again.";
  return formatted("Die {} of {}.", typed.faces.size() + 1, dice.count);
}

/// Empty if the dice can be entered.
Remark refusalToEnter(const TypedDice& typed) {
  if (!typed.problem.empty()) return typed.problem;
  if (typed.nextSides > 0) return "Enter each die first.";
  return {};
}

}  // namespace

void RealDice::drawEntry(Ui& ui, Rect& column, Throw dice, const TypedDice& reading) {
  constexpr std::size_t longestEntry = 300;
  ui.paragraph(column, joined({words_.title, words_.need}, ". "), sans(17, palette::ink), 6);
  textField(ui, column.cutTop(touchSize, 2), "What you threw", typed_, serif(22, palette::ink), longestEntry);

  const Colour colour = reading.problem.empty() ? palette::fadedInk : palette::red;
  ui.label(column.cutTop(26, 4), progressOf(reading, dice), sans(15, colour), Align::left, Role::status);
}

void RealDice::drawKeypad(Ui& ui, Rect& column, Throw dice, const TypedDice& reading) {
  constexpr float keySize = 48;
  const int top = std::max(sides(dice.die), sides(dice.dieAt(0)));

  grid(column, static_cast<std::size_t>(top), keySize, keySize, [&](std::size_t i, Rect rect) {
    const std::string face = concat(i + 1);
    Button style;
    if (std::cmp_greater_equal(i, reading.nextSides)) style.refusal = "No die that is asked for shows that.";

    if (button(ui, rect, face, style)) typed_ = joined({typed_, face}, " ");
  });
}

void RealDice::draw(Ui& ui, Battle& battle, const GameView& view) {
  if (!battle.awaitsDice()) return;

  if (battle.changeSince(seen_) == Battle::Change::question) {
    words_ = wordsOfAwaitedRoll(battle.match(), view);
    typed_.clear();
    aside_ = false;
  }
  if (aside_) return;

  const Throw dice = battle.match().prompt().dice;
  const TypedDice reading = readDice(typed_, dice);
  bool enters = false;
  bool leavesToApp = false;

  aside_ = dialog(ui, titleOfThrow(dice), 460, [&](Rect& column) {
    drawEntry(ui, column, dice, reading);
    drawKeypad(ui, column, dice, reading);

    const Button style{.look = Look::primary, .refusal = refusalToEnter(reading)};
    enters = button(ui, column.cutTop(54, 8), "Enter the dice", style);

    const Rect row = column.cutTop(touchSize);
    if (button(ui, row.column(0, 2, 8), "Clear", {.sign = Sign::undo})) typed_.clear();
    leavesToApp = button(ui, row.column(1, 2, 8), "Roll for me", {.icon = Icon::dice});
  });

  if (enters) {
    battle.enterDice(ui, reading.faces);
  } else if (leavesToApp) {
    battle.enterDice(ui, std::nullopt);
  }
}

}  // namespace mettle::ui
