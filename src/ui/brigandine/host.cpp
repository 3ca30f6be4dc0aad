#include "ui/brigandine/host.hpp"

#include "ui/brigandine/monsters.hpp"
#include "ui/brigandine/soldier_card.hpp"
#include "ui/containers.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

void add(Host& host, const Class& kind) {
  std::erase_if(host.kinds, [&](const Class& held) { return sameName(held.id, kind.id); });
  host.kinds.push_back(kind);
  // Those of this kind that are there already take on any change to it.
  for (Soldier& soldier : host.roster.soldiers) {
    if (!sameName(soldier.classId, kind.id)) continue;
    const int men = std::min<int>(soldier.men, kind.mostMen());
    soldier = newSoldier(kind, soldier.name);
    soldier.men = static_cast<std::uint8_t>(men);
  }
  host.roster.soldiers.push_back(newSoldier(kind, numbered(host.roster, kind.name)));
}

}  // namespace

std::string numbered(const Roster& roster, std::string_view name) {
  name = trimmed(name.substr(0, name.find_last_not_of("0123456789") + 1));
  std::string number = "1";
  for (int next = 2;
       std::ranges::any_of(roster.soldiers, [&](const Soldier& other) { return initialOf(other.name) == number; });
       ++next)
    number = concat(next);
  return concat(name.size() + 4 <= maxNameLength ? name : "Monster", ' ', number);
}

Host scaled(Host host, std::size_t players, std::size_t usual, std::string_view quarry) {
  if (players == usual) return host;
  const std::vector<Soldier> written = std::exchange(host.roster.soldiers, {});
  const auto share = [&](std::size_t pieces) { return ((pieces * players) + usual - 1) / usual; };
  for (std::size_t i = 0; i < written.size(); ++i) {
    const bool unique = sameName(written[i].name, quarry);
    for (std::size_t copies = unique ? 1 : share(i + 1) - share(i); copies > 0; --copies) {
      Soldier soldier = written[i];
      if (!unique) soldier.name = numbered(host.roster, soldier.name);
      host.roster.soldiers.push_back(std::move(soldier));
    }
  }
  return host;
}

void dropAbsentQuarry(Goals& goals, const Host& host) {
  const auto isQuarry = [&](const Soldier& soldier) { return sameName(soldier.name, goals.quarry); };
  if (std::ranges::none_of(host.roster.soldiers, isQuarry)) goals.quarry.clear();
}

void HostPicker::drawPieces(Ui& ui, Rect& column, Host& host) const {
  std::vector<Soldier>& soldiers = host.roster.soldiers;
  std::optional<std::size_t> removed;
  grid(column, soldiers.size(), 330, touchSize, [&](std::size_t i, Rect row) {
    Soldier& soldier = soldiers[i];
    const Class& kind = classNamed(host.kinds, soldier.classId);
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

void HostPicker::draw(Ui& ui, App& app, Host& host) {
  if (kinds_.empty()) kinds_ = monsterKinds(app);
  bool done = false;
  bool leaving = false;
  const Contents contents = [&](Rect& column) {
    caption(ui, column, "Add");
    if (const Class* kind = drawKinds(ui, column, kinds_, "Add")) {
      host.roster.soldiers.size() < maxPieces / 2 ? add(host, *kind)
                                                  : ui.alert(Refusal{"F10", "A host has at most 64 pieces."});
    }
    caption(ui, column, concat("On the field: ", counted(static_cast<int>(host.roster.soldiers.size()), "piece")));
    drawPieces(ui, column, host);
    const Rect row = column.cutTop(50);
    leaving = button(ui, row.column(0, 2, 8), "Bestiary", {.icon = Icon::dragon});
    done = button(ui, row.column(1, 2, 8), "Done", {.look = Look::primary});
  };
  open_ = !dialog(ui, "The monsters", 800, contents, onPanel) && !done;
  if (leaving) app.visit(bestiaryScreen(true));
  if (leaving || !open_) kinds_.clear();
}

}  // namespace mettle::ui
