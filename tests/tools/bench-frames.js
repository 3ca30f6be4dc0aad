// The figures of frames, for bench-browser.js.
import * as bravado from "../browser/bravado.js";
import { openTable, playTogether, sees, sensibleButtons, sitDown } from "../browser/live.js";
import { largestBattle, longestBattle, quantile, savedBattle } from "./battles.js";
import { instrument, longest, megabytes, workDuring } from "./tracing.js";

/** A page that has finished its rehearsal. */
async function warmPage(site) {
  const table = await site.visit({ seed: 200, prepare: instrument });
  await table.rehearsal();
  return table;
}

async function setUp(site, game, board) {
  const table = await warmPage(site);
  await table.press(game);
  await table.press(board, "radio");
  return table;
}

async function pressGold(table) {
  await table.page.keyboard.press("Enter");
  await table.settle();
}

/** Drags the selected piece round in circles. */
async function reportDrag(name, table) {
  const piece = await table.selected();
  await table.drag(piece, { x: piece.x + 40, y: piece.y });
  const { frames: times } = await workDuring(table, async () => {
    for (let step = 0; step < 150; ++step)
      await table.hover({ x: piece.x + 70 + 60 * Math.cos(step / 8), y: piece.y + 90 * Math.sin(step / 8) });
  });
  const [own, whole] = ["own", "whole"].map((part) =>
    [0.5, 0.99]
      .map((share) =>
        quantile(
          times.map((time) => time[part]),
          share,
        ).toFixed(1),
      )
      .join(" / "),
  );
  const idle = (await workDuring(table, () => table.page.waitForTimeout(1000))).frames.length;
  console.log(
    `dragging on tape, ${name}: ${own} ms of our own a frame (median / 99th percentile), ${whole} with WebGL's calls; ${await megabytes(table)} MB; ${idle} frames in an idle second`,
  );
  await table.close();
}

export async function reportDragging(site) {
  for (const game of ["Brigandine", "Bravado!"]) {
    const table = await setUp(site, game, "Tape");
    await table.pressAll("Start the battle", "Ready");
    if (game === "Bravado!") {
      await bravado.playUntil(table, () => table.has("Group all"));
      await table.press("Group all");
    }
    await reportDrag(game, table);
  }

  const delve = await setUp(site, "Delve", "Tape");
  await delve.press("Start the delve");
  while (!(await delve.has("Done moving"))) await pressGold(delve);
  await reportDrag("a delve, by lantern light", delve);

  const host = await setUp(site, "Bravado!", "Tape");
  await host.press("Player 2: A friend", "radio");
  await host.press("Start the battle");
  const guest = await sitDown(site, await openTable(host), "Marguerite");
  await sees(host, "Ready");
  await playTogether([host, guest], () => host.has("Group all"), sensibleButtons.slice(1));
  await host.press("Group all");
  await reportDrag("Bravado! at a live table", host);
  await guest.close();

  const largest = await warmPage(site);
  await largest.press("Library");
  await largest.upload("Import a file", largestBattle());
  while (!(await largest.has("Done moving"))) await largest.pressAll("Menu", "Finish this phase for me");
  await reportDrag("the largest battle", largest);
}

async function reportImports(table, files) {
  for (const [name, file] of files) {
    await table.press("Library");
    const work = await workDuring(table, () => table.upload("Import a file", file));
    console.log(`importing ${name}: ${longest(work)}`);
    await table.goBack();
  }
  await table.close();
}

export async function reportOpening(site) {
  const usual = savedBattle("alder-ford", 10);
  await reportImports(await warmPage(site), [
    ["a page's first battle", usual],
    ["another", savedBattle("market-cross", 20)],
    ["the largest", largestBattle()],
  ]);
  await reportImports(await site.visit({ prepare: instrument, rehearses: false }), [["with no rehearsal", usual]]);

  const screens = ["Play now", "The Water Gate", "Brigandine", "Bravado!", "Warband", "Campaign", "Quick battle"];
  for (const screen of [...screens, "Rosters", "Scenario editor", "Rulebook", "Bestiary", "Odds calculator"]) {
    const table = await warmPage(site);
    const place = await table.placeOf(screen);
    console.log(`opening ${screen}: ${longest(await workDuring(table, () => table.pressAt(place)))}`);
    await table.close();
  }
}

/** The start of a battle, and 25 presses of its gold button. */
export async function reportPlaying(site) {
  for (const game of ["Brigandine", "Bravado!", "Warband", "Delve"]) {
    for (const board of ["Hexes", "Tape"]) {
      const table = await setUp(site, game, board);
      const work = await workDuring(table, async () => {
        await table.press(game === "Delve" ? "Start the delve" : "Start the battle");
        for (let presses = 0; presses < 25; ++presses) await pressGold(table);
      });

      const times = work.frames.map(({ own }) => own);
      const [usual, rare] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(1));
      console.log(`playing ${game}, ${board}: ${usual} / ${rare} ms (median / 99th percentile), ${longest(work)}`);
      await table.close();
    }
  }
}

export async function reportLongestHistory(site) {
  const table = await site.visit({ prepare: instrument });
  await table.press("Library");
  const file = longestBattle();
  const work = await workDuring(table, () => table.upload("Import a file", file));
  console.log(`importing 250,000 events: ${longest(work)}, ${await megabytes(table)} MB`);
  await table.close();
}
