#include "ui/forces/horde.hpp"

#include "ui/forces/monsters.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// Those that are in the host take on the changes that have been made to their kind since they were picked.
void bringUpToDate(Ui& ui, Horde& horde, const Classes& latest) {
  for (Class& held : horde.kinds) {
    const auto newer =
        std::ranges::find_if(latest, [&](const Class& kind) { return kinshipOf(kind, held) == Kinship::newer; });
    if (newer == latest.end()) continue;

    const Class before = std::exchange(held, *newer);
    for (Soldier& soldier : horde.roster.soldiers) {
      if (!sameName(soldier.classId, held.id)) continue;

      const int men = std::min<int>(soldier.men, held.mostMen());
      const bool namedForKind = soldier.name.starts_with(before.name + ' ');
      soldier = newSoldier(held, namedForKind
                                     ? suffixed(held.name, soldier.name.substr(soldier.name.rfind(' ')), maxNameLength)
                                     : soldier.name);
      soldier.men = static_cast<std::uint8_t>(men);
      ui.inform(concat(held.name, " has the figures that it now has in the bestiary."));
    }
  }
}

void add(Horde& horde, const Class& kind) {
  horde.roster.soldiers.push_back(newSoldier(admit(horde.kinds, kind), numbered(horde.roster, kind.name)));
}

/// "Orc" for "Orc 4".
std::string_view withoutNumber(std::string_view name) {
  const std::size_t space = name.find_last_not_of("0123456789");
  return space != std::string_view::npos && name[space] == ' ' ? name.substr(0, space) : name;
}

}  // namespace

const Class& admit(Classes& kinds, Class kind) {
  const auto withId = [&](std::string_view id) {
    return std::ranges::find_if(kinds, [&](const Class& held) { return sameName(held.id, id); });
  };
  const auto isAnother = [&](const std::string& id) {
    Class renamed = kind;
    renamed.id = id;
    return withId(id) != kinds.end() && kinshipOf(renamed, *withId(id)) != Kinship::same;
  };

  kind.id = unusedName(std::string(kind.id), maxNameLength, isAnother);
  const auto held = withId(kind.id);
  return held != kinds.end() ? *held : kinds.emplace_back(std::move(kind));
}

std::string numbered(const Roster& roster, std::string_view name) {
  std::string number = "1";
  for (int next = 2;
       std::ranges::any_of(roster.soldiers, [&](const Soldier& other) { return initialOf(other.name) == number; });
       ++next)
    number = concat(next);
  return suffixed(name, concat(' ', number), maxNameLength);
}

Horde scaled(Horde horde, std::size_t players, std::size_t usual, std::string_view quarry) {
  if (players == usual) return horde;
  const std::vector<Soldier> written = std::exchange(horde.roster.soldiers, {});
  const auto share = [&](std::size_t pieces) { return ((pieces * players) + usual - 1) / usual; };
  for (std::size_t i = 0; i < written.size(); ++i) {
    const bool unique = sameName(written[i].name, quarry);
    for (std::size_t copies = unique ? 1 : share(i + 1) - share(i); copies > 0; --copies) {
      Soldier soldier = written[i];
      if (!unique) soldier.name = numbered(horde.roster, withoutNumber(written[i].name));
      horde.roster.soldiers.push_back(std::move(soldier));
    }
  }
  return horde;
}

void dropAbsentQuarry(Goals& goals, const Horde& horde) {
  const auto isQuarry = [&](const Soldier& soldier) { return sameName(soldier.name, goals.quarry); };
  if (std::ranges::none_of(horde.roster.soldiers, isQuarry)) goals.quarry.clear();
}

void HordePicker::drawPieces(Ui& ui, Rect& column, Horde& horde) const {
  std::vector<Soldier>& soldiers = horde.roster.soldiers;
  std::optional<std::size_t> removed;
  grid(column, soldiers.size(), 330, touchSize, [&](std::size_t i, Rect row) {
    Soldier& soldier = soldiers[i];
    const Class& kind = classNamed(horde.kinds, soldier.classId);
    if (button(ui, row.cutRight(touchSize, 4), concat("Remove ", soldier.name),
               {.look = Look::quiet, .sign = Sign::close, .text = ""}))
      removed = i;
    if (kind.mostMen() > 1) {
      const int step = stepper(ui, row.cutRight(120, 4), concat("the number of ", soldier.name), concat(soldier.men));
      soldier.men = static_cast<std::uint8_t>(std::clamp(soldier.men + step, 1, kind.mostMen()));
    }
    drawToken(ui, row.cutLeft(36, 6).middle(), 15, {1, iconOf(kind.emblem)});
    ui.label(row, soldier.name, serif(18, ui.surface.text));
  });
  if (removed) soldiers.erase(soldiers.begin() + static_cast<std::ptrdiff_t>(*removed));
  if (soldiers.empty()) ui.label(column.cutTop(touchSize, 8), "None yet.", sans(16, ui.surface.muted));
}

bool HordePicker::draw(Ui& ui, App& app, Horde& horde) {
  if (!open_) return false;

  const Horde before = horde;
  if (kinds_.empty()) {
    kinds_ = monsterKinds(app);
    bringUpToDate(ui, horde, kinds_);
  }
  bool done = false;
  bool leaving = false;
  const Contents contents = [&](Rect& column) {
    caption(ui, column, "Add");
    if (const Class* kind = drawKinds(ui, column, kinds_, "Add")) {
      horde.roster.soldiers.size() < maxPieces / 2 ? add(horde, *kind)
                                                   : ui.alert(Refusal{"F10", "A host has at most 64 pieces."});
    }
    caption(ui, column, concat("On the field: ", counted(static_cast<int>(horde.roster.soldiers.size()), "piece")));
    drawPieces(ui, column, horde);
    const Rect row = column.cutTop(50);
    leaving = button(ui, row.column(0, 2, 8), "Bestiary", {.icon = Icon::dragon});
    done = button(ui, row.column(1, 2, 8), "Done", {.look = Look::primary});
  };
  open_ = !dialog(ui, "The monsters", 800, contents, onPanel) && !done;
  if (leaving) app.visit(bestiaryScreen());
  if (leaving || !open_) kinds_.clear();
  return horde != before;
}

}  // namespace mettle::ui
