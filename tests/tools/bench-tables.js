// The figures of live tables, for scripts/bench. Every relay is started here, on loopback.
// Usage: node tests/tools/bench-tables.js [browser] [traffic] [load]
import { setTimeout } from "node:timers/promises";

import { newDevice, openTable, playTogether, sees, sitDown } from "../browser/live.js";
import { openSite } from "../browser/table.js";
import { computerAtTable, computersPlay, delayed, mosquitto, natsCluster, ownRelay } from "../support/relays.js";
import { median } from "./battles.js";

const wanted = (part) => process.argv.length === 2 || process.argv.includes(part);

/** Notes when each press is let go, and when the mirror next changes, which it does in the frame that shows the news. */
function watch(friend) {
  return friend.page.evaluate(() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("pointerup", () => (globalThis.pressedAt = now()), { capture: true });
    new MutationObserver(
      () => (globalThis.changedAt ??= globalThis.awaited?.test(document.body.textContent) ? now() : null),
    ).observe(document.getElementById("mirror"), { subtree: true, childList: true, characterData: true });
  });
}

/** The milliseconds from one friend's press until the other's screen has this text. */
async function timePress(from, button, to, awaited) {
  await to.page.evaluate((pattern) => Object.assign(globalThis, { awaited: pattern, changedAt: null }), awaited);
  await from.press(button);
  await to.page.waitForFunction(() => globalThis.changedAt, null, { polling: 20 });
  await to.settle();
  return (await to.page.evaluate(() => globalThis.changedAt)) - (await from.page.evaluate(() => globalThis.pressedAt));
}

async function seated(site, game, seat) {
  const host = await newDevice(site);
  await host.press(game);
  await host.press(`${seat}: A friend`, "radio");
  await host.press("Start the battle");

  const link = await openTable(host);
  const guest = await sitDown(site, link, "Marguerite");
  await sees(host, "Ready");
  return { host, guest, link };
}

/** The host's Ready only passes the question on. The guest's brings the dice for initiative, which the host witnesses. */
async function timePresses(name, relay) {
  const site = await openSite(undefined, [relay.address], { faithful: true });
  const [moves, rolls] = [[], []];

  for (let run = 0; run < 9; ++run) {
    const { host, guest } = await seated(site, "Brigandine", "Red");
    await Promise.all([host, guest].map(watch));
    await setTimeout(500);

    moves.push(await timePress(host, "Ready", guest, /Ready/));
    await setTimeout(500);
    rolls.push(await timePress(guest, "Ready", host, /Round 1 of/));
    await Promise.all([host.close(), guest.close()]);
  }

  console.log(`${name}: a move ${median(moves).toFixed(0)} ms, a roll ${median(rolls).toFixed(0)} ms (medians of 9)`);
  await site.close();
}

/** A whole game by the buttons: what each page's socket carried, and how long a late return takes. */
async function timeWholeGame(relay) {
  const site = await openSite(undefined, [relay.address], { faithful: true });
  const { host, guest, link } = await seated(site, "Bravado!", "Player 2");
  let bytes = 0;
  guest.page.on("websocket", (socket) => {
    for (const way of ["framesent", "framereceived"]) socket.on(way, ({ payload }) => (bytes += payload.length));
  });
  await guest.reload();
  await guest.press("Continue");

  const isOver = () => host.has(/^(Victory|Defeat|A draw)/, "dialog");
  await playTogether([host, guest], async () => /Turn 3 of/.test(await host.text()) || (await isOver()));

  const onlooker = await newDevice(site, { link });
  await onlooker.type("Your name", "Tom");
  await watch(onlooker);
  console.log(
    `joining in turn 3: ${(await timePress(onlooker, "Join the table", onlooker, /Turn \d+ of/)).toFixed(0)} ms`,
  );
  await onlooker.close();

  const before = bytes;
  await guest.reload();
  await watch(guest);
  console.log(`rejoining then: ${(await timePress(guest, "Continue", guest, /Your bid|Waiting for/)).toFixed(0)} ms`);
  const rejoining = bytes - before;

  await playTogether([host, guest]);
  const turns = (await host.text()).match(/It ended in turn (\d+)/)[1];
  console.log(
    `Bravado! by the buttons, ${turns} turns: ${((bytes - rejoining) / 1000).toFixed(0)} KB, and ${(rejoining / 1000).toFixed(0)} to rejoin`,
  );
  await site.close();
}

async function countTraffic(relay) {
  const kilobytes = [];
  for (let game = 0; game < 9; ++game) {
    const options = ["--seat", "recruit", "--traffic", "--pause", "1"];
    const host = computerAtTable(["host", "turnpike-heath", "--relay", relay.address, ...options]);
    const guest = computerAtTable(["join", await host.firstLine, ...options]);
    await Promise.all([host.ending, guest.ending]);
    kilobytes.push(Math.max(parseInt(host.complaints()), parseInt(guest.complaints())) / 1000);
  }
  console.log(
    `Bravado!, each answer sent by itself: ${median(kilobytes).toFixed(0)} KB, and at most ${Math.max(...kilobytes).toFixed(0)} in 9 games`,
  );
}

/** Each answer waits, so that the tables are open at the same time. */
async function load(name, relays, meanwhile) {
  const tables = 200;
  const start = performance.now();
  let ended = 0;
  const games = Array.from({ length: tables }, () =>
    computersPlay("toll-gate", relays, "--pause", "1500", "--patience", "300").finally(() => ++ended),
  );

  await setTimeout(20_000);
  console.log(`${name}: ${tables - ended} tables open after 20 s`);
  meanwhile?.();

  const alike = (await Promise.all(games)).filter(([host, guest]) => host.over && host.signature === guest.signature);
  console.log(
    `${name}: ${alike.length} of ${tables} ended alike, in ${((performance.now() - start) / 1000).toFixed(0)} s`,
  );
}

if (wanted("browser")) {
  const relay = await ownRelay();
  await timePresses("on loopback", relay);
  // Each device is 50 ms from the relay, and so 100 ms from the other.
  await timePresses("100 ms apart", await delayed(relay, 50));
  await timeWholeGame(relay);
  relay.stop();
}
if (wanted("traffic")) await countTraffic(await mosquitto());
if (wanted("load")) {
  await load("Mosquitto", [await mosquitto()]);
  const nodes = await natsCluster();
  await load("NATS, with one node of three then killed", nodes, nodes[0].stop);
}
