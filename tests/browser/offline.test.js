import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { built, scratchFile } from "../support/programs.js";
import { openSite, Table } from "./table.js";

async function installed(context, folder) {
  const site = await openSite(folder);
  context.after(() => site.close());
  const table = await site.visit({ serviceWorkers: "allow" });
  await table.page.getByText("Works offline").waitFor({ state: "attached" });
  await table.press("Play now");
  return { site, table, link: await table.link() };
}

test("after one visit the site can be installed, and starts and opens links with the network off", async (context) => {
  const { site, table, link } = await installed(context);
  const session = await table.page.context().newCDPSession(table.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await session.send("Network.clearBrowserCache");
  site.unplug();
  await table.reload();
  await table.press("Continue");
  assert.equal(await table.link(), link);
  assert.equal(await (await Table.open(table.page.context(), link)).link(), link);
});

test("a new version is fetched whole, announced, and used from the next load with the game kept", async (context) => {
  const folder = scratchFile("site");
  cpSync(built("site"), folder, { recursive: true });
  const { site, table, link } = await installed(context, folder);
  const worker = join(folder, "service-worker.js");
  const newer = readFileSync(worker, "utf8").replace(/version:"\w+"/, 'version:"newer"');
  writeFileSync(worker, newer.replace("<title>Mettle", "<title>Newer Mettle"));
  await table.page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await table.page.getByText(/A new version of Mettle is ready/).waitFor({ state: "attached" });
  site.unplug();
  const response = await table.page.reload();
  await table.settle();
  assert.match(await response.text(), /Newer Mettle/);
  await table.press("Continue");
  assert.equal(await table.link(), link);
});
