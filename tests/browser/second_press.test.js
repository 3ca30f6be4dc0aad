import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openSite, phone } from "./table.js";

const site = await openSite();
after(() => site.close());

test("Enter twice on a bid does not lift the opponent's curtain", async () => {
  const table = await site.visit();
  await table.press("Bravado!");
  await table.press("Player 2: A person", "radio");
  await table.press("Start the battle");
  for (let presses = 0; !(await table.has(/^Seal a bid/)); ++presses) {
    assert.ok(presses < 10);
    await table.page.keyboard.press("Enter");
    await table.settle();
  }

  await table.twice(() => table.page.keyboard.press("Enter"));
  assert.equal(await table.page.getByRole("dialog").count(), 1);
  assert.equal(await table.has(/^Seal a bid/), false);

  await table.page.keyboard.press("Enter");
  await table.settle();
  assert.ok(await table.has(/^Seal a bid/));
  await table.close();
});

test("a double tap on Set out does not march, and turning for home asks first", async () => {
  const table = await site.visit(phone);
  await table.pressAll("Campaign", "New company", "Add a player", "The Lily Band");
  await table.pressTwice("Set out");
  assert.match(await table.text(), /^Day 1 /m);
  assert.ok(await table.has(/^March to/));

  await table.pressTwice("Turn for home");
  await table.press("Stay out");
  assert.ok(await table.has(/^March to/));
  await table.pressAll("Turn for home", "Yes, turn for home");
  assert.ok(await table.has("Set out"));
  await table.close();
});

test("a double click enlists without taking the field, keeps a dialog open, and still steps a number twice", async () => {
  const table = await site.visit();
  await table.pressAll("Rosters", "New squad", "Scout");
  // Both clicks come before any frame has shown the first.
  const { x, y } = await table.placeOf("Roll the rest and enlist");
  await table.page.evaluate(() => (globalThis.hasty = true));
  await table.page.mouse.dblclick(x, y);
  await table.settle();
  await table.page.evaluate(() => (globalThis.hasty = false));
  assert.ok(await table.has("Take the field"));

  await table.pressTwice("Table options");
  await table.pressTwice("Raise budget in points");
  await table.press("Close");
  assert.match(await table.text(), /of 14 points/);
  await table.close();
});

test("a double click on a battle's gold button ends one phase", async () => {
  const [once, twice] = [await site.visit(), await site.visit()];
  await once.pressAll("Play now", "Done moving");
  await twice.pressTwice("Play now");
  await twice.pressTwice("Done moving");

  assert.equal(await twice.link(), await once.link());
  await Promise.all([once.close(), twice.close()]);
});

test("a second Enter after opening a typed link does not press the gold button of what opens", async () => {
  const sender = await site.visit();
  await sender.press("The Water Gate");
  const link = await sender.link();
  await sender.close();

  const table = await site.visit({ seed: 2 });
  await table.press("Open a link");
  await table.page.keyboard.insertText(link);
  await table.twice(() => table.page.keyboard.press("Enter"));
  assert.ok(await table.has("Go through the east opening"));
  await table.close();
});
