import assert from "node:assert/strict";
import { after, test } from "node:test";
import { playUntil } from "./brigandine.js";
import { statusOf } from "../support/programs.js";
import { battleLink, openSite } from "./table.js";

const site = await openSite();
after(() => site.close());

const infantry = (name) => ({ name, class: "infantryman" });

/** Two people, on a strip with woods at column 4 of the top row. Blue is at (1, 2) and red at (5, 2). */
async function duel(board, { order, ...settings } = {}) {
  const link = battleLink(site, {
    board,
    map: ["....*.....", "..........", "..........", "..........", ".........."],
    zones: [1, 5].map((column) => ({ column, row: 2, columns: 1, rows: 1 })),
    rosters: [
      { name: "Blue", soldiers: [infantry("Ann")] },
      { name: "Red", soldiers: [infantry("Bob")] },
    ],
  });
  const table = await site.visit({ link, ...settings });
  for (let seat = 0; seat < 2; ++seat) {
    if (order) {
      await table.press("Menu");
      await table.press(order, "radio");
      await table.press("Close");
    }
    await table.press("Ready");
  }
  if ((await table.selected()).name === "Bob") await table.press("Done moving");
  const [ann, bob] = await table.pieces();
  const inch = (bob.x - ann.x) / 4;
  return { table, ann, bob, at: (east, south) => ({ x: ann.x + east * inch, y: ann.y + south * inch }) };
}

test("the path and its cost follow the pointer, an illegal move says why, and undo takes a move back", async () => {
  const { table, ann, at } = await duel("hex");
  await table.hover(at(3, -1.73));
  assert.match(await table.text(), /Path: 5″ of 5″/);
  await table.pressAt(at(7, -1.73));
  assert.match(await table.alert(), /too far.*\(F5\)/);
  await table.pressAt(at(2, 0));
  assert.equal(statusOf(await table.link()).pieces[0].x, 3);
  // Her move ended the phase, and the first press goes back into it.
  await table.pressAll("Undo", "Undo");
  assert.deepEqual(await table.piece("Ann"), ann);
  await table.press("Undo");
  await table.press("Undo");
  assert.match(await table.alert(), /nothing to undo/);
  await table.close();
});

test("hovering over an enemy shows his reach and range", async () => {
  const table = await site.visit();
  await table.press("Play now");
  await table.hover(await table.piece("Fulk"));
  assert.match(await table.text(), /Fulk: ½mv 5″\nCharge 10″\nSelf bow 15″, in sight/);
  await table.close();
});

test("on tape a dragged base counts its legs through a waypoint, and snaps into contact", async () => {
  const { table, ann, at } = await duel("tape");
  await table.drag(ann, at(0, 1));
  await table.page.keyboard.press("Space");
  await table.hover(at(2, 1));
  assert.match(await table.text(), /Path: 3″ of 5″. 1″ \+ 2″/);
  await table.hover(at(2.85, 0.3));
  await table.drop();
  const [mover, enemy] = statusOf(await table.link()).pieces;
  const gap = Math.hypot(mover.x - enemy.x, mover.y - enemy.y) - 1;
  assert.ok(gap > -0.011 && gap < 0.03, `the gap is ${gap}`);
  await table.close();
});

for (const [board, reading] of [
  ["hex", "4″"],
  ["tape", "3″"],
]) {
  test(`the ruler measures, and says what blocks sight: ${board}`, async () => {
    const { table, ann, bob, at } = await duel(board);
    await table.press("Ruler");
    await table.drag(ann, bob);
    await table.drop();
    assert.match(await table.text(), new RegExp(`Ruler: ${reading}. Sight is clear`));
    await table.pressAt(at(1, -1.73));
    await table.pressAt(at(5, -1.73));
    assert.match(await table.text(), /Sight blocked by woods/);
    await table.close();
  });
}

test("a battle reloaded while the defender is being asked carries on from there", async () => {
  const { table } = await duel("hex", { order: "Defend: Ask me" });
  await playUntil(table, () => table.has("Defend"));
  const before = await table.link();
  await table.reload();
  await table.press("Continue");
  assert.equal(await table.link(), before);
  await table.press("Defend");
  if (await table.has("Look at the field")) await table.press("Look at the field");
  await table.press("Dice log");
  assert.match(await table.text(), /strikes at .*2d6, each on 5\+: attk 2HF against MF.*Dice: \d+, \d+/);
  assert.match(await table.text(), /defends\. \d?d6/);
  await table.close();
});

for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
  test(`at pixel ratio ${deviceScaleFactor}, a piece is drawn where a click selects it`, async () => {
    const table = await site.visit({ seen: true, deviceScaleFactor, viewport: { width: 800, height: 500 } });
    await table.press("Play now");
    await table.hover(await table.piece("Warin"));
    await table.wheel(-400);
    await table.pressAt(await table.piece("Warin"));
    const warin = await table.selected();
    assert.equal(warin.name, "Warin");
    // The gold collar of the selected piece is drawn just outside its base.
    const clip = { x: warin.x + warin.width / 2 + 2, y: warin.y, width: 1, height: 1 };
    const [red, , blue] = await table.pixels(clip);
    assert.ok(red > 190 && blue < 120, `the colour there is ${red}, ${blue}`);
    await table.close();
  });
}

test("the map zooms, pans and fits, and nothing is drawn while idle", async () => {
  const table = await site.visit();
  await table.press("Play now");
  const start = await table.piece("Hugh");
  await table.hover(start);
  await table.wheel(-300);
  const zoomed = await table.piece("Hugh");
  assert.ok(zoomed.width > start.width * 1.3);
  await table.drag({ x: 800, y: 300 }, { x: 800, y: 330 });
  await table.drop();
  assert.equal((await table.piece("Hugh")).y, zoomed.y + 30);
  await table.press("Frame the action");
  assert.deepEqual(await table.piece("Hugh"), start);
  await table.press("Fit the map");
  assert.ok((await table.piece("Hugh")).width < start.width);

  const frames = () => table.page.evaluate(() => globalThis.framesAsked);
  const drawn = await frames();
  await table.page.waitForTimeout(500);
  assert.equal(await frames(), drawn);
  await table.close();
});
