import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli } from "../support/programs.js";
import { playUntil } from "./bravado.js";
import { printed } from "./paper.js";
import { battleLink, openSite, result } from "./table.js";

const site = await openSite();
after(() => site.close());

const viewport = { width: 1280, height: 800 };

const suggestion = async (table) => Number((await table.text()).match(/Suggested price: (\d+)/)[1]);

test("an era is made with a new type and a trait, and a battle in it is fought to a result", async () => {
  const table = await site.visit({ viewport });
  await table.press("Rosters");
  await table.press("Armies", "radio");
  await table.pressAll("New army", "Ancients", "Copy and edit the era", "Add a type");
  await table.type("Unit type's name", "Camels");
  await table.press("Horse", "radio");
  assert.equal(await table.has("Figures: Tank", "radio"), false);
  await table.press("Figures: Horse", "radio");

  const plain = await suggestion(table);
  await table.press("Fearsome");
  await table.shows(/Fearsome: Its enemy in melee tests at −1/);
  const fearsome = await suggestion(table);
  assert.ok(fearsome > plain);
  await table.press("Close");

  for (let i = 0; i < 4; ++i) await table.press("Add Camels");
  await table.shows(new RegExp(`^${120 + 4 * fearsome} points$`, "m"));
  await table.pressAll("Take the field");
  await table.press("The Toll Gate", "radio");
  await table.press("Start the battle");

  await playUntil(table);
  assert.ok(await table.has(result, "dialog"));
  await table.page.keyboard.press("Escape");
  await table.settle();
  const battle = JSON.parse(cli("open", await table.link()));
  const camels = battle.setup.rosters[0].era.types.at(-1);
  assert.deepEqual([camels.name, camels.traits, camels.points], ["Camels", ["fearsome"], fearsome]);
  await table.close();
});

test("a gun is limbered by its move, and its odds name its trait", async () => {
  const army = (name, type) => ({
    name,
    era: { name: "Second World War" },
    commanders: [`${name} One`, `${name} Two`],
    units: [{ name: `${name} unit`, type }],
  });
  const link = battleLink(site, {
    version: 2,
    game: "bravado",
    map: Array(7).fill("............"),
    zones: [1, 8].map((column) => ({ column, row: 2, columns: 2, rows: 3 })),
    rosters: [army("Blue", "Anti-tank guns"), army("Red", "Heavy tanks")],
    players: [{ side: 0 }, { side: 1, controller: "passive" }],
  });
  const table = await site.visit({ link, viewport });
  const activate = async () => {
    await table.press("Bid 6", "radio");
    await table.pressAll("Seal a bid of 6", /^Activate/);
  };

  await table.press("Ready");
  await activate();
  await table.shows(/anti.armour −1/);
  const gun = await table.piece("Blue unit");
  await table.drag(gun, { x: gun.x, y: gun.y - gun.width * 1.1 });
  await table.drop();
  assert.match((await table.piece("Blue unit")).about, /limbered/);
  await table.close();
});

test("a battle from history is printed on one page, with its own era's types and traits", async () => {
  for (const [battle, expected] of [
    ["Cynoscephalae", /Elephants[^]*Unwieldy:/],
    ["Arracourt", /Half-tracks[^]*Transport:/],
  ]) {
    const table = await site.visit({ viewport });
    await table.press("Bravado!");
    await table.press("From history", "radio");
    await table.press(battle, "radio");
    await table.pressAll("Start the battle", "Menu", "Print these rules on one page");

    const sheets = await printed(table, "Letter");
    assert.equal(sheets.length, 1);
    assert.match(sheets[0], expected);
    assert.doesNotMatch(sheets[0], /Dragoons/);
    await table.close();
  }
});

test("Quick battle keeps the era that was picked, and gives it two armies and a flag", async () => {
  const table = await site.visit({ viewport });
  await table.press("Quick battle");
  await table.press("Bravado!", "radio");
  await table.press("American Civil War");
  await table.press("Warband", "radio");
  await table.press("Bravado!", "radio");
  await table.press("Start the battle");
  const { setup } = JSON.parse(cli("open", await table.link()));
  assert.deepEqual(
    setup.rosters.map(({ era }) => era.name),
    Array(2).fill("American Civil War"),
  );
  assert.ok(setup.goals.objectives.length > 0);
  await table.close();
});
