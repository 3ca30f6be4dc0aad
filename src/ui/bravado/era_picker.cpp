#include "ui/bravado/era_picker.hpp"

#include "core/changes.hpp"
#include "render/tokens.hpp"
#include "store/content.hpp"
#include "ui/containers.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

void inchesRow(Ui& ui, Rect& column, std::string_view name, std::uint8_t& value) {
  numberRow(ui, column, name, value, 0, 99, concat(value, "″"));
}

void drawTypeEditor(Ui& ui, Rect& column, UnitType& type) {
  Rect top = column.cutTop(touchSize, 8);
  if (button(ui, top.cutLeft(touchSize, 8), "Change the picture", {.icon = iconOf(type.emblem), .text = ""})) {
    type.emblem = following(type.emblem);
  }
  nameField(ui, top, "Unit type's name", type.name, serif(22, palette::ink));
  pick(ui, column.cutTop(touchSize, 8), std::array<std::string_view, 3>{"Foot", "Horse", "Artillery"}, type.kind);
  Chips chips(ui, column, 38);
  for (const auto& [name, flag] :
       {std::pair{"Light", &type.light}, {"Armoured", &type.armoured}, {"Spears", &type.spears}}) {
    if (chips.add(name, std::nullopt, name, *flag)) *flag = !*flag;
  }
  inchesRow(ui, column, "move", type.move);
  inchesRow(ui, column, "long range", type.longRange);
  inchesRow(ui, column, "short range", type.shortRange);
  numberRow(ui, column, "melee", type.melee, -9, 9, withSign(type.melee));
  numberRow(ui, column, "points", type.points, 0, 100, concat(type.points));
}

/// `base`, or that with the first number that makes it new.
template <class Taken>
std::string unusedName(const std::string& base, Taken taken) {
  std::string name = base;
  for (int number = 2; taken(name); ++number) name = concat(base, ' ', number);
  return name;
}

void drawEraEditor(Ui& ui, Rect& column, Era& era, std::size_t& chosen) {
  nameField(ui, column.cutTop(touchSize, 8), "Era's name", era.name, serif(24, palette::ink));
  inchesRow(ui, column, "command range", era.commandRange);
  inchesRow(ui, column, "commander's move", era.commanderMove);
  caption(ui, column, "Unit types");
  Chips chips(ui, column, 38);
  for (std::size_t i = 0; i < era.types.size(); ++i) {
    if (chips.add(era.types[i].name, iconOf(era.types[i].emblem), era.types[i].name, i == chosen)) chosen = i;
  }
  if (chips.add("Add a type", std::nullopt, "Add a type")) {
    chosen = era.types.size();
    era.types.push_back({unusedName("New troops", [&](const std::string& name) { return era.find(name) != nullptr; })});
  }
  chosen = std::min(chosen, era.types.size() - 1);
  column.top += 6;
  drawTypeEditor(ui, column, era.types[chosen]);
  if (button(ui, column.cutTop(touchSize, 8), "Remove this type"))
    era.types.erase(era.types.begin() + static_cast<std::ptrdiff_t>(chosen));
}

}  // namespace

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

void EraPicker::refresh(App& app) {
  eras_.clear();
  for (const Era& era : store::shippedEras()) eras_.push_back({"", era});
  for (auto& [key, era] : app.all<Era>(store::Shelf::eras)) eras_.push_back({std::move(key), std::move(era)});
}

std::optional<Era> EraPicker::draw(Ui& ui, App& app, Rect& column, const Era& current) {
  if (!editing_ && changes(version_, app.shelfVersion())) refresh(app);
  std::optional<Era> pressed;
  Chips chips(ui, column, 40);
  const auto known = std::ranges::find(eras_, current, &Listed::era);
  for (const Listed& listed : eras_) {
    if (chips.add(listed.era.name, std::nullopt, listed.era.name, listed.era == current)) pressed = listed.era;
  }
  // An army may have come with an era that is not in the library.
  if (known == eras_.end()) chips.add(current.name, std::nullopt, current.name, true);
  if (known != eras_.end() && !known->key.empty() && chips.add("Edit", Icon::quill, "Edit the era")) {
    editing_ = *known;
    edited_ = current;
  }
  if (chips.add("Copy and edit", Icon::quill, "Copy and edit the era")) {
    editing_ = {"", current};
    editing_->era.name = unusedName("My era", [&](const std::string& name) {
      return std::ranges::any_of(eras_, [&](const Listed& listed) { return listed.era.name == name; });
    });
    edited_ = {};
  }
  return pressed;
}

std::optional<Era> EraPicker::drawEditor(Ui& ui, App& app) {
  if (!editing_) return std::nullopt;
  bool deleted = false;
  const bool closed = dialog(ui, "Edit the era", 560, [&](Rect& column) {
    Era trial = editing_->era;
    drawEraEditor(ui, column, trial, type_);
    if (const Verdict verdict = judgeEra(trial)) {
      ui.alert(*verdict);
    } else {
      editing_->era = std::move(trial);
    }
    deleted = button(ui, column.cutTop(touchSize), "Delete this era", {.look = Look::quiet});
  });
  const bool changed = editing_->era != edited_;
  if (changed) {
    app.save(ui, editing_->key, edited_ = editing_->era);
    version_ = -1;
    ui.animate();
  }
  if (deleted) app.discard(ui, editing_->key, edited_.name);
  if (closed || deleted) editing_.reset();
  return changed ? std::optional(edited_) : std::nullopt;
}

}  // namespace mettle::ui
