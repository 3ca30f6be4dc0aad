// Full storage, the bin, and undo in builders.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { cli } from "../support/programs.js";
import { openSite, phone } from "./table.js";

const site = await openSite();
after(() => site.close());

/** Fills the real local storage, as another site on the same host could. */
const fillStorage = (table) =>
  table.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // The next is smaller.
      }
    }
  });
const makeRoom = (table) => table.page.evaluate(() => localStorage.removeItem("filler"));

async function openArmy(table) {
  await table.press("Rosters");
  await table.press("Armies", "radio");
  await table.press((await table.find(/^Fight /).textContent()).replace("Fight ", ""));
}

test("with full storage every item stays playable, under a sign on every screen, until there is room", async () => {
  const table = await site.visit();
  await fillStorage(table);
  await table.press("Play now");
  const link = await table.link();
  await table.pressAll("Menu", "Home");
  assert.match(await table.alert(), /Not saved: 1 item\b/);

  await table.pressAll("Rosters", "New squad", "Fill the ranks for me");
  assert.match(await table.alert(), /Not saved: 2 items/);
  await table.pressAll("Rosters", "Home", "Continue");
  assert.equal(await table.link(), link);

  await table.pressAll("Menu", "Home", "Campaign", "New company", "Make room");
  assert.match(await table.alert(), /Not saved: 3 items/);
  const { path } = await table.download("Export everything");
  assert.equal(JSON.parse(readFileSync(path, "utf8")).items.length, 3);

  await makeRoom(table);
  await table.press("Back");
  assert.equal(await table.alert(), "");
  await table.reload();
  assert.deepEqual(table.warnings, []);
  await table.press("Library");
  assert.match(await table.text(), /^3 items$/m);
  await table.close();
});

test("an invitation is held back until its key is safe, and closing the page warns", async () => {
  const table = await site.visit();
  await fillStorage(table);
  await table.press("Brigandine");
  await table.press("Red: By link", "radio");
  await table.pressAll("Start the battle", "Ready");
  assert.equal(await table.has("Link", "textbox"), false);

  const { path } = await table.download("Download my seat");
  assert.ok(JSON.parse(readFileSync(path, "utf8")).private.key);
  assert.ok(await table.has("Link", "textbox"));

  await table.reload();
  assert.deepEqual(table.warnings, ["beforeunload"]);
  await table.close();
});

test("a half-made soldier survives a reload, dice and all", async () => {
  const table = await site.visit();
  await table.pressAll("Rosters", "New squad", "Scout", "Roll ATK");
  await table.type("Soldier's name", "Halfway");
  const squad = await table.shared();

  await table.reload();
  await table.pressAll("Rosters", squad.name);
  assert.equal(await table.find("Soldier's name", "textbox").inputValue(), "Halfway");
  await table.press("Roll the rest and enlist");
  const [soldier] = (await table.shared()).soldiers;
  assert.deepEqual([soldier.name, soldier.ATK.die], ["Halfway", squad.enlisting.stats[0].die]);
  await table.close();
});

test("a deleted item waits in the bin through a reload, and says so when its room is needed", async () => {
  const table = await site.visit(phone);
  await table.pressAll("Play now", "Menu", "Home", "Library", "More for Alder Ford");
  await table.pressTwice("Delete");
  assert.ok(await table.has("Put back"));

  await table.reload();
  await table.press("Library");
  await table.press("Bin", "radio");
  assert.equal(
    await table
      .find("Alder Ford")
      .getAttribute("aria-description")
      .then((about) => about.split(".")[0]),
    "30 days left",
  );
  await table.press("Put back Alder Ford");
  await table.press("All", "radio");
  await table.pressAll("More for Alder Ford", "Delete", "Home");

  await fillStorage(table);
  await table.pressAll("Rosters", "New squad", "Fill the ranks for me");
  assert.match(await table.text(), /1 deleted item left the bin for good/);
  assert.equal(await table.alert(), "");
  await table.close();
});

test("looking at another era changes nothing, and changing to it loses no unit and can be undone", async () => {
  const table = await site.visit();
  await openArmy(table);
  const army = await table.shared();
  const other = army.era.name === "Medieval" ? "Horse and musket" : "Medieval";

  await table.press(other);
  assert.deepEqual(await table.shared(), army);
  await table.press(army.era.name);
  assert.deepEqual(await table.stored(), {});

  await table.pressAll(other, "Change the army to this era");
  const changed = await table.shared();
  assert.deepEqual([changed.era.name, changed.units.length], [other, army.units.length]);
  await table.press("Undo");
  assert.deepEqual((await table.shared()).units, army.units);
  await table.press("Redo");
  assert.deepEqual((await table.shared()).units, changed.units);
  await table.close();
});

