import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { built, cli, scratchFile, statusOf } from "../support/programs.js";
import { openSite, phone } from "./table.js";

const site = await openSite();
after(() => site.close());

const finished = scratchFile("finished.json");
cli("simulate", "market-cross", "--seed", "3", "--save", finished);

async function library(settings) {
  const table = await site.visit(settings);
  await table.press("Play now");
  await table.press("Menu");
  await table.press("Home");
  await table.press("Library");
  return table;
}

test("an item is renamed, copied, deleted and put back, and a corrupt one hides nothing", async () => {
  const table = await library({ prepare: () => localStorage.setItem("mettle:battle-5", "5 Mt9000broken") });
  assert.match(
    await table.find("Alder Ford").getAttribute("aria-description"),
    /your move\. Brigandine · (just now|\d+ minutes? ago)/,
  );
  await table.press("More for Alder Ford");
  await table.type("Name", "../Ford <b>");
  await table.press("Copy");
  await table.press("More for ../Ford <b>");
  assert.equal((await table.download("Export")).name, "mettle-ford-b.json");
  await table.press("More for ../Ford <b> (copy)");
  await table.press("Delete");
  assert.equal(await table.has("../Ford <b> (copy)"), false);
  await table.press("Put back");
  assert.equal(await table.has("../Ford <b> (copy)"), true);
  await table.press("This cannot be read");
  assert.match(readFileSync((await table.download("Export")).path, "utf8"), /5 Mt9000broken/);
  await table.close();
});

test("everything is exported and imported into a clean profile, by dialog and by drop", async () => {
  const table = await library();
  await table.upload("Import a file", finished);
  await table.press("Home");
  await table.press("Library");
  const { path } = await table.download("Export everything");
  const clean = await site.visit();
  const before = await clean.text();
  await clean.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "library.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    readFileSync(path, "utf8"),
  );
  await clean.changeFrom(before);
  assert.match(await clean.text(), /Imported 2 items/);
  assert.deepEqual(await clean.stored(), await table.stored());

  writeFileSync(scratchFile("picture.png"), Buffer.from([0x89, 0x50, 0xff, 0xfe]));
  await clean.upload("Import a file", scratchFile("picture.png"));
  assert.match(await clean.alert(), /no Mettle link here/);
  await Promise.all([table.close(), clean.close()]);
});

test("a library of 200 finished battles opens, and reads only those in view", async () => {
  const payload = cli("link", finished).split("#")[1];
  const table = await site.visit({
    prepare: `for (let i = 1; i <= 200; ++i) localStorage.setItem("mettle:battle-" + i, i + " ${payload}")`,
  });
  await table.press("Library");
  assert.match(await table.text(), /200 items/);
  assert.ok((await table.page.getByRole("button", { name: /^More for/ }).count()) < 12);
  await table.close();
});

test("a phone shows a battle's link as a QR code that scans, and hands it to the share sheet", async () => {
  const table = await site.visit({
    seen: true,
    ...phone,
    // The one file's links have no port in them, so the code is the same on every run.
    link: cli("link", finished, "--base", pathToFileURL(built("site/mettle.html")).href),
    prepare: () => (navigator.share = async (data) => (globalThis.shared = data.text)),
  });
  await table.press("Look at the field");
  await table.press("Share");
  const link = await table.find("Link", "textbox").inputValue();
  await table.press("Send with…");
  assert.equal(await table.page.evaluate(() => globalThis.shared), link);
  await table.press("QR code");
  const clip = { x: 0, y: 0, width: 390, height: 844 };
  assert.equal(jsQR(new Uint8ClampedArray(await table.pixels(clip)), 780, 1688)?.data, link);
  await table.close();
});

test("a finished battle shows each side's luck, is replayed, and branches from a round", async () => {
  const table = await site.visit();
  await table.press("Open a link");
  await table.upload("Open a file instead", finished);
  assert.equal(
    (await table.text()).match(/^Initiative: \d+ pips from \d+ rolls, where [\d.]+ were to be expected/gm).length,
    2,
  );
  const [original] = Object.entries(await table.stored());
  await table.press("Replay");
  const places = async () => JSON.stringify((await table.pieces()).map(({ x, y }) => [Math.round(x), Math.round(y)]));
  const start = await places();
  for (let step = 0; step < 7; ++step) await table.press("Step on");
  assert.notEqual(await places(), start);
  assert.match(await table.find("Place in the replay").getAttribute("aria-description"), /^7 of/);
  await table.press("Step back");
  assert.match(await table.find("Place in the replay").getAttribute("aria-description"), /^6 of/);
  await table.press("Place in the replay");
  const round = Number((await table.find(/^Branch from round/).textContent()).split(" ").at(-1));
  assert.ok(round > 1);
  await table.press(/^Branch from round/);
  const branch = statusOf(await table.link());
  assert.deepEqual([branch.round, branch.over], [round, false]);
  assert.equal(branch.title, "Market Cross (branch)");
  assert.equal((await table.stored())[original[0]], original[1]);
  await table.close();
});
