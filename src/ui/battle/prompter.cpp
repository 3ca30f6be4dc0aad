#include "ui/battle/prompter.hpp"

#include "core/changes.hpp"

namespace mettle::ui {

namespace {

bool isForMoves(Asking asking) { return asking == Asking::moves || asking == Asking::orders; }

}  // namespace

const Gradual<std::optional<GeneralAdvance>>& Prompter::advanceFor(Battle& battle) {
  if (changes(preparedFor_, battle.version())) {
    prepared_ = {};
    if (isForMoves(battle.match().prompt().asking)) prepared_ = advanceAll(battle);
  }
  return prepared_;
}

bool Prompter::prepare(Battle& battle) { return battle.match().awaitsPerson() && advanceFor(battle).chores().step(); }

void Prompter::takeStock(Battle& battle) {
  const Match& match = battle.match();
  const Asking asking = match.prompt().asking;
  const bool mayMove = isForMoves(asking);
  const bool mayAttack = asking == Asking::shots || asking == Asking::melee || asking == Asking::orders;

  severalAttacks_ = mayAttack && hasSeveralAttacks(match);
  onTheField_ = mayMove ? FieldChoices(match) : FieldChoices();

  // One who has come back to a phase, by undoing or by opening the battle, wants to stay in it. So does one whose
  // move would go to a friend.
  const bool cameBack = changes(undone_, battle.undone());
  spentAt_.reset();
  if (mayMove && !cameBack && !battle.record().link && onTheField_.empty() && nothingIsLeft(match))
    spentAt_ = Ui::now();
}

Decision Prompter::decision(Battle& battle, GameView& view) {
  if (battle.changeSince(seen_) == Battle::Change::question) takeStock(battle);

  const std::optional<GeneralAdvance>& general = advanceFor(battle).whole();
  Decision asked = view.decision();
  const bool picking = battle.match().prompt().asking == Asking::commander;
  if (picking || (asked.open && general)) {
    if (std::optional<Choice> all = advanceAndFire(battle, view.selected())) asked.extras.push_back(std::move(*all));
  }

  if (asked.open || asked.finishes) onTheField_.addTo(asked, battle, view.selected());
  if (!asked.open) return asked;

  if (severalAttacks_) asked.extras.push_back(attackAll(battle));
  if (!general) return asked;

  Choice advance = general->choice;
  if (severalAttacks_) advance.key = ImGuiKey_None;
  if (!asked.finishes) {
    asked.extras.push_back(std::move(advance));
    return asked;
  }

  // The gold button does not end the moves while someone has a sensible one to make.
  asked.prefer(std::move(advance));
  asked.warns = !general->risk.empty();
  if (asked.warns) asked.hint = general->risk;
  return asked;
}

bool Prompter::shouldFinish(Ui& ui, const Decision& asked) const {
  if (!spentAt_ || !asked.finishes || !asked.primary.refusal.empty() || ui.covered()) return false;

  ui.animate();
  const double pause = entryFor(ui.preferences.pace, std::array{1.5, 0.9, 0.6, 0.3});
  return Ui::now() >= *spentAt_ + pause;
}

}  // namespace mettle::ui
