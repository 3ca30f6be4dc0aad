import assert from "node:assert/strict";

import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { cli, scratchFile } from "../support/programs.js";
import { goOn } from "./company.js";
import { printed } from "./paper.js";
import { openSite, phone, playToResult, Table } from "./table.js";

const site = await openSite();
after(() => site.close());

const companyOf = async (table) =>
  JSON.parse(
    cli(
      "open",
      Object.entries(await table.stored())
        .find(([key]) => key.startsWith("mettle:campaign-"))[1]
        .split(" ")[1],
    ),
  );
const named = (company, name) => company.members.find((member) => member.name === name);

async function recruit(table, player, kind, name) {
  await table.pressAt(await table.placeOf(new RegExp(`^Recruit for ${player}`)));
  await table.press("Roll a recruit");
  await table.press(kind, "radio");
  await table.type("Soldier's name", name);
  if (kind === "Peasant Levy") await table.press("Raise men");
  await table.press("Enlist");
}

async function marchToBattle(table) {
  await table.press("Set out");
  while (!(await table.has("Fight"))) await goOn(table);
  await table.shows(/The company: .*% ± \d+ to win/);
}

test("a company recruits, fights, loses a soldier, drops another, returns, promotes and swaps between players", async () => {
  const table = await site.visit();
  await table.pressAll("Campaign", "New company", /^More for/);
  await table.type("Squad's name", "Ours");
  await table.press("Close");
  await recruit(table, "Ours", "Infantryman", "Zed");
  await recruit(table, "Ours", "Scout", "Yan");
  await recruit(table, "Ours", "Scout", "Xan");
  await recruit(table, "Ours", "Peasant Levy", "The Hands");
  const rolled = named(await companyOf(table), "Zed");
  assert.equal(rolled.ATK.origin ?? "rolled", "rolled");
  await table.pressAll("Add a player", "The Lily Band", "Menu", "Table options");
  await table.press("Referee mode", "checkbox");
  await table.press("Lasting wounds", "checkbox");
  await table.press("Close");

  await marchToBattle(table);
  await table.pressAll("Fight", "Ready", "Ready");
  await table.pressAll("Referee", "Fit the map", "Yan on the map", "Remove", "Play on");
  await table.reload();
  await table.pressAll("Continue", "Back to the battle");
  await playToResult(table, () => table.pressAll("Menu", "Finish this phase for me"));
  // The page is closed with the battle over, and its result not yet taken in.
  await table.reload();
  await table.press("Continue");
  assert.match(await table.text(), /^Fallen\nYan$/m);
  await table.reload();
  await table.press("Continue");
  while (!(await table.has(/^March /))) await goOn(table);
  let company = await companyOf(table);
  assert.deepEqual([company.battles, named(company, "Yan").duty, named(company, "Zed").battles], [1, "fallen", 1]);
  assert.deepEqual(named(company, "Zed").ATK, rolled.ATK);

  const dropped = company.members.find((member) => member.duty === "fielded" && member.class === "scout").name;
  await table.pressAll(dropped, "Drop from the squad", "Close");
  assert.equal(named(await companyOf(table), dropped).duty, "dropped");
  await table.pressAll(...((await table.has("March home")) ? ["March home"] : ["Turn for home", "Yes, turn for home"]));
  const backup = await table.download("Save a backup");
  assert.equal(named(JSON.parse(readFileSync(backup.path, "utf8")), dropped).duty, "stabled");
  await table.press("Carry on");
  await table.press("Honours", "radio");
  assert.ok(await table.has("Yan"));
  await table.press("Squads", "radio");

  await recruit(table, "Ours", "Peasant Levy", "The Lads");
  await table.pressAll(
    "Menu",
    "Record a battle fought elsewhere",
    "Raise The Lads foes felled",
    "Enter it",
    "Carry on",
  );
  assert.equal(named(await companyOf(table), "The Lads").experience, 3);
  await table.press("The Lads");
  await table.press("Correct as referee", "checkbox");
  for (let experience = 3; experience < 44; ++experience) await table.press("Raise experience");
  await table.press("Promote to Infantryman");
  await table.type("Soldier's name", "Wat");
  company = await companyOf(table);
  assert.deepEqual(
    [named(company, "Wat").class, named(company, "Wat").risen, named(company, "The Lads").experience],
    ["infantryman", true, 26],
  );
  const other = company.members.find(
    (member) => member.player === 1 && member.duty === "fielded" && member.class !== "infantryman",
  ).name;
  await table.pressAll("Swap with…", `Swap with ${other}`);
  company = await companyOf(table);
  assert.deepEqual([named(company, "Wat").player, named(company, other).player], [1, undefined]);
  await table.close();
});

