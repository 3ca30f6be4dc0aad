import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { cli, statusOf } from "../support/programs.js";
import { playUntil } from "./bravado.js";
import { battleLink, openSite, result } from "./table.js";

const site = await openSite();
after(() => site.close());

const viewport = { width: 1280, height: 800 };

/** Two people, each with two units of archers and two commanders, five cells apart. */
async function closeQuarters(board, settings) {
  const army = (name) => ({
    name,
    era: { name: "Medieval" },
    commanders: [`${name} One`, `${name} Two`],
    units: ["Left", "Right"].map((wing) => ({ name: `${name} ${wing}`, type: "Archers" })),
  });
  const link = battleLink(site, {
    game: "bravado",
    board,
    map: Array(7).fill("............"),
    zones: [1, 8].map((column) => ({ column, row: 2, columns: 2, rows: 3 })),
    rosters: [army("Blue"), army("Red")],
  });
  const table = await site.visit({ link, viewport, ...settings });
  await table.press("Ready");
  await table.press("Ready");
  return table;
}

async function bid(table, number, weighed = []) {
  await table.press("Only I am looking");
  for (const face of [...weighed, number]) await table.press(`Bid ${face}`, "radio");
  await table.press(`Seal a bid of ${number}`);
}

for (const board of ["Hexes", "Tape"]) {
  test(`Bravado! is played to a result against the computer, through a reload: ${board}`, async () => {
    const table = await site.visit({ viewport });
    await table.press("Bravado!");
    await table.press(board, "radio");
    await table.press("Start the battle");
    await playUntil(table, async () => /Turn 2 of/.test(await table.text()));
    const link = await table.link();
    assert.ok(link.length < 1900);
    await table.reload();
    await table.press("Continue");
    assert.equal(await table.link(), link);
    await playUntil(table);
    assert.ok(await table.has(result, "dialog"));
    await table.press("Look at the field");
    const { game, over, pieces } = statusOf(await table.link());
    assert.deepEqual([game, over], ["bravado", true]);
    assert.ok(pieces.some((piece) => piece.markers.grade > 0));
    await table.close();
  });
}

test("at a shared screen a bid is nowhere on the page before the reveal", async () => {
  const seen = [];
  for (const number of [1, 5]) {
    const table = await closeQuarters("hex", { seen: true });
    assert.doesNotMatch(await table.text(), /pluck/i);
    // A glyph is smoothed according to its place in the font atlas, so both players must have had the same ones drawn.
    await bid(table, number, [1, 5]);
    const views = [];
    for (const next of ["Only I am looking", "Share", "Close"]) {
      await table.hover({ x: 0, y: 0 });
      const html = await table.page
        .locator("body")
        .evaluate((body) => [body.innerHTML, ...[...body.querySelectorAll("input")].map((input) => input.value)]);
      views.push({ html, pixels: await table.pixels() });
      await table.press(next);
    }
    assert.equal((await table.text()).match(/Pluck: \d+ left/g).length, 1);
    await table.press("Bid 2", "radio");
    await table.press("Seal a bid of 2");
    assert.match(await table.text(), new RegExp(`Bids: ${number} by Blue, 2 by Red`));
    seen.push(views);
    await table.close();
  }
  seen[0].forEach(({ html, pixels }, view) => {
    assert.deepEqual(html, seen[1][view].html);
    const difference = pixels.reduce((most, value, i) => Math.max(most, Math.abs(value - seen[1][view].pixels[i])), 0);
    assert.ok(difference < 12, `screen ${view} differs with the bid, by ${difference}`);
  });
});

test("at a shared screen a saved file holds no sealed bid, and no stock of pluck shows during the reveal", async () => {
  const table = await closeQuarters("hex");
  await table.press("Only I am looking");
  const saved = async () => {
    await table.press("Share");
    const { path } = await table.download("Save as a file");
    await table.press("Close");
    return { ...JSON.parse(readFileSync(path, "utf8")), decisions: 0, undo: [] };
  };
  const before = await saved();
  await table.press("Bid 5", "radio");
  await table.pressAll("Seal a bid of 5", "Only I am looking");
  assert.deepEqual(await saved(), before);

  await table.page.locator("#mirror").evaluate((mirror) => {
    globalThis.screens = [];
    new MutationObserver(() => globalThis.screens.push(mirror.textContent)).observe(mirror, {
      subtree: true,
      childList: true,
    });
  });
  await table.press("Seal a bid of 1");
  const screens = await table.page.evaluate(() => globalThis.screens);
  const afterwards = screens.filter((text) => !text.includes("Seal a bid"));
  assert.ok(afterwards.length > 0);
  for (const text of afterwards) assert.doesNotMatch(text, /Pluck: \d+ left/);
  await table.close();
});

