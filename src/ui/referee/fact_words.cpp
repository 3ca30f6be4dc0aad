#include "ui/referee/fact_words.hpp"

#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

FactWords switchOf(std::string label) { return {{}, {{1, std::move(label)}}}; }

Length commandRangeOf(const Match& match, PieceId leader) {
  const auto* units = gameAs<const bravado::Game>(match.game());
  if (units != nullptr) return units->unitScene().commandRange(leader);
  return warband::commandRange(match.soldierGame()->combat(), leader);
}

FactWords wordsOfFollowThrough(const Match& match, PieceId charger, const Table& table) {
  FactWords words{formatted("Who is in the way as {} charges on?", match.nameOf(charger)), {{nobody, "Nobody"}}};
  for (const PieceId enemy : table.enemiesOf(charger)) words.answers.push_back({enemy, match.nameOf(enemy)});
  return words;
}

FactWords wordsOfGoalZone(const Setup& setup) {
  const Breakthrough goal = setup.battlefield.goals.breakthrough.value_or(Breakthrough{});
  return {formatted("Has {} got {} into the goal zone?", setup.nameOfSide(goal.side), counted(goal.pieces, "piece")),
          {{0, "Not yet"}, {1, "Yes, they are there"}}};
}

/// F18: it does not say what would come of it.
FactWords wordsOfEntry(const Setup& setup, const Condition& condition) {
  const Zone& place = condition.place;
  std::string who = condition.name;
  if (who.empty()) who = formatted("{} of {}", counted(condition.number, "piece"), setup.nameOfSide(condition.side));

  return {formatted("{}: now in columns {}–{} of rows {}–{}?", who, place.column + 1, place.column + place.columns,
                    place.row + 1, place.row + place.rows),
          {{0, "Not yet"}, {1, "Yes, that is so"}}};
}

FactWords wordsOfFlag(const Match& match, int flag) {
  const Setup& setup = match.setup();
  const std::string reach = match.scene().field().label(2 * cellWidth);
  return {formatted("Who alone has a piece within {} of flag {}?", reach, flag + 1),
          {{nobody, "Neither side"}, {0, setup.nameOfSide(0)}, {1, setup.nameOfSide(1)}}};
}

}  // namespace

FactWords wordsOfFact(const Match& match, const Table& table, const Fact& fact, const Action& attack) {
  const Field& field = match.scene().field();
  const auto nameOf = [&](PieceId id) { return id < table.pieces.size() ? match.nameOf(id) : ""; };
  const std::string name = nameOf(fact.piece);
  const std::string other = nameOf(fact.other);
  const auto listed = [&](std::string heading) { return FactWords{std::move(heading), {{1, name}}}; };

  const bool isAttacker = fact.piece == attack.piece;
  const bool isTarget = fact.piece == attack.target;
  std::string subject = name;
  if (isAttacker) subject = "Attacker";
  if (isTarget) subject = "Target";

  switch (fact.kind) {
    case FactKind::longRange: return switchOf(isAttacker ? "Long range" : formatted("{} at long range", name));
    case FactKind::inCover: return switchOf(formatted("{} in cover", subject));
    case FactKind::onRough: return switchOf(formatted("{} on broken ground", subject));
    case FactKind::uphill: return switchOf(formatted("{} uphill", subject));
    case FactKind::flanked: return switchOf(isTarget ? "Flank" : formatted("{} taken in the flank", name));
    case FactKind::led:
      if (isAttacker) return switchOf("Commander with the attacker");
      if (isTarget) return switchOf("Commander with the target");
      return listed("Who has a commander attached?");

    case FactKind::clearShot: return listed(formatted("Who can shoot at {}?", other));
    case FactKind::attached: return listed(formatted("Who was attached to {}?", other));
    case FactKind::inCommand:
      return listed(formatted("Who is within {} of {}?", field.label(commandRangeOf(match, fact.other)), other));
    case FactKind::nearFallen:
      return listed(formatted("Who was within {} of {}?", field.label(field.inches(6)), other));
    case FactKind::inBurst: return listed(formatted("Who is within {} of {}?", field.label(field.inch), other));
    case FactKind::rested: return listed("Who rested, without moving, all round?");
    case FactKind::reloaded: return listed("Who made no first move, and so reloaded?");
    case FactKind::digsIn: return listed("Who kept still all round, on open ground or a hill?");
    case FactKind::steadies:
      return listed(formatted("Who kept still, and has no enemy within {}?", field.label(field.inches(6))));

    case FactKind::trapped:
      return {formatted("Has {} room to fall back?", name), {{0, "There is room"}, {1, "Trapped"}}};
    case FactKind::meets: return wordsOfFollowThrough(match, fact.piece, table);
    case FactKind::reachedZone: return wordsOfGoalZone(match.setup());
    case FactKind::holder: return wordsOfFlag(match, fact.other);
    case FactKind::sprung: return wordsOfEntry(match.setup(), match.scene().story().triggers[fact.other].condition);
    case FactKind::arrived: return wordsOfEntry(match.setup(), match.scene().story().tasks[fact.other].condition);
  }
  return {};
}

}  // namespace mettle::ui
