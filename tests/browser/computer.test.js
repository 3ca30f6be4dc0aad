import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli, statusOf } from "../support/programs.js";
import { openSite, phone } from "./table.js";

const site = await openSite();
after(() => site.close());

test("set-up forecasts the battle, and a hint and a stand-in help against the marshal", async () => {
  const table = await site.visit();
  await table.press("Brigandine");
  await table.shows(/: \d+% ± \d+ to win/);
  await table.press("Red: Marshal", "radio");
  await table.press("Start the battle");
  await table.press("Ready");
  const before = await table.link();
  assert.equal(JSON.parse(cli("open", before)).setup.players[1].controller, "marshal");
  await table.press("Hint");
  const [, name] = (await table.text()).match(/^Move (.+) to the marked place: .+\.$/m);
  await table.press("Do it");
  const placeOf = (link) => statusOf(link).pieces.find((piece) => piece.name === name);
  assert.notDeepEqual(placeOf(await table.link()), placeOf(before));
  await table.press("Menu");
  await table.press("Finish this phase for me");
  assert.notEqual(statusOf(await table.link()).phase, statusOf(before).phase);
  await table.close();
});

test("a quick battle on a phone sizes its enemy, forecasts it and starts", async () => {
  const table = await site.visit({ ...phone, deviceScaleFactor: 1 });
  await table.press("Quick battle");
  await table.press("Easy", "radio");
  await table.shows(/% ± \d+ to win/);
  await table.press("Start the battle");
  const { pieces, asking } = statusOf(await table.link());
  assert.equal(asking, "deployment");
  assert.ok(pieces.some((piece) => /^(Goblin|Orc|Kobold)/.test(piece.name)));
  await table.close();
});

test("the builder forecasts a squad, and draws nothing once it has", async () => {
  const table = await site.visit();
  await table.press("Rosters");
  await table.press("The Lily Band");
  await table.shows(/From 300 games/);
  await table.settle();
  const frames = () => table.page.evaluate(() => globalThis.framesDrawn);
  const before = await frames();
  await table.page.waitForTimeout(500);
  assert.equal(await frames(), before);
  await table.close();
});
