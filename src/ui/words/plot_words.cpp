#include "ui/words/plot_words.hpp"

#include "core/overloaded.hpp"
#include "games/brigandine/aid.hpp"
#include "ui/words/delve_words.hpp"

namespace mettle::ui {
namespace {

std::string_view doorWord(Terrain terrain) { return isGate(terrain) ? "gate" : "door"; }

std::string wordsOfPieces(const Condition& condition, std::string_view one, std::string_view many) {
  if (!condition.name.empty()) return formatted("{} {}", condition.name, one);
  if (condition.number == 1) return formatted("a {} piece {}", colourOfSide(condition.side), one);
  return formatted("{} {} pieces {}", condition.number, colourOfSide(condition.side), many);
}

std::string wordsOfPrizes(const Condition& condition) {
  if (!condition.name.empty()) return inSentence(condition.name);
  return condition.number == 1 ? "a prize" : counted(condition.number, "prize");
}

std::string wordsOfEffect(const Setup& setup, const Effect& effect) {
  const auto where = [&] { return whereIs(setup.battlefield, effect.place); };
  switch (effect.then) {
    case Then::tell: return {};
    case Then::bring:
      return formatted("{} {} on {}", joined(effect.pieces, ", "), effect.pieces.size() == 1 ? "comes" : "come",
                       where());
    case Then::ground: return formatted("the ground {} becomes {}", where(), wordsFor(effect.terrain));
    case Then::setGoal: return formatted("there is a new goal, “{}”", effect.text);
    case Then::dropGoal: return formatted("the goal “{}” is dropped", effect.text);
    case Then::limit:
      return formatted("the battle ends after {} more", counted(effect.number, setup.facts().roundWord));
    case Then::end: return effect.winner ? formatted("{} wins", colourOfSide(*effect.winner)) : "the battle is drawn";
  }
  std::unreachable();
}

std::string wordsOfEffects(const Setup& setup, const Trigger& trigger) {
  std::vector<std::string> parts;
  for (const Effect& effect : trigger.effects) {
    // Several patches of one change are told once.
    const auto isLike = [&](const Effect& other) {
      return other.then == Then::ground && other.terrain == effect.terrain;
    };
    const auto patches = effect.then == Then::ground ? std::ranges::count_if(trigger.effects, isLike) : 0;

    std::string words =
        patches > 1 ? formatted("some ground becomes {}", wordsFor(effect.terrain)) : wordsOfEffect(setup, effect);
    if (!std::ranges::contains(parts, words)) parts.push_back(std::move(words));
  }
  return joined(parts, "; ");
}

std::string sentenceOfEffects(const Setup& setup, const Trigger& trigger) {
  // D11: it might tell of a place that the party has not seen.
  if (setup.isDelve()) return {};

  const std::string words = wordsOfEffects(setup, trigger);
  return words.empty() ? words : concat(capitalised(words), '.');
}

std::string textsOf(const Trigger& trigger) {
  std::vector<std::string> texts;
  for (const Effect& effect : trigger.effects) {
    if (effect.then == Then::tell) texts.emplace_back(trimmed(effect.text));
  }
  return joined(texts, "\n");
}

/// Which ninth of the map a cell is in.
std::string_view quarterOf(const Map& map, Cell cell) {
  constexpr std::array quarters{"north-west", "north",      "north-east", "west",      "middle",
                                "east",       "south-west", "south",      "south-east"};
  const int ninth = (3 * (3 * cell.r / map.rows)) + (3 * cell.column() / map.columns);
  return quarters[static_cast<std::size_t>(ninth)];
}

std::string wordsOfTasks(const Setup& setup, const Progress& progress, Side side) {
  std::vector<std::string> needed;
  std::vector<std::string> sentences(1);
  for (std::size_t index = 0; index < progress.tasks.size(); ++index) {
    const Task& task = setup.battlefield.story.tasks[index];
    const TaskState state = progress.tasks[index];
    if (task.side != side || state == TaskState::hidden || state == TaskState::dropped) continue;

    const std::string words = state == TaskState::met ? formatted("{} (done)", task.name) : task.name;
    if (task.optional) {
      sentences.push_back(formatted("Worth a flag to {}: {}.", colourOfSide(side), words));
    } else {
      needed.push_back(words);
    }
  }

  if (!needed.empty()) sentences[0] = formatted("{}'s goal: {}.", colourOfSide(side), joined(needed, "; "));
  return joined(sentences, " ");
}

News newsOfDoor(const Match& match, const Reshaped& reshaped) {
  if (reshaped.by == nobody) return {};

  const Terrain terrain = reshaped.patch.terrain;
  if (terrain == Terrain::brokenDoor) return {"It gives way", "F15", true, true};

  const std::string_view deed = isShutDoor(terrain) ? "shuts" : "opens";
  return {formatted("{} {} the {}", match.nameOf(reshaped.by), deed, doorWord(terrain)), "F15", false, true};
}

News newsOfTrigger(const Setup& setup, const Triggered& triggered) {
  if (triggered.state != TriggerState::fired) return {};

  const Trigger& trigger = setup.battlefield.story.triggers[triggered.trigger];
  std::string text = joined({textsOf(trigger), sentenceOfEffects(setup, trigger)}, " ");
  std::ranges::replace(text, '\n', ' ');
  // The log puts its own stop.
  if (text.ends_with('.')) text.pop_back();
  return {text, "F18"};
}

News newsOfPrize(const Match& match, const Carried& carried) {
  const std::string& prize = match.scene().story().prizes[carried.prize].name;
  if (carried.state.bearer == nobody) return {formatted("Now lying on the ground: {}", prize), "F17"};
  return {formatted("{} picks up {}", match.nameOf(carried.state.bearer), inSentence(prize)), "F17"};
}

News newsOfPresence(const Match& match, const Left& left) {
  const Actor* part = match.scene().partOf(left.piece);
  if (left.how == Presence::withdrawn) return {formatted("{} withdraws", match.nameOf(left.piece)), "F17"};
  if (left.how == Presence::captive) return {formatted("{} is held prisoner", match.nameOf(left.piece)), "F17"};
  if (left.how == Presence::onField && part != nullptr && part->prisoner)
    return {formatted("{} is free", match.nameOf(left.piece)), "F17"};
  return {};
}

}  // namespace

std::string inSentence(std::string name) {
  constexpr std::string_view article = "The ";
  const bool isCommonNoun = name.starts_with(article) && name[article.size()] >= 'a' && name[article.size()] <= 'z';
  if (isCommonNoun) name[0] = 't';
  return name;
}

std::string whereIs(const Battlefield& battlefield, const Zone& place) {
  constexpr int near = 4;
  const Map& map = battlefield.field.map;
  for (const Edge edge : valuesOf<Edge>) {
    const Zone along = zoneAlong(edge, map);
    const bool isThin = along.columns == 1 ? place.columns == 1 : place.rows == 1;
    if (isThin && place.overlaps(along)) return formatted("at the {} edge", nameOf(edge));
  }

  const Cell middle = map.clamped(cellAt(place.middle()));
  const auto stepsTo = [&](const Landmark& landmark) { return stepsBetween(landmark.cell, middle); };
  const auto nearest = std::ranges::min_element(battlefield.landmarks, {}, stepsTo);
  if (nearest != battlefield.landmarks.end() && stepsTo(*nearest) <= near) return formatted("near {}", nearest->name);

  if (place.cells().size() > 1) return formatted("in the {}", quarterOf(map, middle));
  return formatted("at column {}, row {}", middle.column() + 1, middle.r + 1);
}

std::string wordsOfCondition(const Setup& setup, const Condition& condition) {
  const std::string_view side = colourOfSide(condition.side);
  const std::string where = condition.hasPlace() ? whereIs(setup.battlefield, condition.place) : "";

  switch (condition.when) {
    case When::round: return formatted("{} {} comes", setup.facts().roundWord, condition.number);
    case When::enters: return formatted("{} the place {}", wordsOfPieces(condition, "enters", "enter"), where);
    case When::falls: return wordsOfPieces(condition, "falls", "fall");
    case When::opens: return formatted("the door {} is opened", where);
    case When::takesFlag: return formatted("{} holds the flag {}", side, where);
    case When::picksUp: return formatted("{} picks up {}", side, wordsOfPrizes(condition));
    case When::carriesOff: return formatted("{} carries off {}", side, wordsOfPrizes(condition));
    case When::getsOut: return wordsOfPieces(condition, "withdraws", "withdraw");
    case When::freed: return wordsOfPieces(condition, "is freed", "are freed");
    case When::after: return formatted("“{}” has fired", condition.name);
  }
  std::unreachable();
}

std::string wordsOfTrigger(const Setup& setup, const Trigger& trigger) {
  const std::string when = wordsOfCondition(setup, trigger.condition);
  std::string effects = wordsOfEffects(setup, trigger);
  if (effects.empty()) effects = trigger.does(Then::tell) ? "there is news" : "nothing";

  if (trigger.need == 0) return formatted("When {}: {}.", when, effects);
  return formatted("Once {}, on {}+ with a d6 each {}: {}.", when, int{trigger.need}, setup.facts().roundWord, effects);
}

std::string taleOf(const Setup& setup, const Trigger& trigger) {
  const std::string texts = textsOf(trigger);
  return texts.empty() ? sentenceOfEffects(setup, trigger) : texts;
}

std::vector<std::string> tasksOf(const Setup& setup, const Progress& progress) {
  return {wordsOfTasks(setup, progress, 0), wordsOfTasks(setup, progress, 1)};
}

std::vector<std::string> noticesOf(const Setup& setup, const Progress& progress) {
  const Story& story = setup.battlefield.story;
  std::vector<std::string> sentences;
  sentences.reserve(story.exits.size());

  for (const auto& [side, zone] : story.exits)
    sentences.push_back(formatted("{} may withdraw {}.", colourOfSide(side), whereIs(setup.battlefield, zone)));
  if (story.keeper) sentences.push_back(formatted("{} has barred the gates.", colourOfSide(*story.keeper)));

  for (std::size_t index = 0; index < progress.triggers.size(); ++index) {
    const Trigger& trigger = story.triggers[index];
    if (trigger.announced && progress.triggers[index] != TriggerState::fired)
      sentences.push_back(wordsOfTrigger(setup, trigger));
  }

  return sentences;
}

std::string labelOfFieldAction(const Match& match, const Action& action) {
  const Scene& scene = match.scene();
  if (action.verb == Verb::take) return formatted("Pick up {}", inSentence(scene.story().prizes[action.value].name));
  if (action.verb == Verb::release) return formatted("Free {}", match.nameOf(action.target));
  if (action.verb == Verb::withdraw) return formatted("Withdraw {}", match.nameOf(action.piece));
  if (action.verb == Verb::aid) {
    constexpr std::array deeds{"Sing to", "Anoint", "Heal", "Hearten", "Draw a ring round"};
    return formatted("{} {}", entryFor(static_cast<brigandine::Aid>(action.value), deeds), match.nameOf(action.target));
  }

  const Cell door = cellAt(action.path.back());
  const std::string label =
      formatted("{} the {}", capitalised(wordsFor(action.verb)), doorWord(scene.field().map.at(door)));
  return scene.offMap() ? concat(label, ' ', whereIs(scene.battlefield(), Zone::between(door, door))) : label;
}

RollWords storyRollWords(const Match& match, const Rolled& rolled) {
  if (isOfDelve(rolled.check.test)) return delveRollWords(match, rolled);

  const bool succeeded = rolled.successes > 0;
  const std::string need = formatted("Needs {}+", int{rolled.check.need});
  if (rolled.check.test == Test::chance || rolled.piece == nobody)
    return {"A throw for what is to come", need, need, succeeded ? "It does" : "Not yet", succeeded, "F18"};

  return {formatted("{} batters at it", match.nameOf(rolled.piece)),
          need,
          need,
          succeeded ? "Broken" : "It holds",
          succeeded,
          "F15"};
}

News storyNews(const Match& match, const Event& event) {
  const auto newsOfTask = [&](const Tasked& tasked) {
    if (tasked.state != TaskState::met) return News{};
    return News{formatted("Goal met: {}", match.scene().story().tasks[tasked.task].name), "F18"};
  };

  return std::visit(Overloaded{
                        [&](const Reshaped& reshaped) { return newsOfDoor(match, reshaped); },
                        [&](const Triggered& triggered) { return newsOfTrigger(match.setup(), triggered); },
                        [&](const Carried& carried) { return newsOfPrize(match, carried); },
                        [&](const Left& left) { return newsOfPresence(match, left); },
                        [&](const Gauged& gauged) { return delveNews(match, event, gauged); },
                        newsOfTask,
                        [](const auto&) { return News{}; },
                    },
                    event);
}

}  // namespace mettle::ui
