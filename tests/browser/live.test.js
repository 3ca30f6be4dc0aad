import assert from "node:assert/strict";
import { after, test } from "node:test";
import { goOn } from "./company.js";

import { cli } from "../support/programs.js";
import { ownRelay } from "../support/relays.js";
import { actIfAsked, arrive, newDevice, openTable, playTogether, sees, sitDown } from "./live.js";
import { fixChance, openSite, phone, Table } from "./table.js";

const relay = await ownRelay();
const site = await openSite(undefined, [relay.address]);
after(async () => {
  await site.close();
  relay.stop();
});

/** Sets a battle up with "A friend" in these seats, and stops at the screen that opens the table. */
async function setUp(game, choices, seats) {
  const host = await newDevice(site);
  await host.press(game);
  for (const name of [choices].flat()) await host.press(name, "radio");
  for (const seat of seats) await host.press(`${seat}: A friend`, "radio");

  await host.press("Start the battle");
  return host;
}

async function duel(game, scenario, settings = {}) {
  const host = await setUp(game, scenario, [game === "Bravado!" ? "Player 2" : "Red"]);
  const link = await openTable(host);
  const guest = await sitDown(site, link, "Marguerite", settings);

  await sees(host, "Ready");
  return { host, guest, link };
}

const closeAll = (...friends) => Promise.all(friends.map((friend) => friend.close()));
const names = async (friend) => (await friend.pieces()).map(({ name }) => name).sort();

test("someone who opens no table fetches no MQTT client and makes no connection", async () => {
  const host = await setUp("Brigandine", "Alder Ford", ["Red"]);
  await host.shows(`Opening the table connects to ${relay.address}.`);
  const fetchedClient = () =>
    host.page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /live-/.test(name)));
  assert.equal(relay.connections, 0);
  assert.equal(await fetchedClient(), false);

  await host.press("Open the table");
  assert.match(await host.alert(), /Give your name/);
  await host.press("Back");
  assert.ok(await host.isOn("Red: A friend"));

  await host.press("Start the battle");
  await openTable(host);
  assert.equal(relay.connections, 1);
  assert.equal(await fetchedClient(), true);
  await host.close();
});

test("a table connects though its MQTT client could not be fetched at first", async () => {
  const host = await setUp("Brigandine", "Alder Ford", ["Red"]);
  await host.page.route(/live-/, (route) => route.abort());
  await openTable(host);
  await host.shows("No relay can be reached.");

  await host.page.unroute(/live-/);
  await host.page.getByText("No relay can be reached.").first().waitFor({ state: "detached" });
  await host.close();
});

test("two profiles play Bravado! to a result from one link, through a reload and a restart of the relay", async () => {
  const { host, guest } = await duel("Bravado!", "The Toll Gate", phone);
  const givesOrders = async () => (await host.has(/^(Activate|Advance) /)) || guest.has(/^(Activate|Advance) /);

  await playTogether([host, guest], () => host.has(/^Seal a bid/), [/^Ready$/]);
  await sees(guest, /^Seal a bid/);
  await host.press(/^Bid 5/, "radio");
  await guest.press(/^Seal a bid/);
  await guest.shows("Waiting for Hostess");
  assert.ok(await host.has("Seal a bid of 5"), "a friend's bid leaves one's own as it was");
  assert.match(await host.page.title(), /^Your move at The Toll Gate/);
  assert.equal(await guest.page.title(), "Mettle");

  await guest.reload();
  assert.match(await guest.find("Continue").getAttribute("aria-description"), /waiting for Hostess/);
  await host.press("Seal a bid of 5");
  await guest.press("Continue");
  await playTogether([host, guest], givesOrders, [/^(Seal a bid of \d|Let it stand)$/]);

  relay.stop();
  await host.shows("No relay can be reached.");
  await actIfAsked(host);
  await actIfAsked(guest);
  await relay.start();
  await playTogether([host, guest]);

  for (const friend of [host, guest]) await friend.shows("Every player's pluck has been audited.");
  const story = async (friend) =>
    (await friend.text()).split("\n").filter((line) => /^Turn \d+:|It ended in/.test(line));
  assert.deepEqual(await story(guest), await story(host));

  const traffic = Buffer.concat(relay.capture.flatMap(({ topic, payload }) => [Buffer.from(topic), payload]));
  assert.ok(traffic.length > 10_000);
  for (const word of ["Marguerite", "Hostess", "Toll Gate", "pluck", "Division"])
    assert.ok(!traffic.includes(word), word);
  await closeAll(host, guest);
});

