import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const built = (path) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));
export const cli = (...args) => execFileSync(built("native/mettle-cli"), args, { encoding: "utf8" }).trim();
export const statusOf = (link) => JSON.parse(cli("status", link, "--json"));

/** Starts Xvfb, and returns its name. */
export async function virtualDisplay() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  // It writes the number and the line's end apart, and dies if the pipe is shut between them.
  const name = `:${await once(createInterface(display.stdout), "line")}`;
  display.stdout.destroy();
  display.unref();
  process.on("exit", () => display.kill());
  return name;
}

const scratch = mkdtempSync(join(tmpdir(), "mettle-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const scratchFile = (name) => join(scratch, name);

/** What scripts/package made, by the end of its name. */
export const packaged = (ending) =>
  built(`packages/${readdirSync(built("packages")).find((name) => name.endsWith(ending))}`);

/** Unpacks it outside the checkout, and returns the folder. */
export function unpacked(ending) {
  const cwd = mkdtempSync(scratchFile("unpacked-"));
  execFileSync("cmake", ["-E", "tar", "xf", packaged(ending)], { cwd });
  return cwd;
}
