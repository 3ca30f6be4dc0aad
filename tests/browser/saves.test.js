import assert from "node:assert/strict";
import { after, test } from "node:test";
import { statusOf } from "../support/programs.js";
import { playStep } from "./brigandine.js";
import { openSite, Table } from "./table.js";

const site = await openSite();
after(() => site.close());

async function quickFight(settings) {
  const table = await site.visit(settings);
  assert.equal(await table.has("Continue"), false);
  await table.press("Play now");
  return table;
}

test("a damaged link gets a plain message and harms nothing", async () => {
  const table = await quickFight();
  const link = await table.link();
  const before = await table.stored();
  await table.follow(link.slice(0, -20));
  assert.match(await table.alert(), /the link is incomplete/);
  await table.follow(link.slice(0, 200) + link.slice(200).toLowerCase());
  assert.match(await table.alert(), /the link is damaged/);
  assert.deepEqual(await table.stored(), before);
  assert.equal(await table.link(), link);
  await table.close();
});

test("a link opens as a new battle, once, and the copy button fills the clipboard", async () => {
  const table = await quickFight();
  await table.press("Share");
  await table.press("Copy the link");
  await table.page.getByText("Copied.").waitFor({ state: "attached" });
  const link = await table.page.evaluate(() => navigator.clipboard.readText());
  await table.press("Close");
  await playStep(table);
  const before = await table.stored();
  await table.follow(link);
  assert.equal(await table.link(), link);
  await table.reload();
  const now = await table.stored();
  assert.equal(Object.keys(now).length, 2);
  assert.deepEqual({ ...now, ...before }, now);

  await table.press("Open a link");
  await table.page.keyboard.insertText(`Look: ${link.slice(0, 90)}\n> ${link.slice(90)}!`);
  await table.page.keyboard.press("Enter");
  await table.settle();
  assert.equal(await table.link(), link);
  await table.close();
});

test("when storage is full the screen says not saved, and the old save survives", async () => {
  const table = await quickFight();
  const link = await table.link();
  await table.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playStep(table);
  assert.match(await table.alert(), /Not saved/);

  const { path } = await table.download("Download");
  assert.deepEqual(statusOf(path), statusOf(await table.link()));
  await table.reload();
  await table.press("Continue");
  assert.equal(await table.link(), link);
  await table.close();
});

test("with storage switched off a battle can still be played", async () => {
  const prepare = () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("off", "SecurityError");
      },
    });
  const table = await quickFight({ prepare });
  assert.match(await table.alert(), /Not saved/);
  const before = await table.link();
  await playStep(table);
  assert.notEqual(await table.link(), before);
  await table.close();
});

test("two tabs on one battle keep both versions", async () => {
  const first = await quickFight();
  const second = await Table.open(first.page.context(), site.address);
  await second.press("Continue");
  const [saved] = Object.values(await second.stored());
  await playStep(first);
  await second.page.waitForFunction((old) => !Object.values(localStorage).includes(old), saved, { polling: 20 });
  await second.press("Done moving");
  assert.match(await second.alert(), /Both are kept/);
  await second.reload();
  await second.press("Library");
  assert.equal(await second.page.getByRole("button", { name: "Alder Ford", exact: true }).count(), 2);
  await first.close();
});

for (const { kind, shelf, start, reopen, field } of [
  {
    kind: "monster",
    shelf: (table) => table.press("Bestiary"),
    start: ["New monster", "Raise #attk"],
    reopen: ["Edit New monster"],
    field: "Monster's name",
  },
  {
    kind: "era",
    shelf: async (table) => {
      await table.press("Rosters");
      await table.press("Armies", "radio");
      await table.press("New army");
    },
    start: ["Copy and edit the era", "Raise move"],
    reopen: ["My era", "Edit the era"],
    field: "Era's name",
  },
]) {
  test(`two tabs that edit one ${kind} keep both versions`, async () => {
    const first = await site.visit();
    await shelf(first);
    await first.pressAll(...start);
    const second = await Table.open(first.page.context(), site.address);
    await shelf(second);
    await second.pressAll(...reopen);
    await second.page.evaluate(() => addEventListener("storage", () => (globalThis.told = true)));
    await first.find(field, "textbox").fill("First");
    await first.settle();
    await second.page.waitForFunction(() => globalThis.told, null, { polling: 20 });
    await second.settle();
    await second.find(field, "textbox").fill("Second");
    await second.settle();
    assert.match(await second.alert(), /Both are kept/);
    await second.reload();
    await shelf(second);
    assert.match(await second.text(), /^First$/m);
    assert.match(await second.text(), /^Second$/m);
    await first.close();
  });
}
