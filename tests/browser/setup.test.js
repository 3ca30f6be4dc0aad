// Set-up keeps what was chosen.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { cli } from "../support/programs.js";
import { openSite } from "./table.js";

const site = await openSite();
after(() => site.close());

async function started(table) {
  await table.press("Start the battle");
  return (await table.shared()).setup;
}

test("a squad mustered from set-up comes back to its seat, and nothing else has changed", async () => {
  const table = await site.visit();
  await table.press("Brigandine");
  for (const choice of ["Co-operative", "Tape", "2 players"]) await table.press(choice, "radio");
  await table.pressAll("Referee: choose the monsters", "Add Troll", "Done", "Table options", "Raise budget in points");
  await table.press("Surprised: The monsters", "radio");
  await table.pressAll("Close", "Player 2: choose another squad", "Muster a new squad", "Fill the ranks for me");
  await table.type("Squad's name", "The Latecomers");
  await table.press("Take the field");

  for (const choice of ["3 players", "Opposed", "Co-operative"]) await table.press(choice, "radio");
  await table.press("Dragon’s Barrow", "radio");
  const setup = await started(table);
  assert.deepEqual([setup.board, setup.players.length, setup.terms.budget, setup.surprised], ["tape", 4, 13, 1]);
  assert.equal(setup.rosters[1].name, "The Latecomers");
  assert.equal(setup.rosters[3].soldiers.at(-1).class, "troll");
  assert.equal(setup.goals.quarry, undefined);
  await table.close();
});

test("a squad mustered for Warband is judged for Warband, and returns there", async () => {
  const table = await site.visit();
  await table.pressAll("Warband", "Blue: choose another squad", "Muster a new squad", "Peasant Levy", "Take the field");
  assert.match(await table.alert(), /fewer pieces|captains/);

  await table.pressAll("Fill the ranks for me", "Take the field");
  assert.equal((await started(table)).game, "warband");
  await table.close();
});

test("a builder refuses what set-up would, and set-up leads back to it", async () => {
  const table = await site.visit();
  await table.pressAll("Bravado!", "Player 2: edit the army");
  const { commanders } = await table.shared();
  for (const name of commanders.slice(1)) await table.press(`Dismiss ${name}`);
  await table.press("Take the field");
  assert.match(await table.alert(), /at least two commanders/);

  await table.pressAll("Back", "Start the battle");
  assert.match(await table.alert(), /at least two commanders/);
  await table.pressAll("Player 2: edit the army", "Add Commander", "Take the field");
  assert.equal((await started(table)).rosters[1].commanders.length, 2);
  await table.close();
});

test("an army keeps its seat and its own figures through changes of scenario, era, enemy and a type's name", async () => {
  const table = await site.visit();
  await table.pressAll("Bravado!", "Player 1: edit the army");
  await table.type("Army's name", "The Swift");
  await table.pressAll("Copy and edit the era", "Raise move", "Close");
  const army = await table.shared();
  await table.pressAll("Take the field", "Edit the era");
  await table.type("Unit type's name", "Runners");
  await table.press("Close");

  await table.press("Dash", "checkbox");
  await table.press("Two Abbeys", "radio");
  await table.pressAll("Medieval", "My era", "Player 2: choose another army", "The Swift");
  const setup = await started(table);
  assert.deepEqual(
    setup.rosters.map((roster) => roster.name),
    ["The Swift", "The Swift II"],
  );
  assert.equal(setup.rosters[0].units.length, army.units.length);
  assert.deepEqual(setup.rosters[0].era.types[0], { ...army.era.types[0], name: "Runners" });
  assert.equal(setup.dash, undefined);
  await table.close();
});

test("a monster edited from the picker fights with its new figures, and keeps the digits of its name", async () => {
  const table = await site.visit();
  await table.press("Brigandine");
  await table.press("Co-operative", "radio");
  await table.pressAll("Referee: choose the monsters", "Bestiary", "New monster");
  await table.type("Monster's name", "T-1000");
  await table.pressAll("Done", "Back", "Add T-1000", "Bestiary", "Edit T-1000", "Raise #attk", "Done", "Share T-1000");
  const link = await table.find("Link", "textbox").inputValue();
  await table.pressAll("Close", "Back", "Done");

  const setup = await started(table);
  assert.match(setup.rosters.at(-1).soldiers.at(-1).name, /^T-1000 \d+$/);
  assert.deepEqual(setup.classes.find((kind) => kind.name === "T-1000").ranks, JSON.parse(cli("open", link)).ranks);
  await table.close();
});

test("the editor and Quick battle get back the squad that they sent for", async () => {
  const table = await site.visit();
  await table.press("Quick battle");
  await table.press("Hard", "radio");
  await table.pressAll("Choose another squad", "Muster a new squad", "Fill the ranks for me");
  await table.type("Squad's name", "The Quick");
  await table.press("Take the field");
  assert.ok(await table.isOn("Hard"));
  assert.equal(await table.find("Choose another squad").getAttribute("aria-description"), "The Quick");

  await table.pressAll("Home", "Scenario editor", "New scenario");
  await table.press("Forces", "radio");
  await table.pressAll("Player 2: choose another squad", "Muster a new squad", "Fill the ranks for me");
  await table.type("Squad's name", "The Written");
  await table.pressAll("Take the field", "Test it", "Menu", "Leave");
  assert.equal((await table.shared()).rosters[1].name, "The Written");
  await table.press("Undo");
  assert.notEqual((await table.shared()).rosters[1].name, "The Written");
  await table.close();
});

test("a squad's wider budget leaves the table with it, and its builder opens on the table's", async () => {
  const table = await site.visit();
  await table.pressAll("Brigandine", "Blue: edit the squad", "Table options", "Raise budget in points", "Close");
  await table.press("Take the field");
  assert.match(await table.text(), /13 points · skirmish/);

  await table.press("Red: edit the squad");
  assert.equal((await table.shared()).terms.budget, 13);
  await table.pressAll("Back", "Blue: choose another squad", "The Iron Wolves");
  assert.match(await table.text(), /12 points · skirmish/);
  await table.close();
});

test("a squad in two seats is edited where the last edit left it", async () => {
  const table = await site.visit();
  await table.pressAll("Brigandine", "Blue: choose another squad", "Muster a new squad", "Fill the ranks for me");
  await table.type("Squad's name", "The Twins");
  await table.pressAll("Take the field", "Red: choose another squad", "The Twins", "Blue: edit the squad");
  await table.type("Squad's name", "The Elder Twins");

  await table.pressAll("Take the field", "Red: edit the squad");
  assert.equal((await table.shared()).name, "The Elder Twins");
  await table.close();
});

test("the editor brings back a player who was taken out, and the forces of a game that was left", async () => {
  const table = await site.visit();
  await table.pressAll("Scenario editor", "New scenario");
  await table.press("Forces", "radio");
  await table.pressAll("Raise Blue players", "Player 2: choose another squad", "Muster a new squad");
  await table.pressAll("Fill the ranks for me", "Take the field");
  const { rosters } = await table.shared();

  await table.pressAll("Lower Blue players", "Raise Blue players");
  assert.deepEqual((await table.shared()).rosters, rosters);
  for (const game of ["Bravado!", "Monsters", "Brigandine"]) await table.press(`Game: ${game}`, "radio");
  assert.deepEqual((await table.shared()).rosters, rosters);
  await table.close();
});
