#include "ui/battle_screen/companions.hpp"

#include "ui/table/seat_list.hpp"
#include "ui/words/table_words.hpp"

namespace mettle::ui {
namespace {

constexpr float namedPillWidth = 104;
constexpr float initialPillWidth = 36;

struct Companion {
  std::string name;
  bool there = false;
  bool awaited = false;
  bool seated = false;
};

/// The seated first, and no more onlookers than there is room for.
std::vector<Companion> companionsAt(const live::Device& device) {
  constexpr std::size_t most = 9;
  const live::SharedTable& table = *device.table();
  const std::vector<remote::MemberId> awaited = membersAwaitedAt(device);

  std::vector<Companion> all;
  for (remote::MemberId member = 0; member < table.state().members.size(); ++member) {
    if (member == device.self() || !table.isSeated(member)) continue;
    all.push_back(
        {table.state().members[member].name, device.isThere(member), std::ranges::contains(awaited, member), true});
  }
  for (const auto& [key, peer] : device.gathering().peers()) {
    if (peer.isThere() && !device.replica().isSeated(key) && all.size() < most) all.push_back({peer.name, true});
  }
  return all;
}

float pillWidthFor(std::size_t companions) { return companions <= 3 ? namedPillWidth : initialPillWidth; }

std::string stateOfCompanion(const Companion& one) {
  const std::string_view presence = one.there ? "here" : "not here";
  if (!one.seated) return "watching";
  return one.awaited ? formatted("to act, {}", presence) : std::string(presence);
}

/// One who is waited for is on parchment.
void drawCompanion(Ui& ui, Rect pill, const Companion& one) {
  ui.expose(pill, formatted("{}: {}", one.name, stateOfCompanion(one)), {Role::paragraph});
  ui.explain(pill, one.name, capitalised(stateOfCompanion(one)));

  const Surface& surface = one.awaited ? onParchment : onPanel;
  pill = pill.inset(2, 6);
  Painter::box(pill, one.awaited ? palette::parchment : palette::raised, pill.height() / 2);

  const bool named = pill.width() > initialPillWidth;
  const Vec lamp = named ? pill.cutLeft(22).middle() + Vec{3, 0} : pill.max() - Vec{4, 4};
  const Style font = serif(17, one.there ? surface.text : surface.muted);
  if (named) {
    ui.text(pill.inset(4, 0), one.name, font);
  } else {
    ui.textAt(pill.middle(), firstCharacters(one.name, 1), font);
  }

  if (one.seated) {
    drawLamp(surface, lamp, one.there);
  } else {
    ui.icon(Icon::eye, lamp, 14, surface.muted);
  }
}

}  // namespace

float widthOfCompanions(const live::Device& device) {
  const std::size_t count = companionsAt(device).size();
  return real(count) * pillWidthFor(count);
}

void drawCompanions(Ui& ui, Rect row, const live::Device& device) {
  const std::vector<Companion> companions = companionsAt(device);
  for (const Companion& one : companions) drawCompanion(ui, row.cutLeft(pillWidthFor(companions.size())), one);
}

}  // namespace mettle::ui
