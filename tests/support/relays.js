// Relays for tests and benchmarks. Each listens on loopback only, and is stopped with the process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

import { addRelay } from "../../scripts/relay.js";
import { built, scratchFile } from "./programs.js";

const addressAt = (port) => `ws://127.0.0.1:${port}/mqtt`;

async function listening(server, port = 0) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createTcpServer();
  const port = await listening(server);
  await once(server.close(), "close");
  return port;
}

async function answers(port) {
  for (let tries = 0; tries < 600; ++tries) {
    const socket = connect(port, "127.0.0.1");
    const connected = await once(socket, "connect").then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (connected) return;
    await setTimeout(50);
  }
  throw new Error(`nothing listens on port ${port}`);
}

/** The relay of scripts/play. It notes all that it is sent, and forgets what it retains when it is stopped. */
export async function ownRelay() {
  let port = 0;
  const relay = {
    capture: [],
    connections: 0,
    async start() {
      const server = createServer();
      const { broker, close } = await addRelay(server);
      broker.on("client", () => ++relay.connections);
      broker.on("publish", (packet, client) => client && relay.capture.push(packet));

      port = await listening(server, port);
      relay.address = addressAt(port);
      relay.stop = () => {
        close();
        server.close();
        server.closeAllConnections();
      };
    },
  };
  await relay.start();
  return relay;
}

function daemon(command, config, ending) {
  const folder = mkdtempSync(scratchFile("relay-"));
  writeFileSync(`${folder}/relay.conf`, config(folder));
  const server = spawn(command, ["-c", `${folder}/relay.conf`], { stdio: "ignore" });

  const stop = () => server.kill("SIGKILL");
  process.on("exit", stop);
  server.unref();
  return { ...ending, stop };
}

/** Debian's Mosquitto, with `more` for its WebSocket listener. It will not start without a plain listener too. */
export async function mosquitto(more = "") {
  const [plain, port] = [await freePort(), await freePort()];
  const config = () =>
    `user root\nallow_anonymous true\nmessage_size_limit 66000\nlistener ${plain} 127.0.0.1\n` +
    `listener ${port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n${more}\n`;

  const relay = daemon("mosquitto", config, { address: addressAt(port), port });
  await answers(port);
  return relay;
}

/** Three nodes of NATS, as docs/live-tables.md sets them up. */
export async function natsCluster() {
  const nodes = [];
  for (const name of ["a", "b", "c"])
    nodes.push({ name, own: await freePort(), route: await freePort(), port: await freePort() });
  const routes = nodes.map(({ route }) => `nats://127.0.0.1:${route}`).join(", ");

  const config = (node) => (folder) =>
    `server_name: ${node.name}\nlisten: 127.0.0.1:${node.own}\njetstream { store_dir: "${folder}" }\n` +
    `cluster { name: mettle, listen: 127.0.0.1:${node.route}, routes: [${routes}] }\n` +
    `websocket { listen: 127.0.0.1:${node.port}, no_tls: true }\nmqtt { listen: "127.0.0.1:-1" }\n`;

  const relays = nodes.map((node) => daemon("nats-server", config(node), { address: addressAt(node.port) }));
  for (const { port } of nodes) await answers(port);
  return relays;
}

/** Passes a connection on to a relay, so many milliseconds late each way. */
export async function delayed(relay, milliseconds) {
  const pass = (from, to) => {
    from.setNoDelay().on("data", (bytes) => globalThis.setTimeout(() => to.write(bytes), milliseconds));
    from.on("close", () => to.destroy()).on("error", () => {});
  };
  const server = createTcpServer((near) => {
    const far = connect(new URL(relay.address).port, "127.0.0.1");
    pass(near, far);
    pass(far, near);
  });

  return { address: addressAt(await listening(server.unref())) };
}

/** `mettle-cli table …`. `firstLine` is the host's invitation, and `ending` the last line, read as JSON. */
export function computerAtTable(args, settings = {}) {
  const program = spawn(built("native/mettle-cli"), ["table", ...args], settings);
  const lines = [];
  let complaints = "";
  const reader = createInterface(program.stdout).on("line", (line) => lines.push(line));
  program.stderr.on("data", (bytes) => (complaints += bytes));

  const stop = () => program.kill();
  const closed = once(program, "close");
  return {
    stop,
    firstLine: Promise.race([once(reader, "line"), closed]).then(() => lines[0]),
    ending: closed.then(([status]) => (status === 0 ? JSON.parse(lines.at(-1)) : { status, complaints })),
    complaints: () => complaints,
  };
}

/** Two computers play a scenario. Resolves to what each printed last. */
export async function computersPlay(scenario, relays, ...options) {
  const named = relays.flatMap(({ address }) => ["--relay", address]);
  const host = computerAtTable(["host", scenario, ...named, "--seat", "recruit", ...options]);
  const guest = computerAtTable(["join", await host.firstLine, "--seat", "recruit", ...options]);
  return Promise.all([host.ending, guest.ending]);
}
