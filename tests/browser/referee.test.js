import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli, statusOf } from "../support/programs.js";
import { openSite, phone } from "./table.js";

const site = await openSite();
after(() => site.close());

const rollsOf = async (table) =>
  JSON.parse(cli("open", await table.link())).events.filter(({ event }) => event === "rolled");

const confirm = "That is how it stands";

/** Throws this face on every die that is asked for, and takes the usual answer to each question, until none is. */
async function throwAll(table, face) {
  for (let throws = 0; throws < 40; ++throws) {
    while (await table.has(confirm)) await table.press(confirm);
    if (!(await table.has(/^Throw /, "dialog"))) return;
    const [, count] = (await table.find(/^Throw /, "dialog").getAttribute("aria-label")).match(/(\d+)d/);
    await table.type("What you threw", Array(Number(count)).fill(face).join(" "));
    await table.press("Enter the dice");
  }
}

async function tracker(game) {
  const table = await site.visit({
    ...phone,
    deviceScaleFactor: 1,
    prepare: () => (navigator.wakeLock.request = async () => ((globalThis.awake = true), { release() {} })),
  });
  await table.press(game);
  for (const name of ["Tracker only", "Real dice"]) await table.press(name, "checkbox");
  await table.press("Start the battle");
  assert.ok(await table.page.evaluate(() => globalThis.awake));
  return table;
}

test("a round of Brigandine as a tracker, with typed dice", async () => {
  const table = await tracker("Brigandine");
  await table.type("What you threw", "9");
  assert.match(await table.text(), /A d6 cannot show "9"/);
  await table.pressAll("Clear", "6");
  assert.match(await table.text(), /throw that die again/);
  await table.pressAll("6", "2", "Enter the dice", "1", "Enter the dice");
  await throwAll(table, 5);
  await table.pressAll("Next phase", "Attack with Edith", "At Fulk", "Long range");
  assert.match(await table.text(), /long range/);
  await table.press("Resolve it");
  await throwAll(table, 1);
  await table.pressAll("Next phase", "Attack with Hugh", "At Fulk", "Resolve it");
  await throwAll(table, 5);
  assert.ok(!(await table.has("Fulk on the table")));
  await table.pressAll("Hugh on the table", "Lower hits left", "Roll ATK d6", "Close");
  for (let phase = 0; phase < 4 && !(await table.has(/^Throw /, "dialog")); ++phase) await table.press("Next phase");
  await table.press("Roll for me");
  await throwAll(table, 5);
  assert.match(await table.text(), /Round 2 of/);
  const rolls = await rollsOf(table);
  assert.deepEqual(rolls[0].faces, [7]);
  assert.deepEqual(rolls.find((roll) => roll.test === "shot").faces, [1]);
  await table.close();
});

for (const [game, attack] of [
  ["Bravado!", "Flank"],
  ["Warband", "Moved first"],
]) {
  test(`a turn of ${game} as a tracker, with revealed bids and typed dice`, async () => {
    const table = await tracker(game);
    let attacks = 0;
    for (let phase = 0; !/Turn 2 of/.test(await table.text()); ++phase) {
      assert.ok(phase < 12);
      const bids = await table.page.getByRole("radio", { name: /bid: 2$/ }).allTextContents();
      await table.press(bids[phase % bids.length], "radio");
      await table.press("Reveal the bids");
      if (await table.has("Yield the initiative")) await table.press("Yield the initiative");
      await table.page.keyboard.press("Enter");
      await table.settle();
      await throwAll(table, 6);
      if (attacks++ === 0) await table.pressAll(/^Attack with /, attack, "Resolve it");
      if (attacks === 1) await throwAll(table, 2);
      if (await table.has("End orders")) await table.press("End orders");
      await throwAll(table, 6);
    }
    const rolls = await rollsOf(table);
    assert.ok(rolls.some((roll) => roll.target !== undefined && roll.faces.every((face) => face === 2)));
    assert.ok(rolls.filter((roll) => roll.test === "bravado").every((roll) => roll.faces[0] === 6));
    await table.close();
  });
}

/** The first player outbids the other, or the second does; and then picks this commander. */
async function activate(table, player, commander) {
  const bids = await table.page.getByRole("radio", { name: /bid: 2$/ }).allTextContents();
  await table.press(bids[player], "radio");
  await table.pressAll("Reveal the bids", `Activate ${commander}`);
}

