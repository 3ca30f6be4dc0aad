#include "campaign/battle_result.hpp"

#include "campaign/foes.hpp"
#include "campaign/road_battle.hpp"
#include "games/brigandine/delve_party.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

Wear wearOf(const SoldierScene& troops, PieceId id) {
  const Kit& kit = troops.soldier(id).kit;
  Wear wear{static_cast<std::uint8_t>(troops.piece(id).markers[Marker::damage])};
  for (int slot = 0; slot < kit.slots(); ++slot) {
    const int shots = troops.piece(id).markers[nth(Marker::used0, slot)];
    if (shots == 0) continue;

    // Like items lie side by side.
    if (wear.spent.empty() || wear.spent.back().item != kit.slot(slot)) wear.spent.push_back({kit.slot(slot)});
    wear.spent.back().shots = static_cast<std::uint8_t>(wear.spent.back().shots + shots);
  }
  return wear;
}

/// For each piece, whoever hurt it last.
using Blame = std::array<PieceId, maxPieces>;

Blame blameIn(const Record& record) {
  Blame blame{};
  blame.fill(nobody);
  for (const Event& event : record.events) {
    if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && hit->damage > 0) blame[hit->piece] = hit->by;
  }
  return blame;
}

Return returnOf(const SoldierScene& troops, PieceId id, const Blame& blame, bool ran, const Lore& lore) {
  const Piece& piece = troops.piece(id);
  Return back{troops.soldier(id).number, Fate::fled, 0, wearOf(troops, id)};
  if ((piece.present() && !ran) || piece.presence == Presence::withdrawn) back.fate = Fate::stood;
  if (piece.presence == Presence::defeated || troops.hitsLeft(id) == 0) back.fate = Fate::fell;

  for (PieceId enemy = 0; enemy < troops.table().pieces.size(); ++enemy) {
    const Piece& other = troops.piece(enemy);
    if (other.side == 0 || other.presence != Presence::defeated || blame[enemy] != id) continue;

    ++back.felled;
    if (isChief(troops.soldier(enemy).name, lore)) back.slew = troops.soldier(enemy).name;
  }
  return back;
}

int lootOf(const Scene& scene, const Company& company) {
  if (scene.story().isDelve()) return worthCarried(scene);

  const std::size_t prize = placeNamed(scene.story().prizes, strongbox);
  if (prize >= scene.story().prizes.size() || !company.barred()) return 0;

  const bool isCleared = scene.table().ofSide(1).empty();
  return isCleared || scene.table().progress.prizes[prize].bearer != nobody ? worthOfStrongbox(company) : 0;
}

}  // namespace

Result resultOf(const Match& match, const Company& company, const Lore& lore) {
  const SoldierScene& troops = match.soldierGame()->combat();
  const auto [ending, winner] = match.table().outcome;
  const bool ran = ending == Ending::conceded && winner == 1;
  const Blame blame = blameIn(match.record());

  Result result{.place = match.setup().title, .played = true};
  if (!match.setup().isDelve()) result.rounds = match.table().round;
  result.brief = result.rounds ? *result.rounds < 3 : troops.chart()[Gauge::fights] == 0;
  for (PieceId id = 0; id < match.table().pieces.size(); ++id) {
    if (troops.piece(id).side == 0 && troops.soldier(id).number != 0)
      result.returns.push_back(returnOf(troops, id, blame, ran, lore));
  }

  if (winner == nobody) result.fortune = Fortune::drawn;
  if (winner == 1) {
    const bool keptOrder = !ran && std::ranges::contains(result.returns, Fate::stood, &Return::fate);
    result.fortune = keptOrder ? Fortune::withdrew : Fortune::lost;
  }
  if (result.fortune != Fortune::lost) result.loot = lootOf(troops, company);
  return result;
}

}  // namespace mettle::campaign
