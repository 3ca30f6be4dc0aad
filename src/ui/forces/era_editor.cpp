#include "ui/forces/era_editor.hpp"

#include "analysis/unit_price.hpp"
#include "ui/forces/type_editor.hpp"
#include "ui/forces/unit_stand.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

EraEdit unchanged(const Era& source, Era era) {
  EraEdit edit{source, std::move(era)};
  for (const UnitType& type : source.types) edit.formerNames.push_back(type.name);
  return edit;
}

}  // namespace

Army EraEdit::appliedTo(Army army) const {
  for (Unit& unit : army.units) {
    const UnitType& before = *army.era.find(unit.type);
    const auto kept = std::ranges::find(formerNames, before.name);

    if (kept != formerNames.end()) {
      unit.type = era.types[static_cast<std::size_t>(kept - formerNames.begin())].name;
    } else {
      unit.type = nearestType(era, before).name;
    }
  }

  army.era = era;
  return army;
}

EraEditor::EraEditor(const Era& source, Era era, std::string key)
    : history_(unchanged(source, std::move(era))), key_(std::move(key)) {}

void EraEditor::drawEra(Ui& ui, Rect& column, EraEdit& edit) {
  Era& era = edit.era;
  nameField(ui, column.cutTop(touchSize, 8), "Era's name", era.name, serif(24, palette::ink));
  inchesRow(ui, column, "command range", era.commandRange);
  inchesRow(ui, column, "commander's move", era.commanderMove);

  caption(ui, column, "Period, for the figures on offer");
  Chips periods(ui, column, 38);
  for (const Period period : valuesOf<Period>) {
    const std::string name = capitalised(wordsFor(period));
    if (periods.add(name, std::nullopt, formatted("Period: {}", name), period == era.period)) era.period = period;
  }

  drawTypeChips(ui, column, edit);
  type_ = std::min(type_, era.types.size() - 1);
  column.top += 6;

  drawTypeEditor(ui, column, era, era.types[type_], edit.formerNames[type_].empty());
  if (button(ui, column.cutTop(touchSize, 8), "Remove this type", {.repeats = false})) removeType(ui, edit);
}

void EraEditor::drawTypeChips(Ui& ui, Rect& column, EraEdit& edit) {
  std::vector<UnitType>& types = edit.era.types;
  caption(ui, column, "Unit types");
  Chips chips(ui, column, 38);

  for (std::size_t i = 0; i < types.size(); ++i) {
    const UnitType& type = types[i];
    if (chips.add(type.name, iconOf(type), type.name, i == type_)) type_ = i;
  }

  if (chips.add("Add a type", std::nullopt, "Add a type")) {
    type_ = types.size();
    UnitType added{unusedTypeName(edit.era, "New troops")};
    added.points = static_cast<std::uint8_t>(suggestedPrice(edit.era, added));
    types.push_back(std::move(added));
    edit.formerNames.emplace_back();
  }
}

void EraEditor::removeType(Ui& ui, EraEdit& edit) {
  history_.offerUndo(ui, formatted("Removed {}.", edit.era.types[type_].name));

  const auto place = static_cast<std::ptrdiff_t>(type_);
  edit.era.types.erase(edit.era.types.begin() + place);
  edit.formerNames.erase(edit.formerNames.begin() + place);
}

void EraEditor::save(Ui& ui, App& app) {
  Era era = history_.present().era;
  if (saved_) {
    era.id = saved_->id;
    era.descent = saved_->descent;
  }

  app.revise(ui, key_, era);
  saved_ = std::move(era);
}

bool EraEditor::draw(Ui& ui, App& app) {
  EraEdit trial = history_.present();
  bool deleted = false;
  const Contents contents = [&](Rect& column) {
    drawEra(ui, column, trial);
    deleted = button(ui, column.cutTop(touchSize), "Delete this era", {.look = Look::quiet});
  };
  const auto tools = [&](Rect& bar) { history_.drawButtons(ui, bar); };
  const bool closed = dialog(ui, "Edit the era", 560, contents, onParchment, tools);

  if (const Objection objection = judgeEra(trial.era)) {
    ui.alert(*objection);
  } else if (trial != history_.present()) {
    history_.add(ui, std::move(trial));
    save(ui, app);
  } else if (history_.step()) {
    save(ui, app);
  }

  if (deleted) {
    if (!key_.empty()) app.discard(ui, key_, history_.present().era.name);
    saved_.reset();
  }
  return !closed && !deleted;
}

std::optional<EraEdit> EraEditor::result() const {
  if (!saved_) return std::nullopt;

  EraEdit edit = history_.present();
  edit.era = *saved_;
  return edit;
}

}  // namespace mettle::ui
