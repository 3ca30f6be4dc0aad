import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli, scratchFile } from "../support/programs.js";
import { openSite, phone, playToResult, result } from "./table.js";

const site = await openSite();
after(() => site.close());

const creak = "The hinges scream.";

/** Where a cell of the editor's map is on the screen. */
async function cell(table, column, row) {
  const box = await table.find("Battlefield", "img").boundingBox();
  return {
    x: box.x + (box.width * (column + 0.5 + (row % 2) / 2)) / 30.5,
    y: box.y + (box.height * (row + 0.67)) / 20.33,
  };
}

async function mark(table, from, to) {
  if (table.touch || !to) {
    for (const corner of to ? [from, to] : [from]) await table.pressAt(await cell(table, ...corner));
    return;
  }
  await table.drag(await cell(table, ...from), await cell(table, ...to));
  await table.drop();
}

/** A wall with a gate, a prisoner behind it, and an orc who comes on when he is freed. */
async function buildRescue(table) {
  await table.pressAll("Scenario editor", "New scenario", "Wall");
  await mark(table, [9, 0], [9, 19]);
  assert.match(await table.text(), /cannot reach each other/);
  await table.press("Paint");
  await table.press("Paint gate", "radio");
  await mark(table, [9, 10]);

  await table.press("Story", "radio");
  await table.press("Pieces", "radio");
  await table.press("Add a piece");
  await table.press("For: Blue", "radio");
  await table.pressAll("Add Traveller", "Place it");
  await mark(table, [12, 10]);
  await table.type("Name of the piece", "Wystan");
  await table.press(/^A prisoner/, "checkbox");
  await table.press(/^Does not fight/, "checkbox");
  await table.press("Add a piece");
  await table.press("For: Red", "radio");
  await table.press("Add Kobold");

  await table.press("Triggers", "radio");
  await table.pressAll("Add a trigger", "When a door opens", "Then show a text");
  await table.type("Text 1", creak);
  await table.pressAll("Add a trigger", "When a prisoner is freed", "Then bring on pieces");
  assert.match(await table.text(), /brings on nobody/);
  await table.pressAll("Bring on Kobold", "Mark where they come on");
  await mark(table, [14, 2], [16, 4]);

  await table.press("Goals", "radio");
  await table.pressAll("Add a goal", "When a piece withdraws", "Which: Wystan");
  await table.type("What the players are told", "Bring Wystan out");
  assert.match(await table.text(), /Blue has no way out/);
  await table.press("Add a way out");
  assert.doesNotMatch(await table.text(), /never|nobody/);
}

/** How often each trigger has fired, by the saved battle. */
async function firings(table) {
  await table.press("Share");
  const { events } = JSON.parse(await table.download("Save as a file").then((file) => cli("open", file.path)));
  await table.press("Close");
  return [0, 1].map((index) => events.filter((event) => event.trigger === index && event.state === "fired").length);
}

const finishPhase = (table) => table.pressAll("Menu", "Finish this phase for me");
const kobolds = async (table) => (await table.pieces()).filter(({ name }) => name === "Kobold").length;

/** The gold button says what is to be done with the gate and the prisoner; the moves between are left to a stand-in. */
async function playUntilOffered(table, name) {
  for (let step = 0; step < 30 && !(await table.has(name)); ++step)
    await table.press((await table.has("Advance all")) ? "Advance all" : /^(Ready|Done moving|Hold .+|Shoot .+)$/);
}

test("a walled scenario with a gate, an ambush and a prisoner is made in the editor, and its triggers fire once", async () => {
  const maker = await site.visit();
  await buildRescue(maker);

  const table = await site.visit({ link: await maker.link(), seed: 2 });
  assert.match(await table.text(), /Blue's goal: Bring Wystan out/);
  assert.doesNotMatch(await table.text(), /Kobold|hinges/);

  await playUntilOffered(table, "Open the gate");
  await table.pressTwice("Open the gate");
  assert.match(await table.text(), /The hinges scream/);
  await table.press("Put the story away");

  // What has been learnt cannot be taken back, but the move after it can.
  await table.press("Undo");
  assert.ok(!(await table.has("Open the gate")));
  await playUntilOffered(table, "Free Wystan");
  await table.press("Undo");
  assert.deepEqual(await firings(table), [1, 0]);

  await playUntilOffered(table, "Free Wystan");
  await table.press("Free Wystan");
  assert.match(await table.text(), /Kobold comes on in the north/);
  await table.reload();
  await table.press("Continue");
  assert.equal(await kobolds(table), 1);
  await table.pressAll("Advance all", "Undo", "Advance all");
  assert.deepEqual(await firings(table), [1, 1]);

  await playToResult(table, finishPhase);
  await table.press("Replay");
  const seen = [await kobolds(table)];
  while (seen.length < 80 && !seen.includes(1)) {
    await table.press("Step on");
    seen.push(await kobolds(table));
  }
  assert.deepEqual([seen[0], seen.at(-1)], [0, 1]);
  await table.press("Step back");
  assert.equal(await kobolds(table), 0);
  await table.press("Step on");
  assert.equal(await kobolds(table), 1);

  await table.goBack();
  if (await table.has(result, "dialog")) await table.press("Look at the field");
  assert.deepEqual(await firings(table), [1, 1]);

  for (const each of [maker, table]) await each.close();
});

test("the same scenario is made by touch, and is whole after a reload", async () => {
  const table = await site.visit({ ...phone, deviceScaleFactor: 1 });
  await buildRescue(table);
  await table.reload();
  await table.pressAll("Scenario editor", "A new field");

  const { map, story } = await table.shared();
  assert.deepEqual([map.join().split("X").length - 1, map[10].split(" ")[9]], [19, "G"]);
  assert.deepEqual(story.pieces[0].at, [12, 10]);
  assert.deepEqual(story.triggers[1].then[0].place, { column: 14, row: 2, columns: 3, rows: 3 });
  await table.close();
});

test("the survivors of a battle go on to the next of its series, also after a reload", async () => {
  const won = scratchFile("first-of-series.json");
  cli("simulate", "abbots-ransom", "--seats", "veteran,passive", "--seed", "2", "--save", won);
  const table = await site.visit();
  await table.press("Open a link");
  await table.upload("Open a file instead", won);

  await table.reload();
  await table.press("Continue");
  await table.pressTwice("On to the next battle");

  const { setup } = await table.shared();
  assert.equal(setup.title, "The Causeway");
  assert.equal(Object.keys(await table.stored()).filter((key) => key.includes("battle")).length, 2);
  await table.close();
});

test("a goal that a piece falls is about the enemy's, and wording that was typed outlasts its condition", async () => {
  const table = await site.visit();
  await table.pressAll("Scenario editor", "New scenario");
  for (const tab of ["Story", "Goals"]) await table.press(tab, "radio");
  await table.pressAll("Add a goal", "When a piece falls");
  const goal = async () => (await table.shared()).story.goals[0];
  assert.deepEqual([(await goal()).name, (await goal()).when.side], ["Defeat the enemy", 1]);

  await table.type("What the players are told", "Defeat the enemy or flee");
  await table.press("When a piece withdraws");
  assert.deepEqual([(await goal()).name, (await goal()).when.side ?? 0], ["Defeat the enemy or flee", 0]);
  await table.close();
});
