// The browser's figures, for scripts/bench. Arguments pick some of them, by the names at the end of this file.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as bravado from "../browser/bravado.js";
import { openSite, serve } from "../browser/table.js";
import { built, cli, scratchFile } from "../support/programs.js";
import { largestBattle, longestBattle, median, quantile, savedBattle } from "./battles.js";

/** Runs in the page. */
function instrument() {
  // Our own work ends where ImGui begins to hand its lists to WebGL.
  const { activeTexture } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.activeTexture = function (unit) {
    console.timeStamp("handed over");
    activeTexture.call(this, unit);
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
}

const megabytes = (table) => table.page.evaluate(() => (globalThis.memory.buffer.byteLength / 2 ** 20).toFixed(1));
/** For each frame drawn meanwhile, in milliseconds: the thread's processor time in our own work, and the whole wait. */
async function framesDuring(table, action) {
  const browser = table.page.context().browser();
  await browser.startTracing(table.page, { categories: ["devtools.timeline"] });
  await action();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.toSorted((a, b) => a.ts - b.ts);
  const stamps = events.filter(({ name }) => name === "TimeStamp");
  return events
    .filter(({ name }) => name === "FireAnimationFrame")
    .map(({ ts, tts, dur }) => ({ own: (stamps.find((stamp) => stamp.ts > ts).tts - tts) / 1000, whole: dur / 1000 }));
}

/** Drags the selected piece round in circles. */
async function reportDrag(name, table) {
  const piece = await table.selected();
  await table.drag(piece, { x: piece.x + 40, y: piece.y });
  const times = await framesDuring(table, async () => {
    for (let step = 0; step < 150; ++step)
      await table.hover({ x: piece.x + 70 + 60 * Math.cos(step / 8), y: piece.y + 90 * Math.sin(step / 8) });
  });
  const [own, whole] = ["own", "whole"].map((part) =>
    [0.5, 0.99]
      .map((share) =>
        quantile(
          times.map((time) => time[part]),
          share,
        ).toFixed(1),
      )
      .join(" / "),
  );
  const idle = (await framesDuring(table, () => table.page.waitForTimeout(1000))).length;
  console.log(
    `dragging on tape, ${name}: ${own} ms of our own a frame (median / 99th percentile), ${whole} with WebGL's calls; ${await megabytes(table)} MB; ${idle} frames in an idle second`,
  );
  await table.close();
}

async function reportReady(site) {
  writeFileSync(
    built("web/bare/index.html"),
    '<canvas id="canvas" width="1280" height="720"></canvas><script src="bare.js"></script>',
  );
  const bare = await serve(built("web/bare"));
  const times = [[], []];
  for (let visit = 0; visit < 120; ++visit) {
    const table = await site.visit({ link: [site, bare][visit % 2].address, seen: true });
    times[visit % 2].push(await table.page.evaluate(() => performance.getEntriesByName("mettle:ready")[0].startTime));
    await table.page.screenshot();
    await table.close();
  }
  bare.server.close();
  const [ours, theirs] = times.map((all) =>
    [0.25, 0.5, 0.75].map((share) => quantile(all, share).toFixed(0)).join(" / "),
  );
  console.log(`ready: ${ours} ms, and a bare page ${theirs} ms (quartiles)`);
}

/** Nothing is acted out, so that a wait is all the computer's thinking. */
async function reportMarshal(site) {
  const table = await site.visit({ prepare: instrument });
  await table.press("Settings");
  await table.press("Speed: Instant", "radio");
  await table.press("Close");

  const sizes = [];
  const waits = {};
  for (let battle = 1; battle <= 50; ++battle) {
    const scenario = ["market-cross", "two-abbeys", "reeves-mill"][battle % 3];
    const file = savedBattle(
      scenario,
      40,
      "--seed",
      String(battle),
      "--board",
      battle % 2 ? "hex" : "tape",
      "--seats",
      "recruit,marshal",
    );
    await table.follow(cli("link", file, "--base", site.address));
    if (battle % 10 === 0) sizes.push(await megabytes(table));
    if (!(await table.has("Menu"))) continue;
    await table.press("Menu");
    const place = await table.placeOf("Finish this phase for me");
    const start = performance.now();
    await table.pressAt(place);
    (waits[scenario] ??= []).push(performance.now() - start);
  }
  console.log(`memory after each ten of 50 battles: ${sizes.join(", ")} MB`);
  for (const [scenario, times] of Object.entries(waits)) {
    const [usual, most] = [median(times), Math.max(...times)].map((time) => time.toFixed(0));
    console.log(
      `from ending a phase against the marshal to the next choice, ${scenario}: ${usual} ms, at most ${most}`,
    );
  }
  await table.close();
}

const longest = (frames) => Math.max(...frames.map(({ own }) => own)).toFixed(1);

/** The browser compiles each function when it is first called, so a page's first battle is slower than its next. */
async function reportOpening(site) {
  const table = await site.visit({ prepare: instrument });
  for (const [name, file] of [
    ["a page's first battle", savedBattle("alder-ford", 10)],
    ["another", savedBattle("market-cross", 20)],
    ["the largest", largestBattle()],
  ]) {
    await table.press("Library");
    const frames = await framesDuring(table, () => table.upload("Import a file", file));
    console.log(`importing ${name}: ${longest(frames)} ms in its longest frame`);
    await table.goBack();
  }
  await table.close();
}

async function reportLongestHistory(site) {
  const table = await site.visit({ prepare: instrument });
  await table.press("Library");
  const file = longestBattle();
  const frames = await framesDuring(table, () => table.upload("Import a file", file));
  console.log(`importing 250,000 events: ${longest(frames)} ms, ${await megabytes(table)} MB`);
  await table.close();
}

/** From asking for the page to the first choice of a battle, with Play now pressed as soon as it is there. */
async function reportSlowVisit(site) {
  const folder = scratchFile("site");
  cpSync(built("site"), folder, { recursive: true });
  for (const name of readdirSync(folder))
    writeFileSync(`${folder}/${name}.gz`, gzipSync(readFileSync(`${folder}/${name}`)));
  const zipped = await serve(folder);

  const times = [];
  for (let visit = 0; visit < 5; ++visit) {
    const table = await site.visit();
    const { x, y } = await table.placeOf("Play now");
    const browser = await table.page.context().newCDPSession(table.page);
    await table.page.goto("about:blank");
    await browser.send("Network.enable");
    await browser.send("Network.setCacheDisabled", { cacheDisabled: true });
    await browser.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 20,
      downloadThroughput: 10e6 / 8,
      uploadThroughput: -1,
    });
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });

    const shown = (name) =>
      table.page.waitForFunction((text) => document.body?.textContent.includes(text), name, { polling: 20 });
    await table.page.goto(zipped.address, { waitUntil: "commit" });
    await shown("Play now");
    await table.page.mouse.click(x, y);
    await shown("Done moving");
    times.push(await table.page.evaluate(() => performance.now()));
    await table.close();
  }
  zipped.server.close();
  console.log(`Play now to the first choice, at 10 Mbit/s and a quarter of the speed: ${median(times).toFixed(0)} ms`);
}

