// The dialog in which the referee picks his monsters.
#include "render/tokens.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// The piece made afresh, now that its kind has changed. One that was named for its kind follows a change of name, and
/// keeps its number.
Soldier remade(const Soldier& piece, const Class& before, const Class& now) {
  std::string name = piece.name;
  const bool namedForKind = name.starts_with(before.name + ' ');
  if (namedForKind) name = suffixed(now.name, name.substr(name.rfind(' ')), maxNameLength);

  Soldier fresh = newSoldier(now, std::move(name));
  fresh.men = static_cast<std::uint8_t>(std::min<int>(piece.men, now.mostMen()));
  return fresh;
}

/// Those that are in the horde take on the changes that have been made to their kind since they were picked.
void bringUpToDate(Ui& ui, Horde& horde, const Classes& latest) {
  for (Class& held : horde.kinds) {
    const auto isNewer = [&](const Class& kind) { return kinshipOf(kind, held) == Kinship::newer; };
    const auto newer = std::ranges::find_if(latest, isNewer);
    if (newer == latest.end()) continue;

    for (Soldier& piece : horde.roster.soldiers) {
      if (!sameName(piece.classId, newer->id)) continue;

      piece = remade(piece, held, *newer);
      ui.inform(formatted("{} has the figures that it now has in the bestiary.", newer->name));
    }
    held = *newer;
  }
}

void addToHorde(Ui& ui, Horde& horde, const Class& kind) {
  if (horde.roster.soldiers.size() >= maxPieces / 2) {
    ui.alert(Refusal{"F10", "A host has at most 64 pieces."});
    return;
  }

  const Class admitted = admit(horde.kinds, kind);
  horde.roster.soldiers.push_back(newSoldier(admitted, numbered(horde.roster, kind.name)));
}

/// Returns whether the piece is to be removed.
bool drawHordePiece(Ui& ui, Rect row, Soldier& piece, const Class& kind) {
  const Button cross{.look = Look::quiet, .sign = Sign::close, .text = ""};
  const bool removed = button(ui, row.cutRight(touchSize, 4), concat("Remove ", piece.name), cross);

  if (kind.mostMen() > 1) {
    const int step = stepper(ui, row.cutRight(120, 4), concat("the number of ", piece.name), concat(piece.men));
    piece.men = static_cast<std::uint8_t>(std::clamp(piece.men + step, 1, kind.mostMen()));
  }

  drawToken(ui, row.cutLeft(36, 6).middle(), 15, {1, iconOf(kind.emblem)});
  ui.label(row, piece.name, serif(18, ui.surface.text));
  return removed;
}

void drawHordePieces(Ui& ui, Rect& column, Horde& horde) {
  std::vector<Soldier>& pieces = horde.roster.soldiers;
  caption(ui, column, concat("On the field: ", counted(static_cast<int>(pieces.size()), "piece")));

  std::optional<std::size_t> removed;
  grid(column, pieces.size(), 330, touchSize, [&](std::size_t i, Rect row) {
    if (drawHordePiece(ui, row, pieces[i], classNamed(horde.kinds, pieces[i].classId))) removed = i;
  });
  if (removed) pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(*removed));

  if (pieces.empty()) ui.label(column.cutTop(touchSize, 8), "None yet.", sans(16, ui.surface.muted));
}

}  // namespace

bool HordePicker::draw(Ui& ui, App& app, Horde& horde) {
  if (!open_) return false;

  const Horde before = horde;
  if (kinds_.empty()) {
    kinds_ = monsterKinds(app);
    bringUpToDate(ui, horde, kinds_);
  }

  bool done = false;
  bool toBestiary = false;
  const Contents contents = [&](Rect& column) {
    caption(ui, column, "Add");
    if (const Class* kind = drawKinds(ui, column, kinds_, "Add")) addToHorde(ui, horde, *kind);
    drawHordePieces(ui, column, horde);

    const Rect row = column.cutTop(50);
    toBestiary = button(ui, row.column(0, 2, 8), "Bestiary", {.icon = Icon::dragon});
    done = button(ui, row.column(1, 2, 8), "Done", {.look = Look::primary});
  };
  const bool closed = dialog(ui, "The monsters", 800, contents, onPanel);

  open_ = !closed && !done;
  if (toBestiary) app.visit(bestiaryScreen());
  if (toBestiary || !open_) kinds_.clear();
  return horde != before;
}

}  // namespace mettle::ui
