// A plain way to play Brigandine with the pointer: walk at the nearest enemy, and press the gold button otherwise.

import { distance, playToResult } from "./table.js";
const goldButtons = /^(Ready|Done moving|Shoot .+|Attack .+|Aim at .+|Charge .+|Taunt .+|Defend|Parry|Hold back)$/;

/** Tries places towards the nearest enemy until one is legal. Returns whether the piece moved. */
export async function advance(table, piece, enemies) {
  const enemy = enemies.reduce((a, b) => (distance(a, piece) < distance(b, piece) ? a : b));
  const cells = distance(enemy, piece) / piece.width;
  if (cells < 1.5) return false;
  const bearing = Math.atan2(enemy.y - piece.y, enemy.x - piece.x);
  const places = [0, 0.6, -0.6].map((turn) => ({
    x: piece.x + Math.cos(bearing + turn) * piece.width * Math.min(cells - 1, 4),
    y: piece.y + Math.sin(bearing + turn) * piece.width * Math.min(cells - 1, 4),
  }));
  for (const place of cells < 5 ? [enemy, ...places] : places) {
    if (place !== enemy && (await table.pieces()).some((other) => distance(other, place) < other.width * 0.7)) continue;
    await table.pressAt(place);
    if (await table.has(/^Charge .+/)) return false;
    // His move may have ended the phase, and what followed may have ended him.
    const now = await table.piece(piece.name);
    if (!now || now.about !== piece.about || distance(now, piece) > 2) return true;
  }
  return false;
}

/** Makes one decision for whoever is being asked. */
export async function playStep(table, isEnemy = (other, piece) => other.force !== piece.force) {
  if (await table.has("Done moving")) {
    const pieces = await table.pieces();
    const piece = pieces.find((each) => each.selected && each.about.endsWith("To act"));
    const enemies = pieces.filter((each) => piece && isEnemy(each, piece));
    if (piece && (await advance(table, piece, enemies))) return;
  }
  await table.press(goldButtons);
}

export const playUntil = (table, done) => playToResult(table, playStep, done);
