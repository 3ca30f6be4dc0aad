import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli } from "../support/programs.js";
import { openSite, phone } from "./table.js";

const site = await openSite();
after(() => site.close());

async function newSquad(settings) {
  const table = await site.visit(settings);
  await table.press("Rosters");
  await table.press("New squad");
  return table;
}

async function enlist(table, name) {
  await table.press(name);
  await table.press("Roll the rest and enlist");
}

const rosterOf = async (table) => JSON.parse(cli("open", await table.link()));

test("the builder says why something cannot be added", async () => {
  const table = await newSquad();
  await enlist(table, "Knight");
  await table.press("Scout");
  assert.match(await table.alert(), /costs 3 points, and you have 2 left. \(B3\)/);
  await table.press("Raise rank");
  assert.match(await table.alert(), /\(B5\)/);
  await table.press("Change kit");
  await table.press("Plate");
  assert.match(await table.alert(), /open armoury.*\(B9\)/);
  await table.close();
});

test("the ranks can be filled in one press, round the soldiers who are there", async () => {
  const table = await newSquad();
  await enlist(table, "Scout");
  const [scout] = (await rosterOf(table)).soldiers;
  await table.press("Fill the ranks for me");
  assert.match(await table.text(), /12 of 12 points/);
  assert.deepEqual((await rosterOf(table)).soldiers[0], scout);
  await table.close();
});

test("a card follows rank and kit at once, and explains its terms", async () => {
  const table = await newSquad();
  await enlist(table, "Knight");
  await table.press("Table options");
  await table.press("Allow ranks", "checkbox");
  await table.press("Close");
  await table.press("Raise rank");
  await table.press("Hold arming sword");
  await table.press("Change kit");
  await table.press("Open armoury", "checkbox");
  await table.press("Plate");
  await table.press("Mounted");
  await table.press("Close");
  const stats = await table.page.getByText("attk 2MF, def 4HF/2, #firing 1, morale 6, ½mv 3").first().boundingBox();
  await table.hover({ x: stats.x + 100, y: stats.y + 10 });
  assert.match(await table.text(), /def 4HF\/2: Falls after 4 hits.*simul/);
  await table.close();
});

test("stats are rolled in the declared order, flattened, before the class is picked, or set by the referee", async () => {
  const table = await newSquad();
  await table.press("Table options");
  await table.press("Referee sets dice", "checkbox");
  await table.press("Flattening: Wide", "radio");
  assert.match(await table.text(), /d4 31%, d5 0%, d6 38%, d7 0%, d8 31%/);
  await table.press("Roll AIM sooner");
  await table.press("Close");
  assert.equal(await table.has("Roll ATK"), false);
  for (const step of ["Take d6 for AIM", "Roll ATK", "Roll DEF", "Take d6 for IQ", "Scout", "Enlist", "Raise IQ"])
    await table.press(step);
  const [scout] = (await rosterOf(table)).soldiers;
  assert.equal(scout.AIM, undefined);
  assert.match(scout.ATK.die + scout.DEF.die, /^d[468]d[468]$/);
  assert.deepEqual(scout.IQ, { die: "d7", origin: "set" });
  await table.close();
});

test("squads are kept, copied, and deleted with undo", async () => {
  const table = await newSquad();
  await table.type("Squad's name", "Oak");
  await enlist(table, "Scout");
  await table.press("Dismiss");
  await table.press("Put back");
  await table.reload();
  await table.press("Rosters");
  await table.press("Copy Oak");
  await table.press("Delete Oak");
  assert.deepEqual([await table.has("Oak"), await table.has("Oak (copy)")], [false, true]);
  await table.press("Put back");
  await table.press("Oak");
  assert.match(await table.text(), /3 of 12 points/);
  await table.close();
});

test("the offer to put a soldier back does not outlive his builder", async () => {
  const table = await newSquad();
  await enlist(table, "Scout");
  await table.press("Dismiss");
  assert.ok(await table.has("Put back"));
  await table.goBack();
  assert.equal(await table.has("Put back"), false);
  await table.close();
});

test("a player's text stays text, through a link too", async () => {
  const name = "<b>%s%n</b> ##x “Ёж” 龍";
  const table = await newSquad();
  await enlist(table, "Scout");
  await table.type("Soldier's name", name);
  const friend = await site.visit({ link: await table.link() });
  assert.ok(await friend.has(name));
  assert.equal(await friend.page.locator("b").count(), 0);
  assert.equal((await rosterOf(friend)).soldiers[0].name, name);
  await Promise.all([table.close(), friend.close()]);
});

test("on a phone every control answers the first tap", async () => {
  const table = await newSquad(phone);
  await enlist(table, "Infantryman");
  await table.press("Take the field");
  await table.press("Start the battle");
  await table.press("Ready");
  const before = await table.selected();
  await table.pressAt({ x: before.x, y: before.y - (2 * before.width) / 0.88 });
  assert.match(await table.text(), /Path: 2″ of 5″/);
  assert.equal(await table.find("Undo").getAttribute("aria-disabled"), "true");
  await table.press("Move here");
  assert.doesNotMatch(await table.text(), /Path: /);
  assert.ok((await table.shared()).events.some((event) => JSON.stringify(event).includes("moved")));
  await table.close();
});
