// Makes the pictures in docs/images/. Usage: node tests/tools/screenshots.js
import { fileURLToPath } from "node:url";
import * as bravado from "../browser/bravado.js";

import { openSite } from "../browser/table.js";

const site = await openSite();
const viewport = { width: 1440, height: 900 };
const shoot = (table, name) =>
  table.page.screenshot({
    path: fileURLToPath(new URL(`../../docs/images/${name}.jpg`, import.meta.url)),
    quality: 82,
  });

let table = await site.visit({ seen: true, viewport, seed: 3 });
await table.press("Play now");
await table.press("Hugh");
const soldier = await table.selected();
await table.hover({ x: soldier.x + soldier.width * 4, y: soldier.y + soldier.width });
await shoot(table, "brigandine");

table = await site.visit({ seen: true, viewport });
await table.press("Bravado!");
await table.press("Start the battle");
await bravado.playUntil(table, async () => /Turn 2 of/.test(await table.text()) && (await table.has(/^Fire at /)));
await shoot(table, "bravado");
table = await site.visit({ seen: true, viewport, seed: 4 });
await table.pressAll("Campaign", "New company", "Recruit", "Fill the ranks for me");
await shoot(table, "campaign");

table = await site.visit({ seen: true, viewport });
await table.pressAll("Scenario editor", "The Broken Priory");
await table.shows(/% ± \d+ to win/);
await shoot(table, "editor");

table = await site.visit({ seen: true, viewport, seed: 3 });
await table.pressAll("The Water Gate", "Go through the east opening", "Go through the north door", "East door");
await table.pressAll("Go through the east door", "Put the story away");
await shoot(table, "delve");
await site.close();
