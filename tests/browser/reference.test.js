// The rulebook, the bestiary and the odds calculator.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openSite, phone } from "./table.js";

const site = await openSite();
after(() => site.close());

test("the rulebook is searched, tells published rules from rulings, and has the engine's tables", async () => {
  for (const settings of [{}, phone]) {
    const table = await site.visit(settings);
    await table.press("Rulebook");
    await table.type("Search the rules", "VERY small skirmish");
    assert.equal(await table.has("B15 Charges"), false);
    await table.press("B22 Skirmish");
    const text = await table.text();
    assert.match(text, /Published[^]*Our ruling/);
    assert.match(text, /HC, LF 4 × 5, MF 3 × 5/);
    await table.close();
  }
});

test("a log line, a refusal and a stat each lead to their rule, and Back returns to the battle", async () => {
  const table = await site.visit();
  await table.press("Play now");
  const reads = async (title) => {
    assert.ok(await table.has(title, "heading"), await table.text());
    await table.press("Back");
    assert.ok(await table.has("Done moving"));
  };
  await table.press("Dice log");
  await table.press("Rule B12");
  assert.ok(await table.has("B12 · Initiative", "heading"));
  await table.press("Back");
  await table.press("Close");

  await table.press("Fit the map");
  const piece = await table.selected();
  await table.pressAt({ x: piece.x + 20 * piece.width, y: piece.y - 3 * piece.width });
  await table.press("Rule F5");
  await reads("F5 · Moving");

  await table.press("Forces");
  const box = await table.page
    .getByText(/^ATK d6/)
    .first()
    .boundingBox();
  await table.pressAt({ x: box.x + 10, y: box.y + 10 });
  await table.press("Read rule B4");
  await reads("B4 · Stat dice");
});

test("a monster of the player's own is saved, and can be fought and reckoned with", async () => {
  const table = await site.visit();
  await table.press("Bestiary");
  await table.press("New monster");
  await table.type("Monster's name", "Bog <b>##%s");
  await table.press("Raise #attk");
  await table.press("Attack type: HC", "radio");
  await table.press("Done");
  await table.reload();
  await table.press("Bestiary");
  await table.press("Odds Bog <b>##%s");
  await table.press("Swap sides");
  assert.match(await table.text(), /6d8, each on 5\+: attk 2HC against MF/);
  await table.press("Back");
  await table.press("Back");
  await table.press("Brigandine");
  await table.press("Co-operative", "radio");
  await table.press("1 player", "radio");
  await table.press("Referee: choose the monsters");
  await table.press("Add Bog <b>##%s");
  await table.press("Done");
  await table.press("Start the battle");
  const friend = await site.visit({ link: await table.link() });
  const own = (await friend.pieces()).find(({ name }) => name.startsWith("Bog <b>##%s"));
  assert.match(own.about, /2 of 2 hits/);
});

test("a class of the referee's own and the optional classes are enlisted, and a friend fights with them", async () => {
  const table = await site.visit();
  await table.pressAll("Bestiary", "New class of soldier");
  await table.type("Class's name", "Poacher");
  await table.press("Lower points");
  await table.press(/^Sneaks/, "checkbox");
  await table.pressAll("Done", "Back", "Rosters", "New squad");
  assert.ok(!(await table.has("Poacher")) && !(await table.has("Bard")));

  await table.press("Table options");
  await table.press(/^Optional classes/, "checkbox");
  await table.press("Close");
  for (const name of ["Poacher", "Bard", "Hobbit"]) await table.pressAll(name, "Roll the rest and enlist");
  await table.press("Bard");
  assert.match(await table.alert(), /only one of that class/);
  assert.match(await table.text(), /8 of 12 points/);

  const friend = await site.visit({ link: await table.link(), seed: 2 });
  await friend.pressAll("Take the field", "Start the battle", "Ready");
  assert.ok((await friend.pieces()).some(({ about }) => about.includes("Poacher")));
  await friend.press(/^Sing to /);
  assert.ok((await friend.pieces()).some(({ about }) => about.includes("Inspired")));
});

test("the dice tray makes opposed and skill checks, and gives their odds first", async () => {
  const table = await site.visit();
  await table.press("Dice tray");
  await table.press("Check: Opposed", "radio");
  await table.press("Raise stat die");
  assert.match(await table.text(), /^50%$/m);
  await table.press("Roll the stat's d7");
  assert.match(await table.text(), /rolled \d+ against \d+: (passed|failed)/);

  await table.press("Check: Skill", "radio");
  await table.pressAll("Raise figures", "Roll 2d6 · 42%");
  assert.match(await table.text(), /Rolled \d+, for \d hits?: (passed|failed)/);
});

test("the calculator gives the odds of melee, a shot and morale, and says why an attack cannot be made", async () => {
  const table = await site.visit();
  await table.press("Odds calculator");
  assert.match(await table.text(), /No harm: 44% \(Undefended\)/);
  assert.match(await table.text(), /Holds: 58%/);
  await table.press("Shot", "radio");
  assert.match(await table.text(), /There is no missile weapon in hand/);
  await table.press("Choose the attacker");
  await table.press("Pick Scout");
  assert.match(await table.text(), /d6 on 6\+: self bow, #firing 3 against medium/);
  await table.press("Defender: In cover", "radio");
  assert.match(await table.text(), /d5 on 6\+, by exploding: .*cover −1 step/);
});