test("a squad goes home by link and is merged on approval, and a newer link updates a copy after asking", async () => {
  const referee = await site.visit();
  await referee.pressAll("Campaign", "New company", "Add a player", "The Lily Band");
  const friend = await site.visit({ link: await referee.link(), seed: 2 });
  await referee.pressAll("More for The Lily Band", "Take the squad home");
  const home = await site.visit({ link: await referee.find("Link", "textbox").inputValue(), seed: 3 });
  await home.type("Soldier's name", "Big <Hugh>");
  await referee.follow(await home.link());
  assert.match(await referee.text(), /is renamed Big <Hugh>/);
  assert.equal(named(await companyOf(referee), "Big <Hugh>"), undefined);
  await referee.press("Approve");

  await friend.follow(await referee.link());
  assert.equal(named(await companyOf(friend), "Big <Hugh>"), undefined);
  await friend.press("Update my copy");
  assert.ok(named(await companyOf(friend), "Big <Hugh>"));
  for (const table of [referee, friend, home]) await table.close();
});

test("on a phone a battle is left to the computer, and the company fights a scenario as a tracker", async () => {
  const table = await site.visit({ ...phone, deviceScaleFactor: 1 });
  await table.pressAll(
    "Campaign",
    "New company",
    "Add a player",
    "The Lily Band",
    "Menu",
    "Fight a scenario, or any monsters",
  );
  await table.press("Tracker only", "checkbox");
  await table.pressAll("Start the battle", "Menu", "Concede", "Yes, concede", "Back to the company", "Carry on");
  assert.equal((await companyOf(table)).battles, 1);
  await marchToBattle(table);
  await table.press("Leave it to the computer");
  await table.shows(/^((Victory|Defeat|A draw) at|Withdrawal from) /);
  assert.equal((await companyOf(table)).battles, 2);
  await table.close();
});

test("an expedition is made from contract to pay, with its events, spoils and chronicle, and the pay is spent", async () => {
  const table = await site.visit({ seed: 3 });
  await table.pressAll("Campaign", "New company", "Recruit", "Roll a recruit");
  const { volunteer } = (await companyOf(table)).players[0];
  await table.reload();
  await table.pressAll("Continue", "Recruit");
  assert.equal(await table.find("Soldier's name", "textbox").inputValue(), volunteer.name);
  await table.press("Fill the ranks for me");
  await table.press(`Record of ${volunteer.name}`);
  await table.type("Soldier's name", "<b>Kay");
  await table.pressAll("Close", "Set out");

  // An event waits through a reload and through being put aside, and a double press decides it once.
  const decides = /^(Roll for|Roll 2d6|So be it)/;
  while (!(await table.has(decides))) await goOn(table);
  const { event } = (await companyOf(table)).expedition;
  await table.reload();
  await table.pressAll("Continue", "Look at the squad", "Decide");
  assert.deepEqual((await companyOf(table)).expedition.event, event);
  await table.pressTwice(decides);
  assert.ok(await table.has("Carry on"));

  // So do the spoils, and a pick can be taken back.
  while (!(await table.has(/^Take the/))) await goOn(table);
  const before = await companyOf(table);
  await table.pressAll("Close", "Pick from the spoils");
  await table.press("Purse", "radio");
  await table.press("Take the purse");
  assert.equal((await companyOf(table)).coin, before.coin + before.expedition.spoils.at(-1).coin);
  await table.pressAll("Undo", "Pick from the spoils");
  assert.equal((await companyOf(table)).coin, before.coin);

  while (!(await table.has("Set out")) || (await table.has("Carry on"))) await goOn(table);
  const home = await companyOf(table);
  await table.pressAll("Chapel", "Print the chronicle");
  const paper = (await printed(table, "A4")).join("").replace(/\s+/g, " ");
  for (const page of home.chronicle) assert.ok(paper.includes(page.place) && paper.includes(page.tale.slice(-20)));

  await table.pressAll("Close", "Market");
  const ware = await table.page.getByRole("radio", { name: /./ }).nth(4).textContent();
  await table.press(ware, "radio");
  await table.pressTwice("Buy it for the armoury");
  const shopped = await companyOf(table);
  assert.equal(shopped.bought.length, 1);
  await table.press(new RegExp(`^Sell the ${ware}$`, "i"));
  assert.equal((await companyOf(table)).coin, shopped.coin + Math.floor((home.coin - shopped.coin) / 2));
  await table.close();
});

