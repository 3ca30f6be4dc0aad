// What a player must be able to see, and what the gold button leads to.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as bravado from "./bravado.js";
import * as brigandine from "./brigandine.js";
import { battleLink, openSite, phone } from "./table.js";

const site = await openSite();
after(() => site.close());

/** The names of the pieces that lie under the lesser buttons. */
async function underButtons(table) {
  const buttons = await table.page.getByRole("button", { name: /^(Form|Group|Group all|Advance all)$/ }).all();
  const boxes = await Promise.all(buttons.map((button) => button.boundingBox()));
  assert.equal(boxes.length, 4);
  const isUnder = ({ x, y, width }, box) =>
    Math.abs(box.x + box.width / 2 - x) < (box.width + width) / 2 &&
    Math.abs(box.y + box.height / 2 - y) < (box.height + width) / 2;
  return (await table.pieces()).filter((piece) => boxes.some((box) => isUnder(piece, box))).map(({ name }) => name);
}

/** Blue has the initiative, with a battery and riders on the southern edge of a large board. */
async function onTheEdge() {
  const army = (name) => ({
    name,
    era: { name: "Horse and musket" },
    commanders: [name, `${name} Two`],
    units: ["Field guns", "Dragoons"].map((type) => ({ name: `${name} ${type}`, type })),
  });
  const link = battleLink(site, {
    game: "bravado",
    map: Array(30).fill(".".repeat(30)),
    zones: [2, 26].map((column) => ({ column, row: 28, columns: 2, rows: 2 })),
    rosters: [army("Blue"), army("Red")],
  });
  const table = await site.visit({ ...phone, deviceScaleFactor: 1, link });
  await table.pressAll("Ready", "Ready", "Only I am looking");
  await table.press("Bid 2", "radio");
  await table.pressAll("Seal a bid of 2", "Only I am looking", "Seal a bid of 1", /^Activate Blue/);
  return table;
}

test("the buttons lie beside a board that leaves room for them, and a digit chooses a bid", async () => {
  const table = await site.visit();
  await table.pressAll("Bravado!", "Start the battle", "Ready");
  await table.page.keyboard.press("5");
  await table.settle();
  await table.press("Seal a bid of 5");
  await bravado.playUntil(table, () => table.has("Group all"));
  assert.deepEqual(await underButtons(table), []);
  await table.close();
});

test("on a phone, a unit at the board's edge is lifted clear of the buttons", async () => {
  const table = await onTheEdge();
  assert.deepEqual(await underButtons(table), []);
  await table.pressAt(await table.piece("Blue Dragoons"));
  assert.deepEqual(await underButtons(table), []);
  await table.page.setViewportSize({ width: 844, height: 390 });
  await table.page.waitForFunction(() => document.querySelector("canvas").width === 844, null, { polling: 15 });
  await table.settle();
  assert.deepEqual(await underButtons(table), []);
  await table.close();
});

test("a move that a formation cannot make is refused before it is confirmed", async () => {
  const table = await onTheEdge();
  await table.pressAt(await table.piece("Blue Dragoons"));
  await table.press("Group all");
  const riders = await table.selected();
  await table.pressAt({ x: riders.x - riders.width * 2, y: riders.y - riders.width * 4 });
  assert.match(await table.find("Move here").getAttribute("aria-description"), /Blue Field guns cannot keep its place/);
  await table.close();
});

test("a soldier who has fallen is marked on the map until the player next acts", async () => {
  const table = await site.visit();
  await table.pressAll("Play now", "Advance all", "Done moving");
  const fallen = async () => (await table.text()).match(/^\w+: defeated$/m)?.[0];
  await brigandine.playUntil(table, fallen);
  const marked = await fallen();
  assert.ok(marked);
  await brigandine.playStep(table);
  assert.doesNotMatch(await table.text(), new RegExp(`^${marked}$`, "m"));
  await table.close();
});

test("Escape takes the focus off a piece, and gives Enter back to the gold button", async () => {
  const table = await site.visit();
  await table.press("Play now");
  const before = await table.link();
  await table.find("Hugh on the map").focus();
  for (const key of ["Escape", "Enter"]) {
    await table.page.keyboard.press(key);
    await table.settle();
  }
  assert.notEqual(await table.link(), before);
  await table.close();
});

test("a new company is led to recruit, and its ranks can be filled in one press", async () => {
  const table = await site.visit();
  await table.pressAll("Campaign", "New company");
  await table.page.keyboard.press("Enter");
  await table.settle();
  await table.press("Fill the ranks for me");
  assert.ok(await table.isOn("Contracts"));
  await table.press("Squads", "radio");
  assert.match(await table.text(), /12 of 12 points/);
  assert.equal(await table.has("Recruit"), false);
  await table.press("Set out");
  assert.ok(await table.has("Turn for home"));
  await table.close();
});
