// A plain way to play Bravado! with the pointer: press the gold button, whatever it says.
import { playToResult } from "./table.js";

/** Only one of these is gold at a time, and those that come later may be on show without being gold. */
const steps = [
  /^(Ready|Only I am looking|Seal a bid of \d|Activate .+|Restore .+|Yield the initiative|Let it stand)$/,
  /^(Fire at .+|Charge (?!instead).+|Follow)$/,
  "Advance all",
  /^(Stay, .+|End orders)$/,
];

export async function playStep(table) {
  for (const step of steps) {
    if (await table.has(step)) return table.press(step);
  }
  throw new Error(`nothing to press in:\n${await table.text()}`);
}

export const playUntil = (table, done) => playToResult(table, playStep, done);
