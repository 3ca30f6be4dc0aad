// The native program in a real window under Xvfb, pressed with xdotool where its mirror says the widgets are.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { built, cli, scratchFile, statusOf } from "../support/programs.js";

const display = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"], {
  stdio: ["ignore", "pipe", "ignore"],
});
after(() => display.kill());
const mirror = scratchFile("mirror.tsv");
const env = {
  ...process.env,
  DISPLAY: `:${String(await once(display.stdout, "data")).trim()}`,
  SDL_VIDEODRIVER: "x11",
  XDG_DATA_HOME: scratchFile("data"),
  METTLE_MIRROR: mirror,
  METTLE_REDUCED_MOTION: "1",
};

/** Waits for a widget to be there. */
async function widget(role, name, value = /^/) {
  for (let tries = 0; tries < 1200; ++tries) {
    const rows = existsSync(mirror) ? readFileSync(mirror, "utf8").split("\n") : [];
    const row = rows
      .map((line) => line.split("\t"))
      .find((cells) => cells[0] === role && (name.test?.(cells[1]) ?? cells[1] === name) && value.test(cells[2]));
    if (row) {
      const [left, top, width, height] = row.slice(3).map(Number);
      return { value: row[2], x: left + width / 2, y: top + height / 2 };
    }
    await setTimeout(50);
  }
  throw new Error(`there is no ${role} named ${name}`);
}

const xdotool = (...args) => execFileSync("xdotool", args.map(String), { env });

async function press(name, role = "button") {
  const { x, y } = await widget(role, name);
  // A hand arrives before it presses, and holds the button for a moment.
  xdotool("mousemove", Math.round(x), Math.round(y), "sleep", 0.3, "mousedown", 1, "sleep", 0.1, "mouseup", 1);
}

/** Runs the program, away from the checkout, and kills it without warning afterwards. */
async function withProgram(args, use) {
  rmSync(mirror, { force: true });
  const program = spawn(built("native/mettle"), args, { env, cwd: scratchFile(""), stdio: "inherit" });
  const exited = once(program, "exit");
  try {
    return await use();
  } finally {
    program.kill("SIGKILL");
    await exited;
  }
}

async function sharedLink() {
  await press("Share");
  return (await widget("textbox", "Link")).value;
}

test("a battle on the desktop survives the program being killed", async () => {
  const link = await withProgram([], async () => {
    await press("Play now");
    await press("Done moving");

    await press("Menu");
    await press("Home");
    await press("Continue");
    await widget("button", "Done moving");
    return sharedLink();
  });
  assert.notEqual(statusOf(link).phase, "first-move");
  await withProgram([], async () => {
    await press("Continue");
    await widget("button", "Done moving");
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
