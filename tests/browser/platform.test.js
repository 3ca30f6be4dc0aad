// What browsers' manuals ask of a page.
import assert from "node:assert/strict";
import { renameSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { scratchFile } from "../support/programs.js";
import { openSite, Table } from "./table.js";

const site = await openSite();
after(() => site.close());

test("Back closes one thing after another, and adds no entry that Chromium would skip", async () => {
  const table = await site.visit();
  await table.pressAll("Rosters", "The Lily Band", "Table options");
  await table.page.evaluate(() => (history.pushState = () => (globalThis.pushed = true)));

  for (const expected of ["Take the field", "New squad", "Play now"]) {
    await table.goBack();
    assert.ok(await table.has(expected), expected);
  }
  assert.equal(await table.page.evaluate(() => globalThis.pushed), undefined);

  await table.page.evaluate(() => history.back());
  await table.page.waitForURL("about:blank");
  await table.close();
});

test("the rehearsal in a worker runs to its end, and leaves nothing on the page or in storage", async () => {
  const table = await site.visit({ rehearses: true });
  const before = await table.text();
  await table.rehearsal();
  await table.settle();

  assert.equal(await table.text(), before);
  assert.deepEqual(await table.stored(), {});
  await table.close();
});

test("a screen reader's click presses a button, though it counts itself as one click", async () => {
  const table = await site.visit();
  await table.press("Rosters");
  await table.find("New squad").dispatchEvent("click", { detail: 1 });
  await table.settle();

  assert.ok(await table.has("Fill the ranks for me"));
  await table.close();
});

test("a file in UTF-16 opens, from an input that is in the document", async () => {
  const roster = { version: 1, mettle: "roster", name: "Les Écorcheurs", soldiers: [] };
  writeFileSync(scratchFile("wide.json"), `\uFEFF${JSON.stringify(roster)}\r\n`, "utf16le");
  const table = await site.visit();
  await table.press("Library");
  await table.upload("Import a file", scratchFile("wide.json"));

  assert.equal(await table.find("Squad's name", "textbox").inputValue(), roster.name);
  assert.equal(await table.page.locator("body > input[type=file]").count(), 1);
  await table.close();
});

test("sound that has been interrupted is started again", async () => {
  const prepare = () => {
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => (globalThis.resumed = true);
  };
  const table = await site.visit({ prepare });
  await table.press("Settings");
  for (let presses = 0; presses < 2; ++presses) await table.press("Sound", "checkbox");

  assert.ok(await table.page.waitForFunction(() => globalThis.resumed, null, { polling: 20 }));
  await table.close();
});

test("if a browser prints the page in place of the frame, it gets the frame", async () => {
  const table = await site.visit();
  await table.pressAll("Rosters", "The Lily Band", "Share", "Print");
  await table.page.emulateMedia({ media: "print" });

  assert.equal(await table.page.locator("#canvas").isVisible(), false);
  assert.equal((await table.page.locator("iframe").boundingBox()).x, 0);
  await table.close();
});

test("a browser that is too old is told so, and is offered its saves", async () => {
  const table = await site.visit();
  await table.press("Play now");
  await table.page.addInitScript(() => delete String.prototype.toWellFormed);
  await table.page.reload();

  assert.match(await table.page.getByRole("alert").textContent(), /too old.*Firefox 119 or Safari 16\.4/);
  assert.ok(await table.has("Download my saves"));
  await table.close();
});

test("the downloaded file makes links to the site that it came from, and says why it cannot be had offline", async (context) => {
  const own = await openSite();
  context.after(() => own.close());
  const table = await own.visit({ serviceWorkers: "allow" });
  await table.shows("Works offline");
  renameSync((await table.download("Download as one file")).path, scratchFile("mettle.html"));

  const alone = await Table.open(table.page.context(), pathToFileURL(scratchFile("mettle.html")).href);
  await alone.press("Play now");
  assert.ok((await alone.link()).startsWith(`${own.address}#Mt`));
  await alone.page.close();

  own.unplug();
  await table.press("Download as one file");
  await table.shows(/It needs the network/);
});

test("an emptied cache is filled again, and until it can be, the page does not claim to work offline", async (context) => {
  const own = await openSite();
  context.after(() => own.close());
  const table = await own.visit({ serviceWorkers: "allow" });
  const emptyCaches = () =>
    table.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await table.shows("Works offline");

  await emptyCaches();
  await table.reload();
  await table.shows("Works offline");
  await (await table.page.context().newCDPSession(table.page)).send("Network.clearBrowserCache");
  own.unplug();
  await table.reload();
  await table.shows("Works offline");

  await emptyCaches();
  await table.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await table.page.getByText("Works offline").waitFor({ state: "detached" });
  await (await table.page.context().newCDPSession(table.page)).send("Network.clearBrowserCache");
  await table.page.reload();
  assert.match(await table.page.getByRole("alert").textContent(), /could not be loaded/);
});

test("Back closes a dialog that has only just been opened from another", async () => {
  const table = await site.visit();
  await table.press("Credits");
  await table.goBack();

  assert.equal(await table.has("Credits", "dialog"), false);
  assert.ok(await table.has("Play now"));
  await table.close();
});
