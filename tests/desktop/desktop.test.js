import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { cli, scratchFile, statusOf } from "../support/programs.js";
import { chooseFile, otherWindow, press, widget, withProgram, xdotool } from "./desktop.js";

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
    for (const name of ["More", "Rosters", "New squad", "Peasant Levy"]) await press(name);
    await press("Soldier's name", "textbox");
    xdotool("type", "Kay##1%s");
    await widget("button", /Kay##1%s/);
    return sharedLink();
  });
  assert.match(JSON.parse(cli("open", link)).soldiers[0].name, /Kay##1%s/);
});

test("the desktop exports and imports files, and makes links for the site that is set", async () => {
  await withProgram([], async () => {
    for (const name of ["More", "Rosters", "The Lily Band", "Share"]) await press(name);
    await press("Site address", "textbox");
    xdotool("type", "example.org/table/");
    await widget("status", /characters/);
    await widget("textbox", "Link", /^https:\/\/example\.org\/table\/#Mt/);
    await press("Save as a file");
    await chooseFile("^Save a file$", scratchFile("band.json"));
    await widget("status", /^Saved as/);
  });
  assert.equal(JSON.parse(readFileSync(scratchFile("band.json"), "utf8")).name, "The Lily Band");
  await withProgram([], async () => {
    for (const name of ["More", "Library", "Import a file"]) await press(name);
    await chooseFile("^Open a file$", scratchFile("band.json"));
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

test("the desktop opens a link that is typed and entered, with no click on its field", async () => {
  const link = readFileSync(new URL("../fixtures/v1/roster.link", import.meta.url), "utf8").trim();
  await withProgram([], async () => {
    for (const name of ["More", "Open a link"]) await press(name);
    await widget("textbox", "Link");
    xdotool("sleep", 1, "type", link);
    await widget("textbox", "Link", new RegExp(`${link.slice(-11)}$`));
    xdotool("key", "Return");
    await widget("button", "Table options");
  });
});

test("the desktop hands a page to the system's browser for printing", async () => {
  writeFileSync(scratchFile("xdg-open"), '#!/bin/sh\nprintf %s "$1" >part && mv part opened\n', { mode: 0o755 });
  const home = scratchFile("a home #1");
  mkdirSync(`${home}/Downloads`, { recursive: true });
  await withProgram(
    [],
    async () => {
      for (const name of ["More", "Rosters", "The Lily Band", "Share", "Print"]) await press(name);
      await widget("status", /^Sent to your browser/);
      for (let tries = 0; tries < 600 && !existsSync(scratchFile("opened")); ++tries) await setTimeout(50);
    },
    { HOME: home },
  );

  const page = fileURLToPath(readFileSync(scratchFile("opened"), "utf8"));
  assert.equal(page, `${home}/Downloads/mettle-print.html`);
  assert.match(readFileSync(page, "utf8"), /The Lily Band[^]*print\(\)/);
});

test("a failure to start is shown in a message box", async () => {
  writeFileSync(scratchFile("huge.json"), "");
  truncateSync(scratchFile("huge.json"), 200 << 20);

  await withProgram([scratchFile("huge.json")], async (program) => {
    const exited = once(program, "exit");
    await otherWindow("^Mettle cannot go on$");
    xdotool("key", "Return");
    assert.equal((await exited)[0], 1);
  });
});

test("closing the desktop program with unsaved work asks first", async () => {
  writeFileSync(scratchFile("not-a-folder"), "");

  await withProgram(
    [],
    async (program) => {
      await press("Play now");
      await widget("alert", /^Not saved/);
      program.kill("SIGINT");
      await otherWindow("^Not saved$");
      xdotool("key", "Escape");
      await press("Menu");
      await widget("button", "Back to the battle");
    },
    { XDG_DATA_HOME: scratchFile("not-a-folder") },
  );
});