/** Opens Rosters and the Library with 10,000 squads in storage. */
async function reportShelves(site) {
  const table = await site.visit({ prepare: instrument });
  await table.pressAll("Rosters", "New squad", "Fill the ranks for me");
  await table.page.evaluate(() => {
    const [, text] = Object.entries(localStorage).find(([key]) => key.startsWith("mettle:roster-"));
    for (let copy = 1; copy < 10_000; ++copy) localStorage.setItem(`mettle:roster-${copy}`, text);
  });

  for (const screen of ["Rosters", "Library"]) {
    await table.page.goto(site.address);
    await table.reload();
    const place = await table.placeOf(screen);
    const frames = await framesDuring(table, () => table.pressAt(place));
    console.log(`opening ${screen} with 10,000 items: ${longest(frames)} ms, ${await megabytes(table)} MB`);
  }
  await table.close();
}

async function reportForecasts(site) {
  for (const game of ["Brigandine", "Bravado!", "Warband"]) {
    const table = await site.visit();
    const { x, y } = await table.placeOf(game);
    const start = performance.now();
    await table.page.mouse.click(x, y);
    await table.page.waitForFunction(() => /% ± \d+ to win/.test(document.body.textContent), null, { polling: 15 });
    console.log(`the first forecast of ${game}: ${(performance.now() - start).toFixed(0)} ms`);
    await table.close();
  }
}

async function reportDragging(site) {
  for (const game of ["Brigandine", "Bravado!"]) {
    const table = await site.visit({ prepare: instrument });
    await table.press(game);
    await table.press("Tape", "radio");
    await table.pressAll("Start the battle", "Ready");
    if (game === "Bravado!") {
      await bravado.playUntil(table, () => table.has("Group all"));
      await table.press("Group all");
    }
    await reportDrag(game, table);
  }
  const largest = await site.visit({ prepare: instrument });
  await largest.press("Library");
  await largest.upload("Import a file", largestBattle());
  while (!(await largest.has("Done moving"))) await largest.pressAll("Menu", "Finish this phase for me");
  await reportDrag("the largest battle", largest);
}

// A first visit fetches neither the one-file page, nor what installing or a live table needs.
const fetched = readdirSync(built("site")).filter((name) => !/^(mettle\.html|icon-\d+|live-|relays\.json)/.test(name));
const bytes = fetched.reduce((sum, name) => sum + gzipSync(readFileSync(built(`site/${name}`))).length, 0);
console.log(`first visit: ${Math.round(bytes / 1000)} KB gzipped`);

const reports = {
  ready: reportReady,
  dragging: reportDragging,
  opening: reportOpening,
  history: reportLongestHistory,
  "slow-visit": reportSlowVisit,
  shelves: reportShelves,
  forecasts: reportForecasts,
  marshal: reportMarshal,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(reports);
const site = await openSite(undefined, [], []);
for (const name of wanted) await reports[name](site);
await site.close();