test("the tracker asks for command range, recovery and flags, and a question outlasts a reload", async () => {
  const table = await site.visit();
  await table.press("Bravado!");
  await table.press(/Toll Gate/, "radio");
  for (const name of ["Tracker only", "Real dice"]) await table.press(name, "checkbox");
  await table.pressAll("Start the battle", "Pluck of The Coast Division");
  assert.doesNotMatch(await table.text(), /pluck left/);
  await table.press("Only I am looking");
  assert.match(await table.text(), /You have [2-6] pluck left/);
  await table.press("Hide it");

  await activate(table, 0, "Carrick");
  await table.pressAll("Close", "Undo", "Activate Carrick", /Carrick\? 2nd Foot$/, confirm);
  assert.ok(!(await table.has("Attack with 2nd Foot")));
  await table.pressAll("Attack with 1st Foot", "At 6th Foot", "Resolve it");
  await throwAll(table, 1);
  await table.press("End orders");
  await throwAll(table, 6);

  for (let phase = 1; phase < 12; ++phase) {
    await activate(table, Math.floor(phase / 2) % 2, ["Carrick", "Beaufoy", "Pelham", "Vane"][phase % 4]);
    await table.pressAll(confirm, "End orders", "6", "Enter the dice");
    if (phase % 4 !== 3) continue;

    await table.reload();
    await table.press("Continue");
    assert.match(await table.text(), /Who kept still, and has no enemy within 6″\?/);
    if (phase === 11) await table.press(/flag 2\? The Eastern Column$/);
    await table.press(confirm);
    if (phase === 11) break;

    const { pieces } = statusOf(await table.link());
    assert.equal(pieces.find(({ name }) => name === "6th Foot").markers.grade, 1);
  }
  assert.match(await table.text(), /The Eastern Column held more objectives/);
  await table.close();
});

test("either side concedes at a real table, and a commander who is added can be taken back, and is not in the next battle", async () => {
  const table = await tracker("Bravado!");
  const pieces = async () => statusOf(await table.link()).pieces.length;
  const before = await pieces();
  await table.pressAll("Referee", "Add a piece", "Add Commander");
  assert.equal(await pieces(), before + 1);
  await table.pressAll("Take back", "Play on");
  assert.equal(await pieces(), before);
  await table.pressAll("Referee", "Add a piece", "Add Commander", "Play on");

  await table.pressAll("Menu", "Concede");
  const sides = await table.page.getByRole("radio", { name: /^Who concedes/ }).allTextContents();
  await table.press(sides[1], "radio");
  await table.press("Yes, concede");
  assert.ok((await table.text()).includes(`${sides[1].replace("Who concedes: ", "")} conceded.`));

  await table.press("Fight again");
  assert.equal(await pieces(), before);
  await table.close();
});

test("a referee agreed in mid-game moves, adds and marks pieces and takes back a roll, all in the log", async () => {
  const table = await site.visit();
  await table.pressAll("Play now", "Menu");
  await table.press("Referee mode", "checkbox");
  await table.pressAll("Close", "Referee", "Fit the map");
  const before = await table.piece("Drogo");
  await table.drag(before, { x: before.x - 4 * before.width, y: before.y });
  await table.drop();
  assert.ok((await table.piece("Drogo")).x < before.x - before.width);
  await table.press("Add a piece");
  assert.ok(await table.has("Add Infantryman"));
  await table.pressAll("Add Ogre", "Hugh on the map", "Weary", "Close", "Skip the phase", "Play on");
  const { round } = statusOf(await table.link());
  while (statusOf(await table.link()).round === round) await table.pressAll("Menu", "Finish this phase for me");
  await table.pressAll("Referee", "Take back", "Play on");
  assert.equal(statusOf(await table.link()).round, round);
  assert.ok(await table.piece("Ogre 1"));
  await table.page.keyboard.press("l");
  await table.settle();
  for (const act of ["moved Drogo", "added Ogre 1", "Hugh, weary: yes", "skipped", "took back"])
    assert.ok((await table.text()).includes(`Referee: ${act}`), act);
  await table.pressAll("Close", "Menu", "Dice tray", "Raise number of dice", "Roll d7");
  assert.match(await table.text(), /^2d7: [1-7], [1-7] = \d+$/m);
  await table.close();
});
