#include "ui/referee/facts_dialog.hpp"

#include "ui/kit/containers.hpp"
#include "ui/referee/fact_chips.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

namespace {

/// The first, if there is any.
const Zone* placeAskedAbout(const Story& story, const Facts& questions) {
  for (const Fact& question : questions) {
    if (question.kind == FactKind::sprung) return &story.triggers[question.other].condition.place;
    if (question.kind == FactKind::arrived) return &story.tasks[question.other].condition.place;
  }
  return nullptr;
}

}  // namespace

void FactsDialog::tryDraft(const Match& match, const GameView& view) {
  const Trial trial = match.trial(draft_);
  const Scene& after = sceneOf(trial.game);
  tried_ = draft_;
  questions_ = trial.questions;

  table_ = after.table();

  roll_.clear();
  for (const Event& event : after.news()) {
    const auto* rolled = std::get_if<Rolled>(&event);
    if (rolled == nullptr) continue;

    const RollWords words = view.wordsFor(*rolled);
    roll_ = formatted("{}. Thrown: {}. {}.", words.title, facesInWords(rolled->faces), words.result);
  }
}

bool FactsDialog::isAboutGoals() const {
  return std::ranges::any_of(questions_, [](const Fact& question) { return question.kind >= FactKind::reachedZone; });
}

void FactsDialog::draw(Ui& ui, App& app, Battle& battle, const GameView& view) {
  if (battle.changeSince(seen_) == Battle::Change::question) {
    aside_ = false;
    draft_.clear();
    tried_.reset();
  }
  if (!battle.awaitsFacts() || aside_) return;

  const Match& match = battle.match();
  if (tried_ != draft_) tryDraft(match, view);

  bool confirmed = false;
  const auto wordsOf = [&](const Fact& fact) { return wordsOfFact(match, table_, fact); };
  const Contents contents = [&](Rect& column) {
    ui.paragraph(column, roll_, sans(15, ui.surface.muted), 4);
    if (isAboutGoals())
      plan_.draw(ui, app, column, match.scene(), 170, placeAskedAbout(match.scene().story(), questions_));

    Chips plain(ui, column, 40);
    drawFactChips(ui, column, plain, questions_, wordsOf, draft_);

    ui.paragraph(column, "The dark ones are taken as true. Press any to change it.", sans(14, ui.surface.muted), 10);
    confirmed = button(ui, column.cutTop(mainButtonHeight), "That is how it stands", {.look = Look::primary});
  };
  aside_ = dialog(ui, "On the table", 560, contents);

  if (tried_ != draft_) ui.animate();
  if (confirmed) battle.tell(ui, questions_);
}

}  // namespace mettle::ui
