// The program from the .tar.gz, in a real window under Xvfb, pressed with xdotool where its mirror says the widgets are.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { scratchFile, unpacked, virtualDisplay } from "../support/programs.js";

const folder = unpacked(".tar.gz");
const installed = `${folder}/${readdirSync(folder)[0]}/bin/mettle`;
const mirror = scratchFile("mirror.tsv");
const env = {
  ...process.env,
  // A test may put a stand-in for the system's browser in its scratch folder.
  PATH: `${scratchFile("")}:${process.env.PATH}`,
  DISPLAY: await virtualDisplay(),
  SDL_AUDIODRIVER: "dummy",
  SDL_VIDEODRIVER: "x11",
  HOME: scratchFile(""),
  XDG_DATA_HOME: scratchFile("data"),
  METTLE_MIRROR: mirror,
  METTLE_REDUCED_MOTION: "1",
};

const mirrorText = () => (existsSync(mirror) ? readFileSync(mirror, "utf8") : "");

/** The widgets that are there now, each with its middle. */
export function shown() {
  return mirrorText()
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [role, name, value, ...box] = line.split("\t");
      const [left, top, width, height] = box.map(Number);
      return { role, name, value, x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
    });
}

/** Waits for a widget to be there. */
export async function widget(role, name, value = /^/) {
  for (let tries = 0; tries < 6000; ++tries) {
    const isIt = (each) =>
      each.role === role && (name.test?.(each.name) ?? each.name === name) && value.test(each.value);
    const found = shown().find(isIt);
    if (found) return found;
    await setTimeout(10);
  }
  throw new Error(`there is no ${role} named ${name} in:\n${mirrorText()}`);
}

export const xdotool = (...args) => execFileSync("xdotool", args.map(String), { env, timeout: 90_000 });

/** Waits for another window than the program's own, and gives it the keyboard. */
export async function otherWindow(title) {
  const id = String(xdotool("search", "--sync", "--onlyvisible", "--name", title)).split("\n")[0];
  xdotool("mousemove", "--window", id, 20, 20, "windowfocus", "--sync", id, "sleep", 1);
  return id;
}

/** Types a path into the system's file dialog. */
export async function chooseFile(title, path) {
  await otherWindow(title);
  xdotool("key", "ctrl+a", "type", path);
  xdotool("sleep", 1, "key", "Return");
}

export async function press(name, role = "button") {
  // A hand arrives before it presses, follows a button that is still settling, and holds it down for a moment.
  for (
    let place, now = await widget(role, name);
    place?.x !== now.x || place.y !== now.y;
    now = await widget(role, name)
  ) {
    place = now;
    xdotool("mousemove", place.x, place.y, "sleep", 0.5);
  }
  xdotool("mousedown", 1, "sleep", 0.1, "mouseup", 1);
}

/** Runs the program, away from the checkout, and kills it without warning afterwards. */
export async function withProgram(args, use, settings = {}) {
  rmSync(mirror, { force: true });
  const program = spawn(installed, args, { env: { ...env, ...settings }, cwd: scratchFile(""), stdio: "inherit" });
  const exited = once(program, "exit");
  try {
    return await use(program);
  } finally {
    program.kill("SIGKILL");
    await exited;
  }
}
