// The browser's figures for docs/performance.md. Usage: node tests/tools/bench.js
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as bravado from "../browser/bravado.js";
import { battleLink, openSite } from "../browser/table.js";
import { built } from "../support/programs.js";

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)].toFixed(1);

function timeFrames() {
  const request = requestAnimationFrame;
  globalThis.frameTimes = [];
  globalThis.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      globalThis.frameTimes.push(performance.now() - start);
    });
}

/** Drags the selected piece round in circles. */
async function reportDrag(name, table) {
  const piece = await table.selected();
  await table.drag(piece, { x: piece.x + 40, y: piece.y });
  await table.page.evaluate(() => (globalThis.frameTimes = []));
  for (let step = 0; step < 150; ++step) {
    await table.hover({ x: piece.x + 70 + 60 * Math.cos(step / 8), y: piece.y + 90 * Math.sin(step / 8) });
  }
  const times = await table.page.evaluate(() => globalThis.frameTimes);
  console.log(
    `${name}: ${quantile(times, 0.5)} ms a frame at the median, ${quantile(times, 0.99)} at the 99th percentile`,
  );
  await table.close();
}

const bytes = readdirSync(built("site")).reduce(
  (sum, file) => sum + gzipSync(readFileSync(built(`site/${file}`))).length,
  0,
);
console.log(`first visit: ${Math.round(bytes / 1000)} KB gzipped`);

const site = await openSite();
const ready = [];
for (let visit = 0; visit < 5; ++visit) {
  const table = await site.visit();
  ready.push(await table.page.evaluate(() => performance.getEntriesByName("mettle:ready")[0].startTime));
  await table.close();
}
console.log(`ready: ${quantile(ready, 0.5)} ms at the median of 5`);

for (const game of ["Brigandine", "Bravado!"]) {
  const table = await site.visit({ prepare: timeFrames });
  await table.press(game);
  await table.press("Tape", "radio");
  await table.press("Start the battle");
  await table.press("Ready");
  if (game === "Bravado!") {
    await bravado.playUntil(table, () => table.has("All"));
    await table.press("All");
  }
  await reportDrag(`dragging on tape in ${game}`, table);
}
const riders = (name) => ({
  name,
  soldiers: Array.from({ length: 64 }, (_, i) => ({
    name: `${name} ${i}`,
    class: "scout",
    kit: { "in-hand": "composite-bow", mounted: true },
  })),
});
const link = battleLink(site, {
  board: "tape",
  map: Array.from({ length: 64 }, (_, row) =>
    Array.from({ length: 96 }, (_, column) => "*:^+#"[(row * 7 + column * column * 3 + row * column) % 29] ?? ".").join(
      "",
    ),
  ),
  zones: [10, 70].map((column) => ({ column, row: 0, columns: 16, rows: 64 })),
  rosters: [riders("Blue"), riders("Red")],
});
const largest = await site.visit({ link, prepare: timeFrames });
await largest.press("Ready");
await largest.press("Ready");
await reportDrag("dragging on tape in the largest battle", largest);
await site.close();
