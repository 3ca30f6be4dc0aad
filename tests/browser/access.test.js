// The lessons, played to their ends by touch alone and by keyboard alone; and what every player needs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { built, statusOf } from "../support/programs.js";
import { openSite, phone, playToResult } from "./table.js";

const site = await openSite();
after(() => site.close());

const lessonOf = async (table) => (await table.text()).match(/^Lesson: ([^.]+)\./m)?.[1];

async function type(table, ...keys) {
  for (const key of keys) {
    await table.page.keyboard.press(key);
    await table.settle();
  }
}

async function tabTo(table, name) {
  for (let tabs = 0; (await table.page.evaluate(() => document.activeElement.textContent)) !== name; ++tabs) {
    assert.ok(tabs < 60, `Tab never reaches ${name}`);
    await table.page.keyboard.press("Tab");
  }
  await type(table, "Enter");
}

test("Brigandine's lesson is finished by keyboard alone", async () => {
  const table = await site.visit();
  await tabTo(table, "Learn to play");
  await type(table, "Enter", "?");
  assert.ok(await table.has("Keys", "dialog"));
  await type(table, "Escape");
  assert.equal(await lessonOf(table), "Move");
  const before = await table.selected();
  await type(table, "ArrowRight", "ArrowRight", "ArrowRight");
  assert.match(await table.text(), /^Path: 3″ of 5″/m);
  await type(table, "Enter");
  assert.ok((await table.piece(before.name)).x > before.x);
  const lessons = new Set();
  await playToResult(table, async () => {
    lessons.add(await lessonOf(table));
    if (await table.has("Targets")) await type(table, "t", "Escape");
    if (await table.has("Charge")) await tabTo(table, "Charge");
    else if (await table.has("Advance all")) return type(table, "a");
    await type(table, "Enter");
  });
  assert.ok(lessons.has("Shoot") && lessons.size >= 3, [...lessons].join());
  assert.match(await table.text(), /drew first blood/);
  await type(table, "Enter");
  assert.match(await table.text(), /Alder Ford/);
  await table.close();
});

test("Bravado!'s lesson is finished by touch alone on a phone", async () => {
  const table = await site.visit({ ...phone, deviceScaleFactor: 1 });
  await table.pressAll("Learn to play", "Learn Bravado!");
  const lessons = new Set();
  await playToResult(table, async () => {
    lessons.add(await lessonOf(table));
    if (await table.has(/^(Fire at|Charge (?!instead))/)) return table.press(/^(Fire at|Charge (?!instead))/);
    for (const order of ["Advance all", "All attack"]) if (await table.has(order)) return table.press(order);
    await table.press(/^(Seal a bid|Activate .|Restore .|Yield|Stay, |Let it stand|End orders)/);
  });
  for (const lesson of ["Bid", "Pick a commander", "The commander moves"]) assert.ok(lessons.has(lesson), lesson);
  assert.ok(await table.has("Set up a real battle"));
  await table.close();
});

test("on a phone, enemies out of view have markers, a squad advances in one tap, and lessons can be skipped", async () => {
  const table = await site.visit({ ...phone, deviceScaleFactor: 1 });
  await table.pressAll("Learn to play", "Learn Brigandine", "Skip the lessons");
  assert.equal(await lessonOf(table), undefined);
  const places = async () =>
    statusOf(await table.link())
      .pieces.filter(({ side }) => side === 0)
      .map(({ x }) => x);
  const before = await places();
  await table.press("Advance all");
  assert.ok((await places()).some((x, i) => x > before[i] + 3));
  // The phase has ended by itself, and the first press goes back into it.
  await table.pressAll("Undo", "Undo");
  assert.deepEqual(await places(), before);
  for (let times = 0; times < 4; ++times) await type(table, "=");
  await table.press(/^Look towards /);
  assert.ok((await table.pieces()).some((piece) => piece.name.startsWith("Goblin") && piece.width > 20));
  await table.close();
});

