// D2, D3, D10: the party's marching order, its light and its load.
#include "games/brigandine/aid.hpp"
#include "games/brigandine/delve_party.hpp"
#include "ui/delve/delve_desk.hpp"
#include "ui/kit/containers.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/delve_words.hpp"
#include "ui/words/plot_words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// What holding the light leaves him to fight with.
std::string armsBesideLight(const SoldierScene& troops, PieceId id) {
  const Kit& kit = troops.soldier(id).kit;
  const Item item = kit.slot(slotBesideLight(troops, id));
  const std::string weapon = wordsFor(needsOneHand(item) ? item : Item::bareHands);
  if (troops.holdsLight(id)) return formatted("the light and {}", weapon);

  const std::string usual = wordsFor(troops.inHand(id));
  return usual == weapon ? usual : formatted("{}, or {} with the light", usual, weapon);
}

/// Returns what was pressed.
std::optional<Action> drawMarcher(Ui& ui, Rect row, const SoldierScene& troops, const GameView& view, PieceId id) {
  std::optional<Action> pressed;
  for (const auto& [venture, icon] : {std::pair{Venture::bear, Icon::lantern}, {Venture::lead, Icon::advance}}) {
    const Action action = actionOf(venture, id);
    const bool isSo = venture == Venture::bear ? troops.holdsLight(id) : partyOf(troops)[0] == id;
    const Button style{.look = Look::tile,
                       .icon = icon,
                       .text = venture == Venture::bear ? "Light" : "First",
                       .on = isSo,
                       .repeats = false};
    if (button(ui, row.cutRight(54, 4), labelOfVenture(troops, action), style) && !isSo) pressed = action;
  }

  view.drawPiece(ui, id, {row.cutLeft(36, 6).middle(), 15});
  const std::string title =
      formatted("{} · {} of {}", troops.soldier(id).name, troops.hitsLeft(id), counted(troops.startingHits(id), "hit"));
  ui.label(row.cutTop(25), title, serif(17, ui.surface.text));
  const std::string arms = capitalised(armsBesideLight(troops, id));
  ui.label(row, arms, ui.fitted(arms, sans(14, ui.surface.muted), row.width(), 11));
  return pressed;
}

}  // namespace

void DelveDesk::drawParty(Ui& ui, Rect& column, Battle& battle, const GameView& view) {
  const Match& match = battle.match();
  const SoldierScene& troops = match.soldierGame()->combat();
  std::optional<Action> pressed;

  ui.paragraph(column, "The first goes through each door, and meets each trap. The light takes a hand.",
               sans(15, ui.surface.muted), 6);
  for (const PieceId id : partyOf(troops)) {
    if (const std::optional<Action> action = drawMarcher(ui, column.cutTop(touchSize + 4, 4), troops, view, id))
      pressed = action;
  }

  const auto offer = [&](Chips& chips, const std::string& label, const Action& action, Icon icon) {
    chips.repeats = false;
    if (!match.judge(action) && chips.add(label, icon, label)) pressed = action;
  };
  Chips services(ui, column, 40);
  for (PieceId id = 0; id < troops.table().pieces.size(); ++id) {
    if (troops.piece(id).side != 0) continue;

    offer(services, labelOfVenture(troops, actionOf(Venture::raise, id)), actionOf(Venture::raise, id), Icon::mitre);
    for (const Action& aid : troops.onField(id) ? aidsOf(troops, id) : std::vector<Action>{})
      offer(services, labelOfFieldAction(match, aid), aid, Icon::feather);
  }
  for (Seat seat = 0; seat < match.setup().players.size(); ++seat) {
    if (isPerson(match.setup().players[seat].controller))
      offer(services, formatted("Let {} lead", match.setup().bannerOf(seat).name), actionOf(Venture::appoint, seat),
            Icon::crown);
  }

  const Load load = loadOf(troops);
  column.top += 8;
  caption(
      ui, column,
      formatted("{} of {} filled · {}", load.filled, counted(load.of, "slot"), counted(worthCarried(troops), "coin")));
  Chips things(ui, column, 40);
  for (FindId id = 0; id < troops.plan().finds.size(); ++id)
    offer(things, labelOfVenture(troops, actionOf(Venture::drop, id)), actionOf(Venture::drop, id), Icon::chest);
  offer(things, labelOfVenture(troops, actionOf(Venture::spill)), actionOf(Venture::spill), Icon::lantern);

  column.top += 10;
  if (pressed) battle.submit(ui, std::array{*pressed});
}

}  // namespace mettle::ui
