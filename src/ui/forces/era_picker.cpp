#include "ui/forces/era_picker.hpp"

#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace bravado;

std::string traitsOf(const UnitType& type) {
  return joined({type.light ? "light" : "", type.armoured ? "armoured" : "", type.spears ? "spears" : ""}, ", ");
}

std::string describe(const UnitType& type, const Field& field) {
  const auto distance = [&](int inches) { return field.label(field.inches(inches)); };
  return joined({joined({capitalised(wordsFor(type.kind)), traitsOf(type)}, ", "), concat("move ", distance(type.move)),
                 type.longRange > 0 ? concat("range ", distance(type.shortRange), " / ", distance(type.longRange)) : "",
                 concat("melee ", withSign(type.melee))},
                " · ");
}

const EraPicker::Listed* EraPicker::find(const Era& era) const {
  const auto found = std::ranges::find_if(eras_, [&](const Listed& listed) { return sameEra(listed.era, era); });
  return found == eras_.end() ? nullptr : &*found;
}

std::string EraPicker::unusedLabel(std::string_view name) const {
  return unusedName(name, 2 * maxNameLength,
                    [&](const std::string& label) { return std::ranges::count(eras_, label, &Listed::label) > 0; });
}

void EraPicker::list(std::string key, const Era& era) {
  if (find(era) != nullptr) return;

  const bool superseded =
      std::ranges::any_of(eras_, [&](const Listed& listed) { return kinshipOf(era, listed.era) == Kinship::older; });
  eras_.push_back({std::move(key), era, unusedLabel(superseded ? era.name + " (older)" : era.name)});
}

void EraPicker::refresh(App& app) {
  eras_.clear();
  for (const Era& era : store::shippedEras()) list("", era);
  for (auto& [key, era] : app.all<Era>(store::Shelf::eras)) list(std::move(key), era);
}

std::optional<Era> EraPicker::draw(Ui& ui, App& app, Rect& column, const Era& current, const Era& own) {
  if (!editor_ && changes(version_, app.shelfVersion())) refresh(app);
  list("", own);
  list("", current);
  const Listed& chosen = *find(current);

  std::optional<Era> pressed;
  Chips chips(ui, column, 40);
  for (const Listed& listed : eras_) {
    if (chips.add(listed.label, std::nullopt, listed.label, &listed == &chosen)) pressed = listed.era;
  }

  if (!chosen.key.empty() && chips.add("Edit", Icon::quill, "Edit the era"))
    editor_.emplace(current, chosen.era, chosen.key);
  if (chips.add("Copy and edit", Icon::quill, "Copy and edit the era"))
    editor_.emplace(current, Era{unusedLabel("My era"), current.commandRange, current.commanderMove, current.types},
                    "");
  return pressed;
}

std::optional<EraEdit> EraPicker::drawEditor(Ui& ui, App& app) {
  if (!editor_ || editor_->draw(ui, app)) return std::nullopt;

  version_ = -1;
  ui.animate();
  return std::exchange(editor_, std::nullopt)->result();
}

}  // namespace mettle::ui
