#include "ui/forces/era_picker.hpp"

#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace bravado;

std::string traitsOf(const UnitType& type) {
  std::vector<std::string> traits;
  if (type.light) traits.emplace_back("light");
  if (type.armoured) traits.emplace_back("armoured");
  if (type.spears) traits.emplace_back("spears");
  return joined(traits, ", ");
}

std::string describe(const UnitType& type, const Field& field) {
  const auto distance = [&](int inches) { return field.label(field.inches(inches)); };

  std::vector<std::string> parts;
  parts.push_back(joined({capitalised(wordsFor(type.kind)), traitsOf(type)}, ", "));
  parts.push_back(concat("move ", distance(type.move)));
  if (type.longRange > 0) parts.push_back(concat("range ", distance(type.shortRange), " / ", distance(type.longRange)));
  parts.push_back(concat("melee ", withSign(type.melee)));
  return joined(parts, " · ");
}

const EraPicker::Listed* EraPicker::find(const Era& era) const {
  const auto found = std::ranges::find_if(eras_, [&](const Listed& listed) { return sameEra(listed.era, era); });
  return found == eras_.end() ? nullptr : &*found;
}

std::string EraPicker::unusedLabel(std::string_view name) const {
  const auto isTaken = [&](const std::string& label) { return std::ranges::contains(eras_, label, &Listed::label); };
  return unusedName(name, 2 * maxNameLength, isTaken);
}

void EraPicker::list(std::string key, const Era& era) {
  if (find(era) != nullptr) return;

  const auto supersedes = [&](const Listed& listed) { return kinshipOf(era, listed.era) == Kinship::older; };
  std::string label = era.name;
  if (std::ranges::any_of(eras_, supersedes)) label += " (older)";

  eras_.push_back({std::move(key), era, unusedLabel(label)});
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

  const bool inLibrary = !chosen.key.empty();
  if (inLibrary && chips.add("Edit", Icon::quill, "Edit the era")) editor_.emplace(current, chosen.era, chosen.key);

  if (chips.add("Copy and edit", Icon::quill, "Copy and edit the era")) {
    Era copy{unusedLabel("My era"), current.commandRange, current.commanderMove, current.types};
    editor_.emplace(current, std::move(copy), "");
  }
  return pressed;
}

std::optional<EraEdit> EraPicker::drawEditor(Ui& ui, App& app) {
  if (!editor_) return std::nullopt;

  const bool stillOpen = editor_->draw(ui, app);
  if (stillOpen) return std::nullopt;

  std::optional<EraEdit> result = editor_->result();
  editor_.reset();
  version_ = -1;
  ui.animate();
  return result;
}

}  // namespace mettle::ui