test("three profiles and a referee finish a co-operative fight, each with a squad of his own", async () => {
  const host = await setUp("Brigandine", ["Co-operative", "3 players"], ["Player 2", "Player 3", "Referee"]);
  const link = await openTable(host);
  const friends = [host];
  for (const name of ["Ann", "Wat", "Tom"]) friends.push(await sitDown(site, link, name));
  const referee = friends[3];

  await sees(host, "Ready");
  await sees(referee, "Referee");
  assert.equal(await host.has("Referee"), false);

  const deployers = [];
  for (const friend of friends) {
    await sees(friend, "Ready");
    deployers.push((await friend.selected()).force);
    await friend.press("Ready");
  }
  assert.equal(new Set(deployers).size, 4);

  // He thins his own horde, which also keeps the fight short.
  await sees(referee, "Referee");
  await referee.press("Referee");
  const monsters = (await referee.pieces()).filter(({ force }) => force === deployers[3]);
  for (const { name } of monsters.slice(2)) {
    await referee.find(`${name} on the map`).dispatchEvent("click");
    await sees(referee, "Remove");
    await referee.press("Remove");
    for (const friend of [friends[1], referee]) await friend.find(`${name} on the map`).waitFor({ state: "detached" });
  }
  await referee.press("Play on");
  await friends[2].press("Dice log");
  await friends[2].shows(`Referee: removed ${monsters[2].name}`);
  await friends[2].press("Close");

  await playTogether(friends);
  const endings = await Promise.all(friends.map(async (friend) => (await friend.text()).match(/.*It ended in.*/)[0]));
  assert.equal(new Set(endings).size, 1);
  await closeAll(...friends);
});

test("friends chat, point, share a ruler and take a move back, while another looks on", async () => {
  const { host, guest, link } = await duel("Brigandine", "Alder Ford");
  const onlooker = await arrive(site, link, "Tom");
  await onlooker.shows("You are looking on.");
  await host.shows("Tom: watching");

  await guest.press("The table");
  await guest.type("Say something", "<b>100%s ##luck</b>");
  await host.shows("Marguerite: <b>100%s ##luck</b>");
  assert.equal(await guest.find("Say something", "textbox").inputValue(), "");
  await guest.press("Close");

  const [first, second] = await onlooker.pieces();
  await onlooker.pressAll("Ruler");
  await onlooker.drag(first, second);
  await onlooker.drop();
  await host.shows(/^Ruler: Tom: \d/);
  await onlooker.press("Point at the map");
  await Promise.all([onlooker.pressAt(first), guest.shows("Tom (watching) points at the map")]);

  await host.press("Ready");
  await sees(guest, "Ready");
  await host.pressAll("Undo", "Ask for it");
  await sees(guest, "Allow it");
  await guest.press("Allow it");
  await sees(host, "Ready");
  await onlooker.shows(/taken back by consent/);
  await closeAll(host, guest, onlooker);
});

test("a seat in a second tab makes the first stand up, and can be taken back", async () => {
  const { host, guest, link } = await duel("Brigandine", "Alder Ford");
  const second = await Table.open(host.page.context(), link);
  await sees(second, "Ready");
  await sees(host, "Play here instead");

  await second.press("Ready");
  await host.press("Play here instead");
  await sees(second, "Play here instead");
  await host.shows("Waiting for Marguerite");
  assert.equal(Object.keys(await host.stored()).filter((key) => key.includes("table-")).length, 1);
  await closeAll(host, guest);
});

test("the host gives an absent friend's seat to the computer, and the log marks rolls that nobody witnessed", async () => {
  const { host, guest } = await duel("Brigandine", "Alder Ford");
  await playTogether([host, guest], () => host.has("Done moving"));
  await guest.close();
  await host.shows("Marguerite: not here");

  await host.press("The table");
  await host.pressAll(/^Give .+ to the computer/, "Leave it as it is");
  await host.shows(/: Marguerite$/);
  await host.pressAll(/^Give .+ to the computer/, "Yes, take it away", "Close");
  await playTogether([host], async () => /No witness/.test(await host.text()));
  await host.close();
});

test("each game can be set up for eight", async () => {
  for (const game of ["Brigandine", "Bravado!", "Warband"]) {
    const host = await setUp(game, "8 players", ["Player 8"]);
    await openTable(host);
    await host.press(/^Give .+ to the computer/);
    await sees(host, "Ready");
    assert.equal(new Set((await host.pieces()).map(({ force }) => force)).size, 8, game);
    await host.close();
  }
});

test("a friend brings a roster of his own", async () => {
  const host = await setUp("Brigandine", "Alder Ford", ["Red"]);
  const guest = await arrive(site, await openTable(host), "Marguerite");
  await sees(guest, /^Bring my own roster/);
  await guest.pressAll(/^Bring my own roster/, "The Lion’s Retinue");

  await sees(host, "Sir Miles on the map");
  await guest.shows("Waiting for Hostess");
  assert.deepEqual(await names(guest), await names(host));
  await closeAll(host, guest);
});

