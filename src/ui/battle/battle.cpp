#include "ui/battle/battle.hpp"

#include <chrono>

#include "ui/shell/open_table.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/table_words.hpp"

namespace mettle::ui {
namespace {

Tempo tempoOf(const Ui& ui) {
  const float slowness = entryFor(ui.preferences.pace, std::array{1.6F, 1.0F, 0.5F, 0.0F});
  return {slowness, ui.reducedMotion()};
}

void showOutcome(Ui& ui, const Objection& objection) {
  if (objection) ui.alert(objection);
  ui.animate();
}

}  // namespace

Battle::Battle(Match match, Keeper keeper, std::size_t seen)
    : BattleState(std::move(match), seen, keeper.fresh, keeper.table ? &keeper.table->device() : nullptr),
      keeper_(std::move(keeper)) {}

void Battle::leave(App& app) const {
  if (keeper_.leave) {
    keeper_.leave(app);
  } else {
    app.go(homeScreen());
  }
}

void Battle::tick(Ui& ui, App& app) {
  if (!replaying()) followTable();
  if (!replaying() && !ui.screenIsNew()) {
    playSlice(ui);
    if (takeDueSave() && keeper_.save) keeper_.save(ui, app, record());
  }

  const Playback::Effects effects = show(Ui::now(), tempoOf(ui));
  if (effects.wantsFrame) ui.animate();
  for (const Cue cue : effects.sounds) ui.sound(cue);
}

/// Play goes on between frames, so that none waits for the computer. A frame only starts it, if nothing else has.
void Battle::playSlice(Ui& ui) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::milliseconds(1);

  if (isBusy() || playOn([&] { return Clock::now() > deadline; })) ui.animate();
}

Work Battle::work() {
  const bool wasBusy = isBusy();
  if (!playOn([] { return true; })) return Work::none;
  return wasBusy ? Work::more : Work::moreAndNews;
}

void Battle::submit(Ui& ui, std::span<const Action> actions) { showOutcome(ui, takeActions(actions)); }

void Battle::enterDice(Ui& ui, const std::optional<Faces>& faces) { showOutcome(ui, takeDice(faces)); }

void Battle::tell(Ui& ui, std::span<const Fact> facts) { showOutcome(ui, takeFacts(facts)); }

bool Battle::amend(Ui& ui, const Amendment& amendment) {
  const Objection objection = takeAmendment(amendment);
  showOutcome(ui, objection);

  // At a table it may have to wait.
  const std::string trouble = table() != nullptr ? troubleOf(table()->device()) : "";
  if (!objection && !trouble.empty()) ui.inform(trouble);
  return !objection;
}

}  // namespace mettle::ui