test("in the era editor a removed type is put back, a name passes through another's, and units follow", async () => {
  const table = await site.visit();
  await openArmy(table);
  const army = await table.shared();
  const [first, second] = army.era.types.map((type) => type.name);

  await table.pressAll("Copy and edit the era", "Remove this type", "Put back");
  assert.ok(await table.has(first));
  await table.press("Unit type's name", "textbox");
  for (const typed of [second, `${second} guards`]) {
    await table.find("Unit type's name", "textbox").fill(typed);
    await table.settle();
    assert.equal(await table.alert(), "");
  }
  await table.press("Close");

  const types = army.units.map((unit) => (unit.type === first ? `${second} guards` : unit.type));
  assert.deepEqual(
    (await table.shared()).units.map((unit) => unit.type),
    types,
  );
  await table.pressAll("Edit the era", "Raise move", "Close", "Undo");
  assert.equal(await table.page.getByRole("button", { name: "My era", exact: true }).count(), 1);
  assert.ok(await table.has("My era (older)"));
  await table.close();
});

test("the squad builder, the monster editor and the company undo and redo", async () => {
  const table = await site.visit();
  await table.pressAll("Rosters", "The Lily Band");
  const { soldiers } = await table.shared();
  await table.pressAll("Dismiss", "Edith", "Dismiss", "Undo");
  await table.page.keyboard.press("Control+z");
  await table.settle();
  assert.deepEqual((await table.shared()).soldiers, soldiers);
  await table.press("Redo");
  assert.equal((await table.shared()).soldiers.length, soldiers.length - 1);

  await table.pressAll("Rosters", "Home", "Bestiary");
  const before = await table.stored();
  await table.pressAll("New monster", "Close");
  assert.deepEqual(await table.stored(), before);
  await table.press("New monster");
  await table.type("Monster's name", "Grendel");
  await table.pressAll("Undo", "Done");
  assert.ok(await table.has("Edit New monster"));

  await table.pressAll("Back", "Campaign", "New company", "Add a player", "The Lily Band");
  await table.pressAll("Add a player", "The Iron Wolves", "More for The Iron Wolves", "Remove this player");
  assert.equal((await table.shared()).players.length, 1);
  await table.press("Undo");
  assert.equal((await table.shared()).players.length, 2);
  await table.close();
});

test("an import applies settings, and does not count them", async () => {
  const table = await site.visit();
  await table.press("Settings");
  await table.press("Speed: Fast", "radio");
  await table.pressAll("Close", "Play now", "Menu", "Home", "Library");
  const { path } = await table.download("Export everything");
  assert.throws(() => cli("open", path), /whole library/);

  const clean = await site.visit();
  await clean.press("Library");
  await clean.upload("Import a file", path);
  assert.match(await clean.text(), /Imported 1 item\./);
  await clean.pressAll("Home", "Settings");
  assert.ok(await clean.isOn("Speed: Fast"));
  await Promise.all([table.close(), clean.close()]);
});

test("typing in one soldier's name and then in another's is two steps to undo", async () => {
  const table = await site.visit();
  await table.pressAll("Rosters", "The Lily Band");
  await table.type("Soldier's name", "Ann");
  await table.press("Edith");
  await table.type("Soldier's name", "Wat");
  await table.press("Undo");

  const names = (await table.shared()).soldiers.map(({ name }) => name);
  assert.ok(names.includes("Ann") && names.includes("Edith"), String(names));
  await table.close();
});

test("undoing a purchase of rations leaves them to be bought on setting out", async () => {
  const table = await site.visit();
  await table.pressAll("Campaign", "New company", "Add a player", "The Lily Band");
  await table.press("Contracts", "radio");
  await table.pressAll("Fill the packs", "Undo", /^Set out/);

  assert.ok((await table.shared()).rations > 0);
  await table.close();
});

test("a seat's squad that is edited twice in the scenario editor is saved once", async () => {
  const table = await site.visit();
  await table.pressAll("Scenario editor", "New scenario");
  await table.press("Forces", "radio");
  for (const name of ["Ann", "Wat"]) {
    await table.press("Player 1: edit the squad");
    await table.type("Soldier's name", name);
    await table.goBack();
  }

  assert.equal(Object.keys(await table.stored()).filter((key) => key.startsWith("mettle:roster-")).length, 1);
  await table.close();
});
