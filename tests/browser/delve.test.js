import assert from "node:assert/strict";
import { after, test } from "node:test";

import { ownRelay } from "../support/relays.js";
import { actIfAsked, newDevice, openTable, sees, sensibleButtons, sitDown } from "./live.js";
import { openSite, phone } from "./table.js";

const relay = await ownRelay();
const site = await openSite(undefined, [relay.address]);
after(async () => {
  await site.close();
  relay.stop();
});

const ending = /^(The delve is won|The party has fled|Nobody comes back)$/;
const onward = /^(Go through|Force|Unlock|Pick|Break down|Take|Disarm|Spring|Go to) .+|^Leave the delve$/;

/** Rests when it is due, and otherwise presses the gold button; or fights. */
async function takeStep(table) {
  if (await table.has("Yes, leave")) return table.press("Yes, leave");
  if (!(await table.has("Party"))) return actIfAsked(table, sensibleButtons);

  const gold = await table.page.evaluate(() => {
    const names = [...document.querySelectorAll("#mirror button")].map((each) => each.textContent);
    return names[names.indexOf("Party") + 1];
  });
  assert.match(gold, new RegExp(`${onward.source}|^Rest$`));
  await table.press(gold);
}

async function takeHint(table) {
  const exploring = await table.has("Party");
  await (exploring ? table.pressAll("Hint", "Do it") : table.pressAll("Menu", "Finish this phase for me"));
}

async function finish(table, step = takeStep) {
  for (let steps = 0; steps < 400 && !(await table.has(ending, "dialog")); ++steps) await step(table);
  assert.ok(await table.has(ending, "dialog"));
}

for (const [hand, settings, step] of [
  ["mouse", {}, takeHint],
  ["touch", phone, takeStep],
]) {
  test(`The Water Gate is played to its end by ${hand}, through a reload`, async () => {
    const table = await newDevice(site, { ...settings, seed: 3 });
    await table.press("The Water Gate");
    assert.doesNotMatch(await table.text(), /Tunnel|Crypt|Goblin/i);

    await table.pressTwice("Go through the east opening");
    assert.match(await table.text(), /Time left: 13 h\n/);

    await table.pressAll("Party", "Give the light to Edith");
    assert.match(await table.text(), /The light and short sword/);
    await table.pressAll("Give the light to Wat", "Close", "North door of The Tunnel");
    assert.match(await table.find("Listen at the north door").getAttribute("aria-description"), /^63% · Hugh: d7/);
    await table.pressAll("Listen at the north door", "Go through the north door");
    assert.equal(await table.find("Undo").getAttribute("aria-disabled"), "true");

    const supplies = async () => (await table.text()).match(/^(Time left|Oil|Rations|Alarm): .*/gm);
    const before = await supplies();
    await table.reload();
    await table.press("Continue");
    assert.deepEqual(await supplies(), before);
    assert.ok(await table.has("The Outfall"));

    await finish(table, step);
    if (step === takeHint) assert.ok(await table.has("The delve is won", "dialog"));
    assert.match(await table.text(), /underground, \d+ fights?, and \d+ coins in treasure/);
    await table.close();
  });
}

test("two profiles and a referee play a delve at a live table", async () => {
  const host = await newDevice(site);
  await host.pressAll("New game", "Delve");
  for (const name of ["2 players", "Player 2: A friend", "Referee: A friend"]) await host.press(name, "radio");
  await host.press("Start the delve");
  const link = await openTable(host);
  const ann = await sitDown(site, link, "Ann");
  const referee = await sitDown(site, link, "Tom");

  await sees(host, "Go through the east opening");
  await host.press("Go through the east opening");
  await ann.shows(/Black water runs/);
  await host.pressAll("Party", /^Let .+ lead$/);

  await sees(referee, "Referee");
  await referee.pressAll("Referee", "The plan", "Look at The Well Room");
  assert.match(await referee.text(), /Waiting here: Goblin/);
  assert.doesNotMatch(await ann.text(), /Goblin|Well Room/);
  await referee.pressAll("Look at The Tunnel", "Free the barred door to The Sluice", "Close", "Play on");

  await ann.shows("Referee: changed how the delve stands");
  await sees(ann, "East gate");
  await ann.pressAll("East gate", "Go through the east gate", "South door", "Go through the south door");

  // They fight what is in the well room, and then turn back.
  const friends = [host, ann, referee];
  await ann.shows(/no such thing as goblins/);
  for (let steps = 0; steps < 600 && !(await ann.has("Party")) && !(await ann.has(ending, "dialog")); ++steps) {
    for (const friend of friends) await actIfAsked(friend);
  }
  if (await ann.has("Party")) await ann.pressAll("Menu", "Concede", "Yes, concede");

  for (const friend of friends) await sees(friend, ending, "dialog");
  const endings = await Promise.all(friends.map(async (friend) => (await friend.text()).match(/.*underground.*/)[0]));
  assert.equal(new Set(endings).size, 1);
  assert.match(endings[0], /1 fight,/);
  await Promise.all(friends.map((friend) => friend.close()));
});

test("a delve is dug in the editor, which says when its goal is out of reach, and is then won", async () => {
  const table = await newDevice(site);
  const press = async (column, row) => {
    const box = await table.find("Battlefield", "img").boundingBox();
    await table.pressAt({
      x: box.x + (box.width * (column + 0.5 + (row % 2) / 2)) / 36.5,
      y: box.y + (box.height * (row + 0.67)) / 26.33,
    });
  };

  await table.pressAll("Scenario editor", "New delve");

  await table.press("Dig a room");
  await press(10, 10);
  await press(16, 15);
  await table.type("Name of the room", "The Vault");

  await table.press("Finds", "radio");
  await table.press("Add a find");
  await press(14, 12);
  await table.press("Goals", "radio");
  await table.pressAll("Add a goal", "When a prize is carried off");
  assert.match(await table.text(), /cannot be reached without a tool/);

  for (const name of ["Plan", "Doors"]) await table.press(name, "radio");
  await table.press("Cut a door");
  await press(9, 12);
  assert.doesNotMatch(await table.text(), /cannot be reached/);
  await table.press("Fastening: locked");
  assert.match(await table.text(), /cannot be reached without a tool/);

  await table.pressAll("Fastening: stuck", "Test it");
  await finish(table);
  assert.ok(await table.has("The delve is won", "dialog"));
  await table.close();
});
