import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { cli, scratchFile, statusOf } from "../support/programs.js";
import * as bravado from "./bravado.js";
import * as brigandine from "./brigandine.js";
import { openSite, result } from "./table.js";

const site = await openSite();
after(() => site.close());

const sending = /^(Invite a friend|Send your move)$/;
const contents = (link) => JSON.parse(cli("open", link));

/** Plays until there is a link to send, and returns it; or nothing, if the battle is over and all is sent. */
async function playMove(table, step) {
  while (!(await table.has(sending, "dialog"))) {
    if (!(await table.has(result, "dialog"))) await step(table);
    else if (await table.has("Send the last link")) await table.press("Send the last link");
    else return undefined;
  }
  const link = await table.find("Link", "textbox").inputValue();
  assert.ok(link.length < 1900);
  return link;
}

/** Two profiles, of which the guest has just joined. */
async function invite(game, seat, step, beforeJoining) {
  const host = await site.visit({ seed: 11 });
  await host.press(game);
  await host.press(`${seat}: By link`, "radio");
  await host.press("Start the battle");
  const invitation = await playMove(host, step);
  assert.match(await host.text(), /With no server, nothing can stop/);
  const guest = await site.visit({ seed: 22, link: invitation });
  await beforeJoining?.(guest);
  await guest.press("Join the battle");
  return [host, guest];
}

/** Returns the links that were sent. */
async function exchange([host, guest], step, most = 400) {
  const links = [];
  for (let [mover, waiter] = [guest, host]; links.length < most; [mover, waiter] = [waiter, mover]) {
    const link = await playMove(mover, step);
    if (!link) break;
    links.push(link);
    await waiter.follow(link);
  }
  return links;
}

async function assertOpposedResults(ends) {
  for (const table of ends) if (!(await table.has(result, "dialog"))) await table.press("Close");
  for (const table of ends) if (!(await table.has(result, "dialog"))) await table.press("See the result");
  const verdicts = await Promise.all(ends.map((table) => table.find(result, "dialog").getAttribute("aria-label")));
  assert.ok(["Defeat,Victory", "A draw,A draw"].includes(verdicts.sort().join()), verdicts.join());
}

test("a whole game of Brigandine by links, against a roster that the guest brings", async () => {
  const ends = await invite("Brigandine", "Red", brigandine.playStep, async (guest) => {
    await guest.press("Bring my own roster");
    await guest.press("The Iron Wolves");
    await guest.press("Attack for me while I am away", "checkbox");
  });
  const links = await exchange(ends, brigandine.playStep);
  assert.equal(statusOf(links.at(-1)).over, true);
  await assertOpposedResults(ends);
  for (const table of ends) {
    assert.match(await table.text(), /Every move and die has been checked/);
    assert.match(await table.text(), /The Iron Wolves/);
    assert.equal(Object.keys(await table.stored()).length, 1);
    await table.close();
  }
});

test("a whole game of Bravado! by links, with no secret in any and an audit at the end", async () => {
  const ends = await invite("Bravado!", "Player 2", bravado.playStep);
  const keys = [];
  const links = await exchange(ends, async (table) => {
    // High bids wear the commanders out, which keeps the game short.
    if (await table.has(/^Seal a bid/)) await table.press(/^Bid 6/, "radio");
    await ((await table.has("End orders")) ? table.press("End orders") : bravado.playStep(table));
  });
  await assertOpposedResults(ends);
  for (const table of ends) {
    assert.match(await table.text(), /your friend's pluck audited/);
    const [saved] = Object.values(await table.stored());
    keys.push(contents(saved.split(" ")[1]).private.key);
    await table.close();
  }
  assert.notEqual(keys[0], keys[1]);
  const sent = links.map((link) => cli("open", link)).join();
  assert.match(sent, /"commit"/);
  for (const secret of [...keys, '"sealed-bids"', '"private"']) assert.ok(!sent.includes(secret), secret);
});

test("old, repeated and doctored links are explained; a seat is moved, and recovered in the open", async () => {
  const ends = await invite("Bravado!", "Player 2", bravado.playStep);
  const [host, guest] = ends;
  const links = await exchange(ends, bravado.playStep, 4);
  const next = await playMove(guest, bravado.playStep);
  await guest.press("Copy the link");
  await guest.page.getByText("Copied.").waitFor({ state: "attached" });
  const message = await guest.page.evaluate(() => navigator.clipboard.readText());
  assert.match(message, /^Mettle: Turnpike Heath, move 6\. Turn 1, .+ to act\.\nhttp/);

  const before = await host.stored();
  await host.follow(links[0]);
  assert.match(await host.text(), /An old link/);
  await host.follow(links[3]);
  assert.match(await host.text(), /That is your own link/);
  const forged = contents(next);
  forged.position["dice-thrown"] += 1;
  writeFileSync(scratchFile("forged.json"), JSON.stringify(forged));
  await host.follow(cli("link", scratchFile("forged.json"), "--base", site.address));
  assert.match(await host.text(), /A doctored link[^]*do not lead to the position/);
  assert.deepEqual(await host.stored(), before);

  await host.press("Open your copy");
  await host.press("Menu");
  await host.press("Move your seat");
  const { path, name } = await host.download("Save as a file");
  assert.equal(name, "mettle-turnpike-heath-private.json");
  assert.match(readFileSync(path, "utf8"), /"key"/);
  const phone = await site.visit({ seed: 33, link: await host.find("Link", "textbox").inputValue() });
  await phone.press("Open the reply");
  await phone.find("Link", "textbox").fill(message.replace("\n", " "));
  await phone.press("Open");
  assert.equal(await phone.has("Open the reply"), false);
  assert.equal(await phone.has("Open a link", "dialog"), false);
  assert.equal(Object.keys(await phone.stored()).length, 1);

  const bare = await site.visit({ seed: 44, link: next });
  assert.match(await bare.text(), /Your seat is not here/);
  await bare.pressAll("Recover my seat", `I play ${contents(next).position.setup.rosters[1].name}`);
  assert.match(await bare.alert(), /a link that you sent/);
  assert.deepEqual(await bare.stored(), {});
  await bare.pressAll("Recover my seat", `I play ${contents(next).position.setup.rosters[0].name}`);
  await guest.follow(await playMove(bare, bravado.playStep));
  assert.match(await guest.alert(), /has recovered the seat/);
  await guest.follow(await playMove(phone, bravado.playStep));
  assert.match(await guest.text(), /Another history|An old link/);
  for (const table of [host, guest, phone, bare]) await table.close();
});
