#include "ui/editor/editor_kit.hpp"

#include "ui/words/plot_words.hpp"

namespace mettle::ui {

std::optional<std::size_t> chipRow(Ui& ui, Rect& column, std::string_view group, const std::vector<std::string>& labels,
                                   const std::function<bool(std::size_t)>& isOn) {
  std::optional<std::size_t> pressed;
  Chips chips(ui, column, 38);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (chips.add(capitalised(labels[i]), {}, concat(group, ' ', labels[i]), isOn(i))) pressed = i;
  }

  column.top += 6;
  return pressed;
}

void pickSide(Ui& ui, Rect& column, std::string_view group, Side& side) {
  constexpr std::array<std::string_view, 2> colours{"Blue", "Red"};
  pick(ui, column.cutTop(touchSize, 6), colours, side, group);
}

void helpText(Ui& ui, Rect& column, std::string_view text) {
  ui.paragraph(column, text, sans(14, ui.surface.muted), 6);
}

bool drawFold(Ui& ui, Rect& column, const Fold& fold, std::size_t index, std::optional<std::size_t>& open,
              std::optional<std::size_t>& removed) {
  const Rect card = column.cutTop(54, 6);
  const On background(ui, drawCard(ui, card, open == index));
  Rect inner = card;

  const Button cross{.look = Look::quiet, .sign = Sign::close, .text = "", .repeats = false};
  if (fold.removable && button(ui, inner.cutRight(touchSize).inset(0, 5), formatted("Remove {}", fold.title), cross))
    removed = index;
  if (ui.press(inner, fold.title, {.value = fold.detail, .on = open == index}))
    open = open == index ? std::nullopt : std::optional(index);

  ui.icon(fold.icon, inner.cutLeft(40).middle(), 24, ui.surface.accent);
  inner = inner.inset(0, 5);
  ui.text(inner.cutTop(24), fold.title, serif(18, ui.surface.text));
  ui.text(inner, fold.detail, sans(14, ui.surface.muted));
  return open == index;
}

bool addButton(Ui& ui, Rect& column, std::string_view name, std::size_t count, std::size_t most) {
  Button style{.sign = Sign::plus, .repeats = false};
  if (count >= most) style.refusal = formatted("There is room for no more than {}.", most);
  return button(ui, column.cutTop(touchSize, 12), name, style);
}

std::optional<std::string> renameField(Ui& ui, Rect& column, std::string_view label, const std::string& name,
                                       const std::function<bool(const std::string&)>& taken) {
  std::string typed = name;
  nameField(ui, column.cutTop(touchSize, 6), label, typed, serif(18, ui.surface.text));
  if (typed == name) return std::nullopt;

  if (!sameName(typed, name) && taken(typed)) {
    ui.alert(formatted("Something else is already called {}.", typed));
    return std::nullopt;
  }
  return typed;
}

void placeRow(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield, const std::string& group,
              const PlaceFinder& find) {
  Zone& place = *find(battlefield);
  canvas.highlights.push_back(place);

  const std::string words = formatted("{} by {} cells, {}", place.columns, place.rows, whereIs(battlefield, place));
  Rect row = column.cutTop(touchSize, 4);
  if (button(ui, row.cutRight(100, 8), formatted("Mark {}", group), {.icon = Icon::pin, .text = "Mark"})) {
    canvas.ask({group, false, [find](Battlefield& marked, Zone zone) {
                  if (Zone* found = find(marked)) *found = zone;
                }});
  }
  ui.label(row, words, ui.fitted(words, sans(15, ui.surface.text), row.width(), 12));

  const Map& map = battlefield.field.map;
  const std::vector<std::string> edges{"north edge", "east edge", "south edge", "west edge"};
  const auto isAlong = [&](std::size_t edge) { return place == zoneAlong(valuesOf<Edge>[edge], map); };
  if (const auto edge = chipRow(ui, column, formatted("Put {} on the", group), edges, isAlong))
    place = zoneAlong(valuesOf<Edge>[*edge], map);
}

}  // namespace mettle::ui
