#include "ui/battle_screen/dialogs.hpp"

#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// The kind of attack, and its range.
std::string attackLine(const Battle& battle, const Action& attack) {
  std::string kind = capitalised(wordsFor(attack.verb));
  if (attack.fantasy) kind = formatted("{}, by Fantasy Combat", kind);

  const auto range = battle.match().scene().range(attack.piece, attack.target);
  return concat(kind, " · ", battle.field().label(range));
}

void drawTargetCard(Ui& ui, Rect row, const GameView& view, PieceId target, std::string_view name,
                    std::string_view line, const OddsTable& odds) {
  drawCard(ui, row, false);
  Rect inner = row.inset(10, 7);
  view.drawPiece(ui, target, inner.cutLeft(40, 10).middle(), 17, 1);

  Rect figure = inner.cutRight(110);
  ui.text(figure.cutTop(25), odds.figure(), serif(22, palette::gold), Align::right);
  ui.text(figure, odds.headlineLabel, sans(14, palette::muted), Align::right);

  ui.text(inner.cutTop(25), name, serif(19, palette::text));
  ui.text(inner, line, sans(14, palette::muted));
}

/// Returns whether one was picked.
bool drawTargets(Ui& ui, Rect& column, const Battle& battle, GameView& view, std::vector<OddsTable>& known) {
  constexpr float cardHeight = 58;
  bool picked = false;
  std::size_t listed = 0;

  for (const Action& attack : view.targets()) {
    if (attack.target == nobody) continue;

    if (listed == known.size()) known.push_back(view.oddsOf(attack));
    const OddsTable& odds = known[listed];
    ++listed;

    const Rect row = column.cutTop(cardHeight, 6);
    const std::string& name = battle.match().nameOf(attack.target);
    const std::string line = attackLine(battle, attack);
    if (ui.press(row, concat(name, ": ", odds.gist()), {.value = line})) {
      view.aim(attack);
      picked = true;
    }
    drawTargetCard(ui, row, view, attack.target, name, line, odds);
  }
  return picked;
}

}  // namespace

bool targetsDialog(Ui& ui, const Battle& battle, GameView& view, std::vector<OddsTable>& known) {
  bool picked = false;
  const Contents contents = [&](Rect& column) {
    if (drawTargets(ui, column, battle, view, known)) picked = true;
  };

  const bool closed = dialog(ui, "Targets", 440, contents, onPanel);
  return closed || picked;
}

bool forcesDialog(Ui& ui, GameView& view) {
  const Contents contents = [&](Rect& column) {
    view.update();
    view.drawForces(ui, column, FLT_MAX);
  };
  return dialog(ui, "Forces", 420, contents, onPanel);
}

Dialog concedeDialog(Ui& ui, Battle& battle) {
  const Side side = battle.setup().players[battle.viewer()].side;
  const std::string loss = formatted("{} will lose the battle.", battle.setup().nameOfSide(side));

  const std::optional<bool> sure = confirmDialog(ui, {"Concede?", loss, "Fight on", "Yes, concede", Icon::flag});
  if (!sure.has_value()) return Dialog::concede;

  if (*sure) battle.submit(ui, std::array{Action{.verb = Verb::concede, .value = side}});
  return Dialog::none;
}

}  // namespace mettle::ui
