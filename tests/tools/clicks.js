// Clicks in a round of each game, with and without the buttons that order every piece at once.
// Usage: node tests/tools/clicks.js
import * as bravado from "../browser/bravado.js";
import * as brigandine from "../browser/brigandine.js";
import { openSite, playToResult } from "../browser/table.js";

const site = await openSite();
const roundOf = async (table) => Number((await table.text()).match(/(?:Round|Turn) (\d+) of/)?.[1] ?? 0);

for (const [game, player] of [
  ["Brigandine", brigandine],
  ["Bravado!", bravado],
  ["Warband", undefined],
]) {
  // Bravado!'s script has no way of its own to move a unit.
  for (const together of game === "Bravado!" ? [true] : [false, true]) {
    const table = await site.visit();
    await table.pressAll(game, "Start the battle", "Ready");
    let clicks = 0;
    let round = 1;
    // A click counts if it changes the battle or the selection: a script's misses are not a player's.
    const state = async () =>
      JSON.stringify([
        Object.values(await table.stored()).map((item) => item.split(" ")[1]),
        (await table.pieces()).map(({ about, selected }) => [about, selected]),
        await table.has("Only I am looking"),
      ]);
    const pressAt = table.pressAt.bind(table);
    table.pressAt = async (place) => {
      const before = await state();
      await pressAt(place);
      clicks += (await state()) === before ? 0 : 1;
    };
    const step = async () => {
      const before = clicks;
      for (const name of together ? ["Bid until I act", "Advance and fire", /^(Advance all|All attack)$/] : []) {
        if (clicks === before && (await table.has(name))) await table.press(name);
      }
      if (clicks > before) return;
      if (player) return player.playStep(table);
      const pieces = await table.pieces();
      const piece = pieces.find(({ selected }) => selected);
      const enemies = pieces.filter(({ force }) => force !== piece?.force);
      if (await table.has(/^(Shoot|Attack) ./)) return table.press(/^(Shoot|Attack) ./);
      if (piece && (await table.has("End orders")) && (await brigandine.advance(table, piece, enemies))) return;
      await table.press(/^(Seal a bid|Activate .|Restore .|Yield|Stay, |Let it stand|End orders|Charge .|Defend$)/);
    };
    await playToResult(table, step, async () => (round = await roundOf(table)) > 2);
    console.log(`${game}, ${together ? "together" : "singly"}: ${clicks / Math.min(round, 2)} clicks a round`);
    await table.close();
  }
}
for (const [way, presses] of [
  ["one by one", Array(3).fill(["Infantryman", "Roll the rest and enlist"]).flat()],
  ["at once", ["Fill the ranks for me"]],
]) {
  const table = await site.visit();
  await table.pressAll("Rosters", "New squad", ...presses);
  console.log(`A squad, ${way}: ${(await table.text()).match(/\d+ of 12 points/)} in ${presses.length} clicks`);
  await table.close();
}
await site.close();
