#include "ui/battle/hint.hpp"

#include "render/overlays.hpp"
#include "render/troops.hpp"

namespace mettle::ui {
namespace {

std::string wordsFor(const Match& match, const Action& action) {
  const auto name = [&](PieceId id) { return match.nameOf(id); };
  const auto attack = [&](std::string_view verb) {
    return concat("Have ", name(action.piece), ' ', verb, ' ', name(action.target));
  };
  const Asking asking = match.prompt().asking;
  switch (action.verb) {
    case Verb::move: return concat("Move ", name(action.piece), " to the marked place");
    case Verb::draw:
      return concat("Have ", name(action.piece), " take up the ",
                    mettle::wordsFor(match.soldierGame()->combat().soldier(action.piece).kit.slot(action.value)));
    case Verb::reload: return concat("Have ", name(action.piece), " reload");
    case Verb::form: return concat("Have ", name(action.piece), " form");
    case Verb::declare: return attack("aim at");
    case Verb::shoot: return attack("shoot at");
    case Verb::strike: return attack("attack");
    case Verb::charge: return attack("charge");
    case Verb::taunt: return attack("taunt");
    case Verb::defend: return "Defend";
    case Verb::bid: return concat("Bid ", action.value);
    case Verb::pick: return concat("Pick ", name(action.piece));
    case Verb::pluck: return "Spend pluck";
    default: break;
  }
  if (asking == Asking::pluck || asking == Asking::defence)
    return asking == Asking::pluck ? "Let the test stand" : "Take the blow";
  return asking == Asking::commander ? "Yield the initiative" : "Leave things as they stand";
}

}  // namespace

void Hint::give(Ui& ui, const Battle& battle) {
  const auto [action, because] = battle.match().advice();
  action_ = action;
  battle.changeSince(seen_);
  taken_ = std::make_shared<bool>();
  const std::string_view reason = because.empty() || action.verb == Verb::pass ? "nothing else promises more" : because;
  ui.suggest(concat(wordsFor(battle.match(), *action_), ": ", reason, '.'),
             {"Do it", [taken = taken_] { *taken = true; }});
}

void Hint::update(Ui& ui, Battle& battle) {
  if (battle.changeSince(seen_) == Battle::Change::question && std::exchange(action_, std::nullopt)) ui.dismissNotice();
  if (action_ && *taken_) battle.submit(ui, std::array{*std::exchange(action_, std::nullopt)});
}

std::optional<Sight> Hint::sight(const Battle& battle) const {
  if (!action_ || action_->piece == nobody) return std::nullopt;
  const auto placeOf = [&](PieceId id) { return battle.shown().pieces[id].body.at; };
  const PieceId other = action_->target == nobody ? action_->piece : action_->target;
  return Sight{placeOf(action_->piece), action_->path.empty() ? placeOf(other) : action_->path.back()};
}

void Hint::draw(const Camera& camera, const Battle& battle) const {
  const std::optional<Sight> places = sight(battle);
  if (!places) return;
  drawArrow(camera, {places->first, cellWidth / 2}, {places->second, cellWidth / 2}, palette::goldLip);
  for (const auto& [colour, width] : {std::pair{palette::ink, 6.0F}, {palette::gold, 3.5F}}) {
    for (const Point place : {places->first, places->second})
      Painter::disc(camera.toScreen(place), (camera.scale() * 0.6F) + 2, palette::none, colour, width);
  }
}

}  // namespace mettle::ui
