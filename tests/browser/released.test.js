// What version 1 stored, as later versions must read it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { cli } from "../support/programs.js";
import { openSite } from "./table.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/v1/${name}`, import.meta.url));
const read = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

/** A later version may add members, but must keep these. Experience is moved to a longer scale, whose ranks are the same. */
function assertKept(old, now, path) {
  if (path.endsWith(".experience")) return assert.ok(now > old, path);
  if (typeof old !== "object") return assert.equal(now, old, path);
  for (const [name, value] of Object.entries(old))
    if (name !== "version") assertKept(value, now?.[name], `${path}.${name}`);
}

test("no member of a version 1 file is lost by opening it", () => {
  const names = readdirSync(fixture("")).filter((name) => /^(?!library|browser).*\.json$/.test(name));
  assert.equal(names.length, 15);
  for (const name of names) assertKept(read(name), JSON.parse(cli("open", fixture(name))), name);
});

test("a browser's storage from version 1 opens whole, and its campaign and its battle by link go on", async (context) => {
  const site = await openSite();
  context.after(() => site.close());
  const table = await site.visit();
  await table.page.evaluate((items) => void Object.assign(localStorage, items), read("browser-storage.json"));
  await table.reload();
  await table.press("Library");
  const { path } = await table.download("Export everything");
  assertKept(read("library.json"), JSON.parse(readFileSync(path, "utf8")), "library");
  await table.pressAll("The Company", "Back to the battle");
  assert.ok(await table.piece("Kenelm"));
  await table.follow(site.address + readFileSync(fixture("move.link"), "utf8").replace(/.*#/, "#").trim());
  const copies = Object.entries(await table.stored()).filter(([key]) => /^mettle:battle-\w+-/.test(key));
  assert.equal(copies.length, 1);
  assert.ok(JSON.parse(cli("open", copies[0][1].split(" ")[1])).decisions > read("by-link.json").decisions);
});