test("with no relay in reach, the same game goes on by pasted links, or at one screen", async () => {
  const { host, guest } = await duel("Brigandine", "Alder Ford");
  relay.stop();
  await host.shows("No relay can be reached.");
  await host.press("Ready");
  await host.shows("Unsent: no relay can be reached.");

  await host.press("Your link");
  const carried = await host.find("Link", "textbox").inputValue();
  await host.press("Close");
  assert.equal(JSON.parse(cli("open", carried)).mettle, "invitation");

  await sees(guest, "Open the reply");
  await guest.press("Open the reply");
  await guest.find("Link", "textbox").fill(carried);
  await guest.press("Open");
  await sees(guest, "Ready");
  await guest.pressAll("Ready", "Roll without a witness");
  await guest.shows(/No witness/);

  await guest.pressAll("The table", "Go on at one screen");
  await sees(guest, /^(Done moving|Advance all)$/);
  assert.equal(await guest.has("The table"), false);

  await relay.start();
  await closeAll(host, guest);
});

test("a company is played at a table, each friend with his own squad, and comes home when it closes", async () => {
  const host = await newDevice(site);
  await host.pressAll("Campaign", "New company", "Recruit", "Fill the ranks for me");
  await host.press("Squads", "radio");
  await host.pressAll("Add a player", "A player who will recruit here", "Menu", "Play with friends at a live table");
  const guest = await sitDown(site, await openTable(host), "Marguerite");

  await sees(guest, "Recruit");
  await guest.pressAll("Recruit", "Fill the ranks for me");
  await sees(guest, "Hostess leads");
  await guest.press("Squads", "radio");
  await guest.press(/^More for/);
  await guest.press("Sits this week out", "checkbox");
  assert.match(await guest.alert(), /Each player runs one squad/);
  await guest.press("Close");

  await host.press("Set out");
  await sees(host, /^March to/);
  while (!(await host.has("Fight"))) {
    await sees(host, /^(March to|Carry on|Roll for|Roll 2d6|So be it|Fight)/);
    if (!(await host.has("Fight"))) await goOn(host);
  }
  await host.shows(/% .*to win/);
  await host.press("Fight");

  await playTogether([host, guest]);
  for (const friend of [host, guest]) {
    await friend.press("Back to the company");
    await friend.shows(/^Battle 1 of the company/);
    await friend.press("Close");
  }

  await host.pressAll("The table", "Close the table", "Yes, close it");
  for (const friend of [host, guest]) {
    await friend.shows(/The company is in your library/);
    const keys = Object.keys(await friend.stored()).filter((key) => !key.includes("setting"));
    assert.match(keys.join(), /^mettle:campaign-\d+$/);
  }
  await closeAll(host, guest);
});

test("a company at a table is not played on in another tab, and a friend who was away gets it when it has closed", async () => {
  const host = await newDevice(site);
  await host.pressAll("Campaign", "New company", "Add a player", "The Lily Band");
  await host.press("Squads", "radio");
  await host.pressAll("Add a player", "The Iron Wolves", "More for The Lily Band", "Take the squad home");
  const squad = await host.find("Link", "textbox").inputValue();
  await host.reload();
  const other = await Table.open(host.page.context(), site.address);
  await other.press("Continue");

  await host.page.bringToFront();
  await host.pressAll("Continue", "Menu", "Play with friends at a live table");
  const guest = await sitDown(site, await openTable(host), "Marguerite");
  await other.page.bringToFront();
  await other.shows("The company has gone to a live table");
  await other.follow(squad);
  assert.match(await other.alert(), /is at a live table, so its changes are not taken in/);
  await other.page.close();

  await guest.reload();
  await host.press("The table");
  await host.shows(/^Marguerite · not here/);
  await host.pressAll("Close the table", "Yes, close it");
  await host.shows(/The company is in your library/);
  await guest.press("Continue");
  await guest.shows(/The company is in your library/);

  // The next evening's table brings his copy up to date, and does not make another.
  await guest.reload();
  await guest.page.evaluate(fixChance, 201);
  await host.page.evaluate(fixChance, 202);
  await host.pressAll("Menu", "Play with friends at a live table");
  await guest.follow(await openTable(host));
  await guest.press("Join the table");
  await sees(guest, /^Play .+/);
  await guest.press(/^Play .+/);
  await sees(guest, "Hostess leads");
  await host.press("Set out");
  await sees(host, /^March to/);
  await host.pressAll("The table", "Close the table", "Yes, close it");
  await guest.shows(/The company is in your library/);
  assert.equal(Object.keys(await guest.stored()).filter((key) => key.startsWith("mettle:campaign-")).length, 1);
  await closeAll(host, guest);
});
