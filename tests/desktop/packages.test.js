// What scripts/package leaves for people to download.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { openSite } from "../browser/table.js";
import { cli, packaged, unpacked } from "../support/programs.js";

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", cwd: "/" }).trim();

test("the .deb names what it needs, and holds a desktop entry, its icon and a command line that needs no files", () => {
  assert.match(run("dpkg-deb", "--field", packaged(".deb"), "Depends"), /libsdl2/);
  const root = unpacked(".deb");
  run("tar", "-xf", `${root}/data.tar.gz`, "-C", root);
  const entry = readFileSync(`${root}/usr/share/applications/mettle.desktop`, "utf8");
  assert.ok(existsSync(`${root}/usr/bin/${entry.match(/^Exec=(\w+)/m)[1]}`));
  assert.ok(existsSync(`${root}/usr/share/icons/hicolor/scalable/apps/${entry.match(/^Icon=(\w+)/m)[1]}.svg`));
  const game = ["simulate", "turnpike-heath", "--json"];
  assert.equal(JSON.parse(run(`${root}/usr/bin/mettle-cli`, ...game)).signature, JSON.parse(cli(...game)).signature);
});

test("the zip of the site plays from a sub-path, and offers itself as one file", async (context) => {
  const site = await openSite(unpacked("-site.zip"));
  context.after(() => site.close());
  const table = await site.visit({ serviceWorkers: "allow" });
  await table.shows("Works offline");
  const { path, name } = await table.download("Download as one file");
  assert.equal(name, "mettle.html");
  // The copy differs only in naming the site that it came from.
  const origin = `<meta name="mettle-origin" content="${site.address}">`;
  assert.ok(readFileSync(path, "utf8") === readFileSync(packaged(name), "utf8").replace("<title>", `${origin}<title>`));
  await table.pressAll("Close", "Play now");
  assert.ok(await table.has("Done moving"));
});
