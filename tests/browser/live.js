// Friends at a live table. What one does changes the others' screens, so each waits for what he expects to see.
import { result } from "./table.js";

/** Waits for a control, and for the screen to come to rest. */
export async function sees(friend, name, role) {
  await friend.find(name, role).waitFor({ state: "attached" });
  await friend.settle();
}

/** From the screen that opens a table. Returns the invitation. */
export async function openTable(host, name = "Hostess") {
  await host.type("Your name", name);
  await host.shows(/^(Opening the table connects|With no relay)/);
  await host.press("Open the table");

  await sees(host, "Link", "textbox");
  const link = await host.find("Link", "textbox").inputValue();
  await host.press("Close");
  return link;
}

let devices = 0;

/** A new profile that acts nothing out. Its chance is its own, or it would have another's keys. */
export function newDevice(site, settings = {}) {
  const prepare = () => localStorage.setItem("mettle:setting-pace", "instant");
  return site.visit({ seed: ++devices, prepare, ...settings });
}

/** Opens the invitation at a new device. */
export async function arrive(site, link, name, settings) {
  const friend = await newDevice(site, { link, ...settings });
  await friend.type("Your name", name);
  await friend.press("Join the table");
  return friend;
}

/** The same, and takes the first free seat. */
export async function sitDown(site, link, name, settings) {
  const friend = await arrive(site, link, name, settings);
  await sees(friend, /^Play .+/);
  await friend.press(/^Play .+/);
  await friend.shows(/^(The battle begins when|Deploy|Waiting for|Day \d)/);
  return friend;
}

/** Where several are on show, the earlier is the sensible one. */
export const sensibleButtons = [
  /^Advance and fire$/,
  /^(Ready|Seal a bid of \d|Activate .+|Restore .+|Yield the initiative|Let it stand|Defend|Parry|Follow)$/,
  /^(Fire at|Shoot|Attack|Aim at|Taunt) .+/,
  /^Advance all$/,
  /^(Stay, .+|End orders|Done moving|Hold .+)$/,
];

/** Presses the sensible button, if he is being asked anything. Returns whether he was. */
export async function actIfAsked(friend, wanted = sensibleButtons) {
  const place = await friend.page.evaluate((patterns) => {
    const buttons = [...document.querySelectorAll("#mirror button")].filter((each) => !each.closest("[inert]"));
    const found = patterns.map((pattern) => buttons.find((each) => pattern.test(each.textContent))).find(Boolean);
    const box = found?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, wanted);

  if (place) await friend.pressAt(place);
  return Boolean(place);
}

export const seesResult = (friend) => friend.has(result, "dialog");

/**
 * Everyone plays until `done`, or else until all see the result. News may come between asking `done` and pressing, so to
 * stop exactly, allow only the `buttons` that lead there.
 */
export async function playTogether(friends, done, buttons) {
  const allSeeResult = async () => !(await Promise.all(friends.map(seesResult))).includes(false);

  for (let idle = 0; idle < 1200;) {
    if (await (done ?? allSeeResult)()) return;

    let acted = false;
    for (const friend of friends) acted = (await actIfAsked(friend, buttons)) || acted;
    idle = acted ? 0 : idle + 1;
    if (!acted) await friends[0].page.waitForTimeout(25);
  }

  const screens = await Promise.all(friends.map((friend) => friend.text()));
  throw new Error(`everyone is waiting:\n${screens.join("\n\n")}`);
}
