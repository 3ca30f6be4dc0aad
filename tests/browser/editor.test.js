import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { cli, statusOf } from "../support/programs.js";
import { battleLink, openSite, phone, playToResult, result } from "./table.js";

const site = await openSite();
after(() => site.close());

async function stroke(table, from, to) {
  const box = await table.find("Battlefield", "img").boundingBox();
  const at = ([x, y]) => ({ x: box.x + box.width * x, y: box.y + box.height * y });
  if (!to) return table.pressAt(at(from));
  await table.drag(at(from), at(to));
  await table.drop();
}

test("a scenario is made in the editor, tested, shared, and played in a clean profile", async () => {
  const table = await site.visit();
  const made = async () => JSON.parse(cli("open", await table.link()));
  await table.pressAll("Scenario editor", "New scenario");
  await stroke(table, [0.2, 0.2], [0.3, 0.3]);
  await table.press("River");
  await stroke(table, [0.5, 0.01], [0.5, 0.99]);
  assert.match(await table.text(), /The two sides cannot reach each other/);
  await table.press("Test it");
  assert.match(await table.alert(), /cannot reach/);
  await table.press("Undo");
  assert.doesNotMatch((await made()).map.join(), /~/);
  await table.pressAll("Redo", "Road");
  await stroke(table, [0.1, 0.5], [0.9, 0.5]);
  await table.press("Red zone");
  await stroke(table, [0.8, 0.3]);
  await stroke(table, [0.8, 0.3]);
  assert.match(await table.text(), /too small/);
  await stroke(table, [0.7, 0.3], [0.8, 0.7]);
  await table.press("Flag");
  await stroke(table, [0.4, 0.5]);
  await table.press("Story", "radio");
  await table.type("Title", "My Ford");
  await table.type("Briefing", "Hold the flag.");
  await table.press("Forces", "radio");
  await table.press("Game: Monsters", "radio");
  await table.pressAll("Lower Blue players", "Referee: choose the monsters", "Bestiary", "Copy Ogre", "Done", "Back");
  await table.pressAll("Add Ogre (copy)", "Done");
  await table.shows(/Blue: .*% ± \d+ to win/);
  await table.pressAll("Test it", "Ready", "Menu", "Leave");

  const scenario = await made();
  assert.match(scenario.map.join(), /\*.*_/);
  assert.equal(scenario.goals.objectives.length, 1);
  const friend = await site.visit({ link: await table.link(), seed: 2 });
  assert.match(await friend.text(), /Hold the flag\./);
  assert.ok((await friend.pieces()).some((piece) => piece.name.startsWith("Ogre (copy)")));
  await playToResult(friend, () => friend.pressAll("Menu", "Finish this phase for me"));
  assert.ok(await friend.has(result, "dialog"));
  await friend.press("Look at the field");
  assert.equal(statusOf(await friend.link()).over, true);
  for (const each of [table, friend]) await each.close();
});

test("the editor works by touch, generates a map, resizes it, and keeps a draft that cannot yet be played", async () => {
  const table = await site.visit({ ...phone, deviceScaleFactor: 1 });
  await table.pressAll("Scenario editor", "New scenario", "Generate ford", "Lower columns", "Blue zone");
  await stroke(table, [0.05, 0.5]);
  await stroke(table, [0.05, 0.5]);
  await table.reload();
  await table.pressAll("Scenario editor", "A new field");
  assert.match(await table.text(), /too small/);
  const { map, draft } = JSON.parse(cli("open", await table.link()));
  assert.deepEqual([map[0].split(" ").length, draft, map.join().includes("~")], [28, true, true]);
  await table.close();
});

test("a scenario that brings a class of its own can be edited", async () => {
  const [shipped] = JSON.parse(readFileSync(new URL("../../assets/brigandine/classes.json", import.meta.url), "utf8"));
  const squad = (name) => ({ name, soldiers: [{ name: `${name} One`, class: "paladin" }] });
  const link = battleLink(site, {
    map: Array(6).fill("........"),
    zones: [0, 6].map((column) => ({ column, row: 0, columns: 2, rows: 6 })),
    classes: [{ ...shipped, id: "paladin", name: "Paladin" }],
    rosters: [squad("Blue"), squad("Red")],
  });
  const table = await site.visit({ link });
  await table.pressAll("Menu", "Home", "Scenario editor", "Test");
  await table.press("Forces", "radio");
  assert.ok(await table.has("Player 1: choose another squad"));
  await table.close();
});
