// The computer at live tables, through real relays.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import mqtt from "mqtt";

import { built, cli, scratchFile } from "../support/programs.js";
import { computerAtTable, computersPlay, freePort, mosquitto, natsCluster, ownRelay } from "../support/relays.js";

function assertAlike(endings) {
  assert.equal(endings[0].over, true, JSON.stringify(endings));
  for (const ending of endings) assert.deepEqual(ending, endings[0]);
}

test("four computers finish a battle through Mosquitto, each in a seat of its own", async () => {
  const relay = await mosquitto();
  const host = computerAtTable([
    "host",
    "four-banners",
    "--relay",
    relay.address,
    "--seat",
    "recruit",
    "--board",
    "tape",
  ]);
  const link = await host.firstLine;
  assert.deepEqual(JSON.parse(cli("open", link)).relays, [relay.address]);

  const guests = ["random", "recruit", "veteran"].map((level) => computerAtTable(["join", link, "--seat", level]));
  assertAlike(await Promise.all([host, ...guests].map(({ ending }) => ending)));
});

test("a game goes on through a restart of its relay", async (t) => {
  const relay = await ownRelay();
  t.after(() => relay.stop());
  const endings = computersPlay("toll-gate", [relay], "--pause", "30");

  while (relay.capture.length < 30) await setTimeout(10);
  relay.stop();
  await relay.start();
  assertAlike(await endings);
  assert.equal(relay.connections, 4);
});

test("our own relay passes on a burst of retained and passing messages, whole and in order", async (t) => {
  const relay = await ownRelay();
  const client = await mqtt.connectAsync(relay.address);
  t.after(() => {
    client.end(true);
    relay.stop();
  });

  const heard = [];
  client.on("message", (topic) => heard.push(topic));
  await client.subscribeAsync("mettle/#");

  const sent = Array.from({ length: 20 }, (_, number) => `mettle/${number}`);
  for (const [number, topic] of sent.entries()) client.publish(topic, "x", { retain: number % 2 === 0 });
  while (!heard.includes(sent.at(-1))) await setTimeout(10);
  assert.deepEqual(heard, sent);
});

test("a game goes on through a NATS cluster when one node is killed", async () => {
  const nodes = await natsCluster();
  const [first] = await computersPlay("first-blood", nodes);
  assert.equal(first.over, true);

  const endings = computersPlay("toll-gate", nodes, "--pause", "40");
  await setTimeout(1500);
  nodes[0].stop();
  assertAlike(await endings);
  for (const node of nodes) node.stop();
});

test("a relay behind TLS is used only if its certificate is trusted", async () => {
  const [key, certificate] = ["key.pem", "certificate.pem"].map(scratchFile);
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync(
    "openssl",
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, ...subject],
    { stdio: "ignore" },
  );
  const { address } = await mosquitto(`certfile ${certificate}\nkeyfile ${key}`);
  const hosting = ["host", "first-blood", "--relay", address.replace("ws:", "wss:"), "--seat", "recruit"];

  assert.match((await computerAtTable([...hosting, "--patience", "2"]).ending).complaints, /no relay can be reached/);

  const trusting = { env: { ...process.env, SSL_CERT_FILE: certificate } };
  const host = computerAtTable(hosting, trusting);
  const guest = computerAtTable(["join", await host.firstLine, "--seat", "recruit"], trusting);
  assertAlike(await Promise.all([host.ending, guest.ending]));
});

test("a bad relay, seat or link is refused with its cause", async () => {
  const relay = `ws://127.0.0.1:${await freePort()}/mqtt`;
  for (const [args, cause] of [
    [["host", "alder-ford", "--relay", "mqtt://127.0.0.1", "--seat", "recruit"], /not a relay's address/],
    [["host", "alder-ford", "--relay", relay, "--seat", "human"], /only the computer/],
    [["join", cli("link", "assets/scenarios/alder-ford.json"), "--seat", "recruit"], /not an invitation/],
  ]) {
    const { status, complaints } = await computerAtTable(args).ending;
    assert.equal(status, 1);
    assert.match(complaints, cause);
  }
});

test("the server of scripts/play names its own relay beside the site, and a game is played through it", async (t) => {
  const port = await freePort();
  const script = fileURLToPath(new URL("../../scripts/serve.js", import.meta.url));
  // With no path and no display it can open no browser.
  const server = spawn(process.execPath, [script, built("site")], { env: { METTLE_PORT: port, BROWSER: "true" } });
  t.after(() => server.kill());
  await once(createInterface(server.stdout), "line");

  const named = await (await fetch(`http://127.0.0.1:${port}/relays.json`)).json();
  assert.deepEqual(named, { relays: [`ws://localhost:${port}/mqtt`], site: `http://localhost:${port}/` });
  assertAlike(await computersPlay("first-blood", [{ address: named.relays[0] }]));
});
