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
  view.drawPiece(ui, target, {inner.cutLeft(40, 10).middle(), 17});

  for (const OddsTable::Figure& figure : {odds.graver, odds.headline}) {
    if (figure.label.empty()) continue;

    Rect place = inner.cutRight(std::max(62.0F, ui.widthOf(figure.label, sans(14, 0)) + 2), 6);
    ui.text(place.cutTop(25), figure.text(), serif(22, palette::gold), Align::right);
    ui.text(place, figure.label, sans(14, palette::muted), Align::right);
  }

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

/// B41: what conceding means for a company.
std::string costOfRout(const Match& match) {
  std::vector<std::string> down;
  for (PieceId id = 0; id < match.table().pieces.size(); ++id) {
    const Piece& piece = match.table().pieces[id];
    if (piece.side == 0 && piece.presence == Presence::defeated) down.push_back(match.nameOf(id));
  }

  if (down.empty()) return "It is a rout for the company.";
  return formatted("It is a rout, in which whoever is down is dead for good: {}.", joined(down, ", "));
}

}  // namespace

bool targetsDialog(Ui& ui, const Battle& battle, GameView& view, std::vector<OddsTable>& known) {
  bool picked = false;
  const Contents contents = [&](Rect& column) {
    if (drawTargets(ui, column, battle, view, known)) picked = true;
  };

  const bool closed = dialog(ui, "Targets", 480, contents, onPanel);
  return closed || picked;
}

Dialog concedeDialog(Ui& ui, Battle& battle, std::optional<Side>& chosen) {
  const Setup& setup = battle.setup();
  std::array<bool, 2> isHere{};
  for (const Seat seat : localSeats(battle.match())) isHere[setup.players[seat].side] = true;

  const Side side = chosen.value_or(setup.players[battle.viewer()].side);
  Question question{"Concede?", formatted("{} will lose the battle.", setup.nameOfSide(side)), "Fight on",
                    "Yes, concede", Icon::flag};
  if (setup.isDelve() && side == 0) {
    question.text =
        "The party drops everything and runs, and the whole delve is lost. To break off one fight, withdraw through a "
        "door instead.";
    question.no = "Go on";
  }
  if (battle.keeper().isCompanys && side == 0) question.text = concat(question.text, ' ', costOfRout(battle.match()));
  if (isHere[0] && isHere[1]) {
    question.details = [&](Rect& column) {
      const std::array names{setup.nameOfSide(0), setup.nameOfSide(1)};
      const std::array<std::string_view, 2> labels{names[0], names[1]};
      if (const auto pressed = segmented(ui, column.cutTop(touchSize, 10), labels, side, "Who concedes"))
        chosen = static_cast<Side>(*pressed);
    };
  }

  const std::optional<bool> sure = confirmDialog(ui, question);
  if (!sure.has_value()) return Dialog::concede;

  if (*sure) battle.submit(ui, std::array{Action{.verb = Verb::concede, .value = side}});
  return Dialog::none;
}

}  // namespace mettle::ui
