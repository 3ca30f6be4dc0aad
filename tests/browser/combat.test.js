// Charges, monsters, man-to-man, Fantasy Combat and Warband, played with the pointer.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { advance, playStep } from "./brigandine.js";
import { battleLink, openSite, phone, playToResult, result } from "./table.js";

const site = await openSite();
after(() => site.close());

const zone = (column) => ({ column, row: 4, columns: 1, rows: 1 });
const squad = (name, soldier) => ({ name, soldiers: [soldier] });

/** Two pieces so many cells apart on open ground, both played by people, and deployed. */
async function faceOff(blue, red, apart, options = {}, settings = {}) {
  const link = battleLink(site, {
    map: Array(9).fill(".".repeat(24)),
    zones: [zone(3), zone(3 + apart)],
    rosters: [squad("Blue", blue), squad("Red", red)],
    ...options,
  });
  const table = await site.visit({ link, ...settings });
  await table.press("Ready");
  await table.press("Ready");
  return table;
}

async function wholeLog(table) {
  await table.press((await table.has("Show all")) ? "Show all" : "Dice log");
  const text = await table.text();
  await table.press("Close");
  return text;
}

const pressGold = (table) => table.press(/^(Done moving|Attack .+|Hold back|Parry|Take it)$/);

test("two players fight monsters together, each with his own initiative, to a result", async () => {
  const table = await site.visit({ seed: 3 });
  await table.press("Brigandine");
  await table.press("Co-operative", "radio");
  await table.press("Referee: choose the monsters");
  for (const name of ["Orc 2", "Scavengers 3", "Shooters 5", "Warg rider 6"]) await table.press(`Remove ${name}`);
  await table.press("Add Giant rat");
  await table.press("Raise the number of Giant rat 1");
  await table.press("Done");
  await table.press("Start the battle");
  await table.press("Ready");
  await table.press("Ready");
  const text = await table.text();
  assert.match(text, /Initiative: .+ \(\d+\), then .+ \(\d+\), then .+ \(\d+\)/);
  assert.match((await table.piece("Giant rat 1")).about, /Giant rat · 2 strong/);

  const asked = new Set();
  await playToResult(table, async () => {
    asked.add((await table.text()).match(/Your \w+ · (.+)/)?.[1]);
    await playStep(table, (other) => other.force === "The Goblin Host");
  });
  assert.ok(asked.has("The Lily Band") && asked.has("The Iron Wolves") && !asked.has("The Goblin Host"));
  assert.ok(await table.has(result, "dialog"));
});

test("a charge shows its band and its odds, and takes a second press, on a phone too", async () => {
  for (const settings of [{}, phone]) {
    const table = await faceOff(
      { name: "Miles", class: "knight", IQ: { die: "d30" } },
      { name: "Grub", class: "orc", IQ: { die: "d1" } },
      9,
      {},
      settings,
    );
    await table.press("Fit the map");
    assert.match(await table.text(), /Charge 12″/);
    await table.pressAt(await table.piece("Grub"));
    if (table.touch) await table.press("Show the details");
    const odds = await table.text();
    assert.match(odds, /If Miles charges Grub/);
    assert.match(odds, /The target stands on 7\+ \(58%\) or gets away; 6d6, each on 5\+: attk 2HC against MF/);
    assert.match(odds, /No harm: 47% \(Undefended\), \d+% \(If defended\)/);
    assert.match(odds, /2 damage: 38% \(Undefended\), 33% \(If defended\)/);
    assert.match(odds, /^50%\+: to hurt$/m);
    await table.press("Charge Grub");
    if (await table.has(result, "dialog")) await table.press("Look at the field");
    assert.match(await wholeLog(table), /Grub faces the charge of Miles/);
    await table.close();
  }
});

test("choosing a move shows what he could do from there, and what could hurt him", async () => {
  const table = await faceOff(
    { name: "Edith", class: "scout", IQ: { die: "d30" } },
    { name: "Grub", class: "orc", IQ: { die: "d1" } },
    12,
  );
  const edith = await table.piece("Edith");
  await table.hover({ x: edith.x + edith.width * 3.4, y: edith.y });
  const text = await table.text();
  assert.match(text, /From there, if Edith shoots at Grub/);
  assert.match(text, /Risk of harm there: Grub charges 50%/);
});

test("a man-to-man duel is fought blow by blow, and the defender sees both choices", async () => {
  const fighter = (name, weapon) => ({
    name,
    class: "infantryman",
    rank: 3,
    kit: { "in-hand": weapon, armour: "mail" },
  });
  const table = await faceOff(fighter("Hugh", "mace"), fighter("Odo", "ball-and-chain"), 1, { "man-to-man": true });
  await table.press("Menu");
  await table.press("Defend: Ask me", "radio");
  await table.press("Back to the battle");
  let seen = "";
  await playToResult(table, async () => {
    seen += await table.text();
    await pressGold(table);
  });
  assert.match(seen, /1 blow of d6 \+ d6 on 8\+: mace against mail/);
  assert.match(seen, /\d+% \(Unparried\), \d+% \(If parried\)/);
  assert.match(seen, /Parry\?[^]*\(Taking it\), \d+% \(Parrying\)|\(Taking it\), \d+% \(Parrying\)[^]*Parry\?/);
  await table.press("Look at the field");
  assert.match(await wholeLog(table), /swings at[^]*parries|parries[^]*swings at/);
});

test("a hero chooses Fantasy Combat against a giant, and both roll", async () => {
  const table = await faceOff(
    { name: "Miles", class: "knight", rank: 4, IQ: { die: "d30" } },
    { name: "Gog", class: "giant", IQ: { die: "d1" } },
    1,
  );
  await playToResult(table, pressGold, () => table.has("Fantasy Combat"));
  await table.press("Fantasy Combat");
  const odds = await table.text();
  assert.match(odds, /2d6 on 11\+: hero against giant/);
  assert.match(odds, /1 damage: 8%/);
  assert.match(odds, /Struck in return: 72% to be hurt/);
  await table.press("Attack Gog");
  const log = await wholeLog(table);
  assert.match(log, /Miles against Gog\. 2d6 on 11\+/);
  assert.match(log, /Gog against Miles\. 2d6 on 6\+/);
});

test("a squad given captains in the builder plays Warband against the computer to a result", async () => {
  const table = await site.visit({ seed: 2 });
  await table.press("Rosters");
  await table.press("The Lily Band");
  for (const name of ["Hugh", "Edith"]) {
    await table.press(name);
    await table.press("Captain", "checkbox");
  }
  await table.press("Take the field");
  assert.match(await table.text(), /Warband/);
  await table.press("Start the battle");
  assert.match((await table.piece("Edith")).about, /Captain/);
  assert.doesNotMatch((await table.piece("Warin")).about, /Captain/);

  const gold =
    /^(Ready|Seal a bid of \d|Activate .+|Restore .+|Yield the initiative|Let it stand|Shoot .+|Attack .+|Charge .+)$/;
  let orders = 0;
  await playToResult(table, async () => {
    if (await table.has(gold)) return table.press(gold);
    const pieces = await table.pieces();
    const piece = pieces.find((each) => each.selected && each.about.endsWith("To act"));
    if (
      piece &&
      (await advance(
        table,
        piece,
        pieces.filter((each) => each.force !== piece.force),
      ))
    )
      return ++orders;
    if (!(await table.has(gold))) await table.press((await table.has("Form")) ? "Form" : "End orders");
  });
  assert.ok(orders >= 1);
});
