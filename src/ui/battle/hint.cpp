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
                    mettle::wordsFor(match.soldierGame()->fray().soldier(action.piece).kit.slot(action.value)));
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

void Hint::draw(const Camera& camera, const Battle& battle) const {
  if (!action_ || action_->piece == nobody || (action_->path.empty() && action_->target == nobody)) return;
  const Body from = battle.shown().pieces[action_->piece].body;
  const Body to =
      action_->path.empty() ? battle.shown().pieces[action_->target].body : Body{action_->path.back(), from.radius};
  drawArrow(camera, from, to, palette::goldLip);
  Painter::disc(camera.toScreen(to.at), camera.scale() * 0.56F, faded(palette::gold, 0.4F), palette::goldLip, 2.5F);
}

}  // namespace mettle::ui
