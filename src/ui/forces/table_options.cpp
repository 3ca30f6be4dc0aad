#include "ui/forces/table_options.hpp"

#include "ui/kit/containers.hpp"

namespace mettle::ui {

bool pickBoard(Ui& ui, Rect rect, Board& board) {
  return pick(ui, rect, std::array<std::string_view, 2>{"Hexes", "Tape"}, board);
}

void pickSideOrNone(Ui& ui, Rect& column, std::string_view group, const std::array<std::string_view, 3>& names,
                    std::optional<Side>& side) {
  const auto pressed = segmented(ui, column.cutTop(touchSize, 10), names, side ? *side + 1U : 0, group);
  if (!pressed) return;

  side.reset();
  if (*pressed > 0) side = static_cast<Side>(*pressed - 1);
}

void drawMeleeRules(Ui& ui, Rect& column, brigandine::MeleeRules& melee) {
  toggle(ui, column, "Man-to-man melee",
         "Blow by blow, with reach, parries and shattered weapons, in place of skirmish. (B24)", melee.manToMan);
  if (!melee.manToMan) return;

  toggle(ui, column, "Only against worthy opponents", "A fight with anyone of #def 1 is still a quick skirmish. (B24)",
         melee.byOpponent);
  toggle(ui, column, "Table by weapon",
         "The author's full table, in place of the one by class. On it only a lance or a pike is much use against a "
         "rider. (B26)",
         melee.byWeapon);
}

void drawRoundOptions(Ui& ui, Rect& column, brigandine::Options& options, bool together) {
  drawMeleeRules(ui, column, options.melee);
  toggle(ui, column, "Keep the first round's order", "Initiative is rolled once, not every round. (B12)",
         options.keepInitiative);

  using Names = std::array<std::string_view, 3>;
  const Names names = together ? Names{"Nobody", "The players", "The monsters"} : Names{"Nobody", "Blue", "Red"};
  caption(ui, column, "Surprised");
  pickSideOrNone(ui, column, "Surprised", names, options.surprised);
}

void drawOpenArmoury(Ui& ui, Rect& column, brigandine::Terms& terms) {
  toggle(ui, column, "Open armoury", "Any kit that a class may use, not just its starting kit. (B9)",
         terms.openArmoury);
}

void drawLiberties(Ui& ui, Rect& column, brigandine::Terms& terms) {
  toggle(ui, column, "Allow ranks", "Soldiers may start above the first rank, at no extra cost. (B5)", terms.ranks);
  drawOpenArmoury(ui, column, terms);
  toggle(ui, column, "Optional classes", "Priest, Thief, Hobbit, Bard, Dog and Monk, and any class of your own. (B36)",
         terms.optionalClasses);
  toggle(ui, column, "Referee sets dice", "Any die of the chain may be set for a stat. (B4)", terms.setDice);
}

void drawFlattening(Ui& ui, Rect& column, brigandine::Flattening& flattening) {
  constexpr std::array<std::string_view, 3> names{"None", "Wide", "Narrow"};
  caption(ui, column, "Flattening, for those with no d5 or d7");
  pick(ui, column.cutTop(touchSize, 8), names, flattening, "Flattening");
}

void drawLongGame(Ui& ui, Rect& column, bool& longGame) {
  toggle(ui, column, "The long game",
         "Soldiers have twice their hits, and a captain gives as many orders as his player bid. Without it a game is "
         "half as long. (W8)",
         longGame);
}

void drawCommandRules(Ui& ui, Rect& column, bravado::CommandRules& rules) {
  using bravado::TurnEnd;
  toggle(ui, column, "Simple Bravado", "Each commander acts once a turn.", rules.simple);

  const auto turnEnd = [&](std::string_view name, std::string_view detail, TurnEnd how) {
    bool on = rules.turnEnd == how;
    if (toggle(ui, column, name, detail, on)) rules.turnEnd = on ? how : TurnEnd::whole;
  };

  turnEnd("Short Turn",
          "The turn ends once all of one side's commanders have acted. A player who always bids 1 will hardly act.",
          TurnEnd::shortTurn);
  turnEnd("Short Aggressive Turn", "The same, but only that side starts a new turn. It replaces Short Turn.",
          TurnEnd::shortAggressive);
}

void drawSpecialRules(Ui& ui, Rect& column, bravado::Options& options) {
  const bravado::Options published{.scale = options.scale};
  bravado::Options ours = bravado::usualOptions;
  ours.scale = options.scale;

  Chips presets(ui, column, 40);
  if (presets.add("As published", Icon::book, "As published", options == published)) options = published;
  if (presets.add("The usual battle", Icon::swords, "The usual battle", options == ours)) options = ours;

  toggle(ui, column, "One order a turn",
         "A unit that has moved, fired or fought this turn cannot be activated again. From the author's War of "
         "Independence page.",
         options.oneOrder);
  toggle(ui, column, "Dash", "On a bid of 4 or more, units that yours fire at or charge take −1. Our own rule.",
         options.dash);
  toggle(ui, column, "Command Efficiency", "A commander may make half a move before giving orders.",
         options.efficiency);

  drawCommandRules(ui, column, options.command);
  column.top += 8;
}

void drawPlayMode(Ui& ui, Rect& column, PlayMode& playMode, bool begun) {
  column.top += 6;
  caption(ui, column, "At a real table");

  if (!begun) {
    toggle(ui, column, "Tracker only",
           "No map: your miniatures are on the table, and this keeps the order of play and resolves attacks.",
           playMode.offMap);
  }

  toggle(ui, column, "Real dice", "You are asked for each roll, and can still have any of them rolled for you.",
         playMode.realDice);

  if (!playMode.offMap) {
    toggle(ui, column, "Referee mode",
           "Move, add or remove pieces, set hits and markers, and take back past a roll. (F12)", playMode.refereed);
  }

  column.top += 8;
}

}  // namespace mettle::ui