test("each die shows the exact risk, a group keeps its formation, and odds come before an attack", async () => {
  const table = await closeQuarters("tape");
  await table.press("Only I am looking");
  assert.equal(
    await table.find("Bid 4", "radio").getAttribute("aria-description"),
    "Blue One, Blue Two: 50%, with pluck 25%",
  );
  await table.press("Bid 2", "radio");
  await table.press("Seal a bid of 2");
  await bid(table, 1);
  await table.press(/^Activate /);

  const before = statusOf(await table.link()).pieces;
  const left = await table.piece("Blue Left");
  await table.pressAt(left);
  await table.press("Group");
  await table.pressAt(await table.piece("Blue Right"));
  await table.drag(left, { x: left.x + 10, y: left.y - left.width * 1.5 });
  await table.drop();
  const moved = statusOf(await table.link()).pieces.map((piece, i) => Math.round((piece.x - before[i].x) * 10));
  assert.ok(moved[2] > 40 && Math.abs(moved[2] - moved[3]) <= 1, `they moved ${moved}`);

  assert.ok((await table.has(/^Fire at /)) === false, "a move of more than half the allowance leaves no shot");
  await table.pressAll("Undo", "Undo");
  await table.pressAt(await table.piece("Blue Left"));
  assert.match(await table.text(), /the target needs 5\+ on 2d6 \(long range \+2\)/);
  assert.match(await table.text(), /Drops to B: 17%/);
  await table.press(/^Fire at /);
  assert.match(await table.text(), /under fire from Blue Left/);
  await table.close();
});

test("dragging a commander moves his whole line, the orders end by themselves, and Undo goes back into them", async () => {
  const table = await closeQuarters("hex");
  await bid(table, 2);
  await bid(table, 1);
  await table.press(/^Activate /);

  const places = async () => statusOf(await table.link()).pieces.map(({ x }) => x);
  const before = await places();
  const commander = await table.piece("Blue One");
  const cell = (await table.piece("Blue Left")).width / 0.88;
  await table.drag(commander, { x: commander.x + 8, y: commander.y });
  await table.drop();
  assert.ok(!/units in formation/.test(await table.text()), "a drag that goes nowhere leaves no group");
  await table.drag(commander, { x: commander.x, y: commander.y - 2 * cell });
  await table.drop();
  const after = await places();
  assert.deepEqual([after[2] - before[2], after[3] - before[3]], [6, 6]);

  assert.ok(await table.has("Stay, and take the test"));
  await table.press("Undo");
  assert.ok(await table.has("End orders"));
  assert.deepEqual(await places(), after);
  await table.press("Undo");
  assert.deepEqual(await places(), before);
  await table.close();
});

test("pluck is weighed behind the curtain, a failure lays a commander down, and the initiative can be yielded", async () => {
  // On this seed Blue's first two tests pass.
  const table = await closeQuarters("hex", { seed: 2 });
  const idle = async (commander, number) => {
    await bid(table, number);
    await bid(table, 1);
    await table.press(commander);
    await table.press(`Activate ${commander}`);
    await table.press("End orders");
    await table.press("Stay, and take the test");
  };
  await idle("Blue One", 2);
  await idle("Blue Two", 2);
  await bid(table, 3);
  await bid(table, 1);
  await table.press("Yield the initiative");
  await table.press(/^Activate Red/);
  await table.press("End orders");
  await table.press("Stay, and take the test");

  // With a marker on him, a 6 cannot pass on a bid of 6.
  await bid(table, 6);
  await bid(table, 1);
  await table.press("Blue One");
  await table.press("Activate");
  await table.press("End orders");
  await table.press("Stay, and take the test");
  assert.doesNotMatch(await table.text(), /\d+ (pluck )?left/);
  await table.press("Only I am looking");
  await table.press("Spend pluck");
  assert.match(await table.text(), /Fails\. Blue One: exhausted/);
  await table.press("Only I am looking");
  assert.match((await table.piece("Blue One")).about, /Exhausted/);
  assert.match(await table.find("Bid 1", "radio").getAttribute("aria-description"), /Removal: Blue One: 33%/);
  await table.close();
});

test("an era is copied and edited, an army is built in it, and one tap gives the published rules", async () => {
  const table = await site.visit({ viewport });
  for (const name of ["Rosters", "Armies", "New army", "Copy and edit the era"])
    await table.press(name, name === "Armies" ? "radio" : "button");
  await table.type("Era's name", "Tin soldiers");
  await table.press("Raise command range");
  await table.type("Unit type's name", "Fusiliers");
  for (let i = 0; i < 3; ++i) await table.press("Raise melee");
  assert.match(await table.alert(), /−3 to \+2.*\(V12\)/);
  await table.press("Close");
  await table.press("Add Fusiliers");
  await table.press("1st Fusiliers: Elite", "radio");
  const { types } = JSON.parse(cli("eras", "--json")).find(({ name }) => name === "Horse and musket");
  await table.shows(`${120 + Math.round(types[0].points * 1.4)} points`);
  await table.press("Take the field");
  await table.press("3 players", "radio");
  await table.press("Yards", "radio");
  await table.press("As published");
  await table.press("Short Turn", "checkbox");
  await table.press("Start the battle");
  const { setup } = JSON.parse(cli("open", await table.link()));
  assert.deepEqual(
    [setup.dash, setup["one-order-a-turn"], setup["turn-end"], setup.scale],
    [undefined, undefined, "short", "yards"],
  );
  assert.deepEqual(
    setup.rosters.map(({ era }) => [era.name, era["command-range"], era.types[0].melee]),
    Array(3).fill(["Tin soldiers", 13, 2]),
  );
  assert.deepEqual(setup.rosters[0].units, [{ name: "1st Fusiliers", type: "Fusiliers", quality: "elite" }]);
  await table.close();
});
