// The main job, from an empty profile to a result, with real clicks only.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { playUntil } from "./brigandine.js";
import { statusOf } from "../support/programs.js";
import { openSite, result } from "./table.js";

const site = await openSite();
after(() => site.close());

async function buildSquad(table) {
  await table.press("Rosters");
  await table.press("New squad");
  await table.type("Squad's name", "The Test Band");
  await table.press("Infantryman");
  await table.type("Soldier's name", "Zed");
  await table.press("Roll ATK");
  await table.press("Take d6 for AIM");
  await table.press("Roll the rest and enlist");
  for (const recruit of ["Infantryman", "Scout"]) {
    await table.press(recruit);
    await table.press("Roll the rest and enlist");
  }
  await table.press("Peasant Levy");
  assert.match(await table.text(), /12 of 12 points/);
}

for (const board of ["Hexes", "Tape"]) {
  test(`a newcomer builds a squad, fights, reloads, shares and finishes: ${board}`, async () => {
    // One of the two journeys is made with the animation on, as most players have it.
    const table = await site.visit(board === "Hexes" ? { reducedMotion: "no-preference" } : {});
    await buildSquad(table);
    await table.press("Take the field");
    await table.press(board, "radio");
    await table.press("Start the battle");
    assert.equal((await table.piece("Zed")).force, "The Test Band");
    await playUntil(table, async () => /Round 2 of/.test(await table.text()));

    const link = await table.link();
    const pieces = (await table.pieces()).map((piece) => [piece.name, piece.about]);
    assert.equal(statusOf(link).board, board === "Tape" ? "tape" : "hex");
    await table.reload();
    await table.press("Continue");
    assert.equal(await table.link(), link);

    const friend = await site.visit({ link, seed: 2, seen: true });
    assert.deepEqual(
      (await friend.pieces()).map((piece) => [piece.name, piece.about]),
      pieces,
    );
    assert.deepEqual(statusOf(await friend.link()), statusOf(link));
    await friend.close();

    await playUntil(table);
    assert.ok(await table.has(result, "dialog"));
    await table.press("Look at the field");
    assert.equal(statusOf(await table.link()).over, true);
    await table.close();
  });
}
