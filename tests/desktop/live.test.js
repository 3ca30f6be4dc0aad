import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { actIfAsked, arrive, sees, seesResult, sensibleButtons } from "../browser/live.js";
import { openSite } from "../browser/table.js";
import { cli, scratchFile } from "../support/programs.js";
import { mosquitto } from "../support/relays.js";
import { press, shown, widget, withProgram, xdotool } from "./desktop.js";

async function type(field, text) {
  await press(field, "textbox");
  xdotool("type", text);
  await widget("textbox", field, new RegExp(`^${text}$`));
}

/** The hand is quicker here than in `press`, since a miss is only tried again. */
function actOnDesktop() {
  const buttons = shown().filter(({ role }) => role === "button");
  const found = sensibleButtons.map((pattern) => buttons.find(({ name }) => pattern.test(name))).find(Boolean);
  if (found)
    xdotool("mousemove", found.x, found.y, "sleep", 0.1, "mousedown", 1, "sleep", 0.1, "mouseup", 1, "sleep", 0.3);
}

test("the desktop program plays a browser through Debian's Mosquitto", async (t) => {
  const relay = await mosquitto();
  const site = await openSite();
  t.after(() => site.close());

  const scenario = JSON.parse(cli("open", "assets/scenarios/toll-gate.json"));
  scenario.players[1].controller = "friend";
  scenario.goals.limit = 1;
  scenario.briefing = "";
  writeFileSync(scratchFile("live.json"), JSON.stringify(scenario));

  await withProgram([scratchFile("live.json")], async () => {
    await type("Your name", "Hostess");
    await type("Relays", relay.address);
    await press("Open the table");
    const link = (await widget("textbox", "Link")).value;

    const guest = await arrive(site, site.address + link.slice(link.indexOf("#")), "Marguerite");
    await sees(guest, /^Play .+/);
    await guest.press(/^Play .+/);
    await widget("paragraph", /^Marguerite: here/);

    const isEnding = ({ name }) => /It ended in/.test(name);
    for (let steps = 0; !(await seesResult(guest)); ++steps) {
      assert.ok(steps < 3000, "the battle does not end");
      actOnDesktop();
      if (!(await actIfAsked(guest))) await setTimeout(25);
    }

    await widget("paragraph", "Every player's pluck has been audited.");
    assert.ok((await guest.text()).includes(shown().find(isEnding).name));
  });
});
