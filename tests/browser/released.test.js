// What each released version stored, as later versions must read it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { cli } from "../support/programs.js";
import { openSite } from "./table.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const read = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

/** A later version may add members, but must keep these. Version 1's experience is moved to a longer scale. */
function assertKept(old, now, path) {
  if (/^v1.*\.experience$/.test(path)) return assert.ok(now > old, path);
  if (typeof old !== "object") return assert.equal(now, old, path);
  for (const [name, value] of Object.entries(old))
    if (name !== "version") assertKept(value, now?.[name], `${path}.${name}`);
}

for (const [version, count] of Object.entries({ v1: 15, v2: 21 })) {
  test(`no member of a ${version} file is lost by opening it`, () => {
    const names = readdirSync(fixture(version)).filter((name) => /^(?!library|browser).*\.json$/.test(name));
    assert.equal(names.length, count);
    for (const name of names.map((each) => `${version}/${each}`))
      assertKept(read(name), JSON.parse(cli("open", fixture(name))), name);
  });
}

/** Puts that version's storage in a browser, checks that it is exported whole, and leaves the library open. */
async function openStorage(context, version) {
  const site = await openSite();
  context.after(() => site.close());
  const table = await site.visit();
  await table.page.evaluate(
    (items) => void Object.assign(localStorage, items),
    read(`${version}/browser-storage.json`),
  );
  await table.reload();

  await table.press("Library");
  const { path } = await table.download("Export everything");
  const exported = JSON.parse(readFileSync(path, "utf8"));
  const kept = read(`${version}/library.json`);
  assertKept(kept, exported, `${version}/library`);
  return { site, table };
}

for (const version of ["v1", "v2"]) {
  test(`a browser's storage from ${version} opens whole, and its campaign and its battle by link go on`, async (context) => {
    const { site, table } = await openStorage(context, version);
    await table.pressAll("The Company", "Back to the battle");
    assert.ok(await table.piece("Kenelm"));

    await table.follow(
      site.address +
        readFileSync(fixture(`${version}/move.link`), "utf8")
          .replace(/.*#/, "#")
          .trim(),
    );
    const copies = Object.entries(await table.stored()).filter(([key]) => /^mettle:battle-\w+-/.test(key));
    assert.equal(copies.length, 1);
    assert.ok(
      JSON.parse(cli("open", copies[0][1].split(" ")[1])).decisions > read(`${version}/by-link.json`).decisions,
    );
  });
}
