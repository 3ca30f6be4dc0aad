// Things that go back and forth between friends.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";

import { cli, scratchFile } from "../support/programs.js";
import { openSite } from "./table.js";

const site = await openSite();
after(() => site.close());

const rows = (table, name) => table.page.getByRole("button", { name, exact: true }).count();

async function takeLink(table) {
  const link = await table.find("Link", "textbox").inputValue();
  await table.press("Close");
  return link;
}

function edited(link, change) {
  const document = JSON.parse(cli("open", link));
  change(document);
  writeFileSync(scratchFile("edited.json"), JSON.stringify(document));
  return cli("link", scratchFile("edited.json"), "--base", site.address);
}

async function company() {
  const host = await site.visit({ seed: 5 });
  await host.pressAll("Campaign", "New company", "Add a player", "The Lily Band");
  return host;
}

test("a squad at home says whose it is, and its men go back to the company once", async () => {
  const host = await company();
  const { name } = await host.shared();
  await host.pressAll("More for The Lily Band", "Take the squad home");
  const friend = await site.visit({ seed: 6, link: await takeLink(host) });
  assert.ok((await friend.text()).includes(`This squad belongs to ${name}.`));

  await friend.pressAll("The Reapers", "Lower men", "Send it back");
  const link = await takeLink(friend);
  await host.follow(link);
  assert.match(await host.text(), /The Reapers dismisses 1 man, and is 1 strong/);
  await host.press("Approve");
  await host.follow(link);
  assert.match(await host.text(), /is as the company has it/);
  await Promise.all([host.close(), friend.close()]);
});

test("a friend who has changed his copy of a company can still take the host's, and his own goes to the bin", async () => {
  const host = await company();
  const friend = await site.visit({ seed: 6, link: await host.link() });
  await friend.press("Record of Hugh");
  await friend.type("Soldier's name", "Hugh of the very long name");
  await friend.press("Close");

  await host.press("Set out");
  await friend.follow(await host.link());
  assert.ok(await friend.has("Two different copies", "dialog"));
  await friend.press("Replace mine with it");
  assert.deepEqual(await friend.shared(), await host.shared());
  assert.deepEqual(
    Object.keys(await friend.stored())
      .map((key) => key.split("-")[0])
      .sort(),
    ["mettle:bin", "mettle:campaign"],
  );
  await Promise.all([host.close(), friend.close()]);
});

test("a scenario that is shared again updates its copy, and an older link does not undo that", async () => {
  const author = await site.visit({ seed: 5 });
  await author.pressAll("Scenario editor", "New scenario", "Raise columns");
  const first = await author.link();
  await author.press("Story", "radio");
  await author.find("Briefing", "textbox").fill("Hold the field.\n\nThen go home.");
  await author.settle();

  const reader = await site.visit({ seed: 6, link: first });
  await reader.follow(await author.link());
  await reader.press("Update my copy");
  await reader.press("Story", "radio");
  assert.equal(await reader.find("Briefing", "textbox").inputValue(), "Hold the field.\n\nThen go home.");
  await reader.follow(first);
  assert.ok(await reader.has("An older copy", "dialog"));
  await reader.pressAll("Keep both", "Scenarios");
  assert.deepEqual([await rows(reader, "A new field"), await rows(reader, "A new field 2")], [1, 1]);

  await reader.follow(
    edited(first, (scenario) => Object.assign(scenario, { id: "other", goals: { limit: 12, quarry: "Drogoo" } })),
  );
  assert.match(await reader.alert(), /cannot be played yet.*No piece is called Drogoo/);
  assert.ok(await reader.has("Test it"));
  await Promise.all([author.close(), reader.close()]);
});

test("two versions of a monster that share an id each fight with their own figures", async () => {
  const maker = await site.visit({ seed: 5 });
  await maker.pressAll("Bestiary", "New monster", "Raise #attk", "Done", "Share New monster");
  const link = await takeLink(maker);
  const twin = edited(link, (monster) => Object.assign(monster, { name: "Twin", "half-move": 9 }));
  await maker.page.evaluate((payload) => localStorage.setItem("mettle:monster-1", `1 ${payload}`), twin.split("#")[1]);

  await maker.reload();
  await maker.press("Brigandine");
  await maker.press("Co-operative", "radio");
  await maker.pressAll("Referee: choose the monsters", "Add New monster", "Add Twin", "Done", "Start the battle");
  const { rosters, classes } = (await maker.shared()).setup;
  const kinds = rosters
    .at(-1)
    .soldiers.slice(-2)
    .map((soldier) => classes.find((kind) => kind.id === soldier.class));
  assert.deepEqual(
    kinds.map((kind) => [kind.name, kind["half-move"] === 9]),
    [
      ["New monster", false],
      ["Twin", true],
    ],
  );
  await maker.close();
});

test("an invitation survives a reload, and an onlooker's link does not take over Continue", async () => {
  const host = await site.visit({ seed: 5 });
  await host.press("Brigandine");
  await host.press("Red: By link", "radio");
  await host.pressAll("Start the battle", "Ready");
  const guest = await site.visit({ seed: 6, link: await takeLink(host) });

  await guest.reload();
  await guest.pressAll(
    "Continue",
    "Bring my own roster",
    "Muster a new squad",
    "Fill the ranks for me",
    "Take the field",
  );
  await guest.press("Join the battle");
  assert.deepEqual(
    Object.keys(await guest.stored())
      .map((key) => key.split("-")[0])
      .sort(),
    ["mettle:battle", "mettle:roster"],
  );

  const onlooker = await site.visit({ seed: 7 });
  await onlooker.pressAll("Lessons", "Learn Brigandine");
  await onlooker.follow(await guest.link());
  await onlooker.pressAll("Menu", "Home");
  assert.doesNotMatch(await onlooker.find("Continue").getAttribute("aria-description"), /Alder Ford/);
  await Promise.all([host.close(), guest.close(), onlooker.close()]);
});

test("a shortened link claims no first blood", async () => {
  const file = scratchFile("long.json");
  cli("simulate", "four-banners", "--board", "tape", "--seed", "3", "--save", file);
  const link = cli("link", file, "--base", site.address);
  assert.equal(JSON.parse(cli("open", link)).abridged, true);

  const table = await site.visit({ link });
  assert.match(await table.text(), /This copy's history begins during turn \d/);
  assert.doesNotMatch(await table.text(), /first blood|Nobody did more/);
  await table.press("Replay");
  assert.equal(await table.has("Branch from deployment"), false);
  await table.close();
});
