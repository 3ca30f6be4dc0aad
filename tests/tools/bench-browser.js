// The browser's figures, for scripts/bench. Arguments pick some of them, by the names at the end of this file.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { openSite, serve } from "../browser/table.js";
import { built, cli, scratchFile } from "../support/programs.js";
import { ownRelay } from "../support/relays.js";
import { median, quantile, savedBattle } from "./battles.js";
import { reportDragging, reportLongestHistory, reportOpening, reportPlaying } from "./bench-frames.js";
import { instrument, longest, megabytes, workDuring } from "./tracing.js";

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
    const work = await workDuring(table, () => table.pressAt(place));
    console.log(`opening ${screen} with 10,000 items: ${longest(work)}, ${await megabytes(table)} MB`);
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

// A first visit fetches neither the one-file page, nor what installing or a live table needs.
const fetched = readdirSync(built("site")).filter((name) => !/^(mettle\.html|icon-\d+|live-|relays\.json)/.test(name));
const bytes = fetched.reduce((sum, name) => sum + gzipSync(readFileSync(built(`site/${name}`))).length, 0);
console.log(`first visit: ${Math.round(bytes / 1000)} KB gzipped`);

const reports = {
  ready: reportReady,
  dragging: reportDragging,
  opening: reportOpening,
  playing: reportPlaying,
  history: reportLongestHistory,
  "slow-visit": reportSlowVisit,
  shelves: reportShelves,
  forecasts: reportForecasts,
  marshal: reportMarshal,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(reports);
const relay = await ownRelay();
const site = await openSite(undefined, [relay.address], { faithful: true });
for (const name of wanted) await reports[name](site);
await site.close();
relay.stop();
