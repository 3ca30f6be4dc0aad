#include "ui/forces/era_picker.hpp"

#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace bravado;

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

  const auto supersedes = [&](const Listed& listed) {
    const bool isRepriced = listed.era.name == era.name && listed.era.tariff > era.tariff;
    return isRepriced || kinshipOf(era, listed.era) == Kinship::older;
  };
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
    Era copy{unusedLabel("My era"), current.commandRange, current.commanderMove,
             current.types,         current.tariff,       current.period};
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
