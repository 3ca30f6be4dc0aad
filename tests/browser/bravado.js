// A plain way to play Bravado! with the pointer: march each command at the enemy, and press the gold button otherwise.
import { distance, playToResult } from "./table.js";

const goldButtons =
  /^(Ready|Only I am looking|Seal a bid of \d|Activate .*|Restore .*|Yield the initiative|Fire at .*|Charge (?!instead).*|Stay, .*|Let it stand)$/;

/** Moves every unit in the command a cell or two towards the nearest enemy, in formation. */
async function advance(table, leader, pieces) {
  const enemy = pieces
    .filter((piece) => piece.force !== leader.force)
    .reduce((a, b) => (distance(a, leader) < distance(b, leader) ? a : b));
  if (await table.has("Group all")) await table.press("Group all");
  await table.pressAt({
    x:
      leader.x + Math.sign(enemy.x - leader.x) * leader.width * (distance(enemy, leader) > 9 * leader.width ? 1.98 : 1),
    y: leader.y,
  });
}

export async function playStep(table) {
  if (await table.has(goldButtons)) return table.press(goldButtons);
  const pieces = await table.pieces();
  const leader = pieces.find((piece) => piece.selected);
  if (leader) await advance(table, leader, pieces);
  if (!(await table.has(goldButtons))) await table.press("End orders");
}

export const playUntil = (table, done) => playToResult(table, playStep, done);
