import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { cli, scratchFile, statusOf } from "../support/programs.js";
import { press, widget, withProgram, xdotool } from "./desktop.js";

async function sharedLink() {
  await press("Share");
  return (await widget("textbox", "Link")).value;
}

/** The dice of Play now differ each time, and so does what the player is asked after the enemy's move. */
const asked = () => widget("status", /^(Your (move|shot|attack)|Defend\?)$/);

test("a battle on the desktop survives the program being killed", async () => {
  const link = await withProgram([], async () => {
    for (const name of ["Play now", "Done moving"]) await press(name);
    // The battle is left only once the computer has finished its move.
    await widget("paragraph", "First move", /Past/);
    await asked();
    for (const name of ["Menu", "Home", "Continue"]) await press(name);
    await asked();
    return sharedLink();
  });
  assert.ok(JSON.parse(cli("open", link)).decisions > 2);
  await withProgram([], async () => {
    await press("Continue");
    await asked();
    assert.equal(await sharedLink(), link);
  });
});

test("a name typed on the desktop stays text", async () => {
  const link = await withProgram([], async () => {
    for (const name of ["Rosters", "New squad", "Peasant Levy"]) await press(name);
    await press("Soldier's name", "textbox");
    xdotool("type", "Kay##1%s");
    await widget("button", /Kay##1%s/);
    return sharedLink();
  });
  assert.match(JSON.parse(cli("open", link)).soldiers[0].name, /Kay##1%s/);
});

test("the desktop exports and imports files, and makes links for the site that is set", async () => {
  await withProgram([], async () => {
    for (const name of ["Rosters", "The Lily Band", "Share"]) await press(name);
    await press("Site address", "textbox");
    xdotool("type", "example.org/table/");
    await widget("status", /characters/);
    await widget("textbox", "Link", /^https:\/\/example\.org\/table\/#Mt/);
    for (const name of ["Save as a file", "Save"]) await press(name);
    await widget("status", /^Saved as/);
  });
  assert.equal(JSON.parse(readFileSync(scratchFile("mettle-the-lily-band.json"), "utf8")).name, "The Lily Band");
  await withProgram([], async () => {
    for (const name of ["Library", "Import a file", "mettle-the-lily-band.json"]) await press(name);
    await widget("button", "Table options");
  });
});

test("the desktop opens a link given on the command line", async () => {
  const file = scratchFile("battle.json");
  cli("simulate", "warren-hill", "--board", "tape", "--seats", "recruit,recruit", "--stop-after", "0", "--save", file);
  await withProgram([cli("link", file)], async () => {
    await widget("button", "Ready");
    assert.deepEqual(statusOf(await sharedLink()), statusOf(file));
  });
});

test("the desktop hands a page to the system's browser for printing", async () => {
  writeFileSync(scratchFile("xdg-open"), '#!/bin/sh\ncp "$1" part.html && mv part.html opened.html\n', { mode: 0o755 });
  await withProgram([], async () => {
    for (const name of ["Rosters", "The Lily Band", "Share", "Print"]) await press(name);
    await widget("status", /^Opened in your browser/);
    for (let tries = 0; tries < 600 && !existsSync(scratchFile("opened.html")); ++tries) await setTimeout(50);
  });
  assert.match(readFileSync(scratchFile("opened.html"), "utf8"), /The Lily Band[^]*print\(\)/);
});
