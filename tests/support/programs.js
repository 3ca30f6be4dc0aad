import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const built = (path) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));
export const cli = (...args) => execFileSync(built("native/mettle-cli"), args, { encoding: "utf8" }).trim();
export const statusOf = (link) => JSON.parse(cli("status", link, "--json"));

const scratch = mkdtempSync(join(tmpdir(), "mettle-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const scratchFile = (name) => join(scratch, name);