test("axe finds no serious fault, and Back closes a dialog, then leaves a screen", async () => {
  const table = await site.visit();
  await table.page.evaluate(axe.source);
  for (const names of [
    [],
    ["Campaign", "New company"],
    ["Campaigns", "Home", "Brigandine"],
    ["Start the battle", "Ready"],
    ["Share"],
  ]) {
    await table.pressAll(...names);
    // The mirror is transparent; the canvas's colours have a test of their own.
    const { violations } = await table.page.evaluate(() =>
      globalThis.axe.run({ rules: { "color-contrast": { enabled: false } } }),
    );
    assert.deepEqual(
      violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id} ${nodes[0].html}`),
      [],
    );
  }
  for (const then of ["Undo", "Continue"]) {
    await table.page.evaluate(() => history.back());
    await table.find(then).waitFor({ state: "attached" });
    await table.settle();
  }
  await table.close();
});

test("everything can be made twice as large, and is still pressed where it is drawn", async () => {
  const table = await site.visit({ viewport: { width: 1600, height: 900 } });
  await table.press("Settings");
  const { width } = await table.placeOf("Close");
  await table.press("Size: 200%", "radio");
  await table.reload();
  await table.press("Settings");
  assert.equal((await table.placeOf("Close")).width, 2 * width);
  await table.pressAll("Close", "Play now", "Ruler");
  assert.match(await table.find("Ruler").getAttribute("aria-current"), /true/);
  await table.close();
});

test("a lost WebGL context comes back with the same picture", async () => {
  const table = await site.visit({ seen: true });
  await table.press("Play now");
  const before = await table.page.screenshot();
  await table.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) => new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
    await Promise.all([event("webglcontextlost"), switcher.loseContext()]);
    await Promise.all([event("webglcontextrestored"), switcher.restoreContext()]);
  });
  await table.settle();
  assert.ok(before.equals(await table.page.screenshot()));
  await table.close();
});

test("an internal error keeps the save and offers it, and a browser without WebGL 2 is told why", async () => {
  const table = await site.visit();
  await table.press("Play now");
  const link = await table.link();
  await table.page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawElements = () => {
      throw new Error("a fault");
    };
    dispatchEvent(new Event("resize"));
  });
  const [file] = await Promise.all([table.page.waitForEvent("download"), table.find("Download my saves").click()]);
  const other = await site.visit({ seed: 2 });
  await other.press("Library");
  await other.upload("Import a file", {
    name: "saves.json",
    mimeType: "application/json",
    buffer: readFileSync(await file.path()),
  });
  await other.press("Alder Ford");
  assert.equal(await other.link(), link);

  await other.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await other.page.reload();
  await other.find(undefined, "alert").waitFor();
  assert.match(await other.alert(), /needs WebGL 2/);
  for (const each of [table, other]) await each.close();
});

test("the one file plays and saves from a disk, with no network, and keeps its path out of links", async () => {
  const table = await site.visit({ link: pathToFileURL(built("site/mettle.html")).href, offline: true });
  await table.pressAll("Play now", "Advance all");
  const pieces = await table.pieces();
  await table.reload();
  await table.press("Continue");
  assert.deepEqual(
    (await table.pieces()).map(({ about }) => about),
    pieces.map(({ about }) => about),
  );
  assert.match(await table.link(), /^http:/);
  await table.close();
});

test("a slow download shows its progress, which goes when the table is ready", async () => {
  const context = (await site.visit()).page.context();
  const page = await context.newPage();
  let resolve;
  const shown = new Promise((done) => (resolve = done));
  await page.route("**/*.wasm", (route) => shown.then(() => route.continue()));
  await page.goto(site.address, { waitUntil: "commit" });
  await page.getByRole("progressbar", { name: "Loading" }).waitFor();
  resolve();
  await page.getByRole("button", { name: "Play now" }).waitFor({ state: "attached" });
  assert.equal(await page.getByRole("progressbar").count(), 0);
  await context.close();
});
