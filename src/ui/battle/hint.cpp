#include "ui/battle/hint.hpp"

#include "render/overlays.hpp"
#include "render/troops.hpp"
#include "ui/words/delve_words.hpp"
#include "ui/words/plot_words.hpp"

namespace mettle::ui {
namespace {

std::string adviceToPass(Asking asking) {
  switch (asking) {
    case Asking::pluck: return "Let the test stand";
    case Asking::defence: return "Take the blow";
    case Asking::commander: return "Yield the initiative";
    default: return "Leave things as they stand";
  }
}

/// Only a game of soldiers allows the action.
std::string adviceToDraw(const Match& match, const Action& draw) {
  const auto& soldier = match.soldierGame()->combat().soldier(draw.piece);
  return formatted("Have {} take up the {}", soldier.name, mettle::wordsFor(soldier.kit.slot(draw.value)));
}

std::string adviceInWords(const Match& match, const Action& action) {
  const auto piece = [&] { return match.nameOf(action.piece); };
  const auto target = [&] { return match.nameOf(action.target); };

  if (action.verb == Verb::explore) return labelOfVenture(match.soldierGame()->combat(), action);
  if (isFieldAction(action.verb)) return labelOfFieldAction(match, action);

  switch (action.verb) {
    case Verb::move: return formatted("Move {} to the marked place", piece());
    case Verb::draw: return adviceToDraw(match, action);
    case Verb::reload: return formatted("Have {} reload", piece());
    case Verb::form: return formatted("Have {} form", piece());
    case Verb::declare: return formatted("Have {} aim at {}", piece(), target());
    case Verb::shoot: return formatted("Have {} shoot at {}", piece(), target());
    case Verb::strike: return formatted("Have {} attack {}", piece(), target());
    case Verb::charge: return formatted("Have {} charge {}", piece(), target());
    case Verb::taunt: return formatted("Have {} taunt {}", piece(), target());
    case Verb::defend: return "Defend";
    case Verb::bid: return formatted("Bid {}", action.value);
    case Verb::pick: return formatted("Pick {}", piece());
    case Verb::pluck: return "Spend pluck";
    default: return adviceToPass(match.prompt().asking);
  }
}

void ringBothPlaces(const Camera& camera, const Sight& places, Colour colour, float width) {
  const float radius = (camera.scale() * 0.6F) + 2;
  for (const Point place : {places.first, places.second}) {
    Painter::disc(camera.toScreen(place), radius, palette::none, colour, width);
  }
}

}  // namespace

void Hint::give(Ui& ui, const Battle& battle) {
  const auto [action, because] = battle.match().advice();
  action_ = action;
  battle.changeSince(seen_);
  taken_ = std::make_shared<bool>();

  const bool hasReason = !because.empty() && action.verb != Verb::pass;
  const std::string_view reason = hasReason ? because
                                            : (action.verb == Verb::explore ? "that is what a careful party would do"
                                                                            : "nothing else promises more");
  const auto take = [taken = taken_] { *taken = true; };
  ui.suggest(formatted("{}: {}.", adviceInWords(battle.match(), action), reason), {"Do it", take});
}

void Hint::update(Ui& ui, Battle& battle) {
  const bool outOfDate = battle.changeSince(seen_) == Battle::Change::question;
  if (!action_) return;

  if (outOfDate) {
    action_.reset();
    ui.dismissNotice();
  } else if (*taken_) {
    const Action action = *action_;
    action_.reset();
    battle.submit(ui, std::array{action});
  }
}

std::optional<Sight> Hint::sight(const Battle& battle) const {
  if (!action_ || action_->piece == nobody) return std::nullopt;

  const auto& pieces = battle.shown().pieces;
  const Point from = pieces[action_->piece].body.at;
  if (!action_->path.empty()) return Sight{from, action_->path.back()};
  if (action_->target != nobody) return Sight{from, pieces[action_->target].body.at};
  return Sight{from, from};
}

void Hint::draw(const Camera& camera, const Battle& battle) const {
  const std::optional<Sight> places = sight(battle);
  if (!places) return;

  drawArrow(camera, {places->first, cellWidth / 2}, {places->second, cellWidth / 2}, palette::goldLip);
  ringBothPlaces(camera, *places, palette::ink, 6);
  ringBothPlaces(camera, *places, palette::gold, 3.5F);
}

}  // namespace mettle::ui