test("cards, lists and references print whole on A4 and Letter, and a roster is copied as text", async () => {
  const file = scratchFile("company.json");
  cli("campaign", "--players", "4", "--expeditions", "1", "--save", file);
  const table = await site.visit();
  await table.press("Open a link");
  await table.upload("Open a file instead", file);
  await table.press("Carry on");
  const living = (await companyOf(table)).members.filter((member) => member.duty !== "fallen");
  await table.press("Squads", "radio");
  await table.press(living[0].name);
  await table.type("Soldier's name", "<b>Kay & Co");
  await table.pressAll("Close", "Share", "Print", "Copy as text");
  await table.shows("Copied.");
  assert.match(
    await table.page.evaluate(() => navigator.clipboard.readText()),
    /^- <b>Kay & Co \(.*attk \d\w\w; def .*IQ d\d/m,
  );
  for (const format of ["A4", "Letter"]) {
    const sheets = await printed(table, format);
    const count = (text, pattern) => text.match(pattern)?.length ?? 0;
    assert.ok(sheets.length > 1);
    // Each card has one line that ends its class and one of hits.
    for (const sheet of sheets) assert.equal(count(sheet, / · \d+ pt/g), count(sheet, /^Hits\b(?! harder)/gm));
    assert.equal(
      count(
        sheets.join(""),
        /^attk def #firing morale ½mv ATK AIM DEF IQ\n\d+\w\w \d+\w\w(\/\d)? \d \d \d+( d\d){4}$/gm,
      ),
      living.length,
    );
    assert.equal(count(sheets.join(""), /<b>Kay/g), 2);
  }
  await table.pressAll("Close", "Campaigns", "Home", "Rulebook");
  for (const game of ["Brigandine", "Bravado!", "Warband"]) {
    await table.press(`Print ${game} on one page`);
    for (const format of ["A4", "Letter"]) {
      const sheets = await printed(table, format);
      assert.equal(sheets.length, 1);
      assert.ok(sheets[0].startsWith(`${game} at a glance`));
      for (const part of [/Options in force/, /Italics are Mettle's rulings/, /unofficial/])
        assert.match(sheets[0], part);
      assert.equal(/Stinkhouse/.test(sheets[0]) && /wraith/.test(sheets[0]), game !== "Bravado!");
    }
  }

  await table.goBack();
  await table.pressAll("Bestiary", "Print the bestiary");
  assert.match((await printed(table, "A4")).join(""), /Ogre 3 4 6HF 4HF\/2 d10 d6 d4 d4 sling[^]*unofficial/);
  await table.pressAll("Back", "Brigandine", /^Table options/);
  for (const option of ["Man-to-man melee", "Table by weapon"]) await table.press(option, "checkbox");
  await table.pressAll("Close", "Start the battle", "Menu", "Print these rules on one page");
  const [sheet, ...more] = await printed(table, "Letter");
  assert.deepEqual(more, []);
  assert.match(sheet, /× ?with the table by weapon[^]*pike 15 H/);
  await table.close();
});

test("a company that is open in two tabs stays one company", async () => {
  const first = await site.visit();
  await first.pressAll("Campaign", "New company", "Add a player", "The Lily Band");
  const second = await Table.open(first.page.context(), site.address);
  await second.press("Continue");
  await second.press("Squads", "radio");
  await second.pressAll("Add a player", "The Iron Wolves");

  await first.page.bringToFront();
  await first.shows("The company was changed in another window");
  await first.press(/^Set out/);
  const { players, expedition } = await companyOf(first);
  assert.ok(players.length === 2 && expedition);
  assert.equal(Object.keys(await first.stored()).filter((key) => key.startsWith("mettle:campaign-")).length, 1);
  await first.close();
});
