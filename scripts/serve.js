// Serves a folder and a relay, on loopback or with --lan to the local network, and opens the site in the browser.
// Usage: node scripts/serve.js DIRECTORY [--lan]
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import open from "open";
import sirv from "sirv";
import { addRelay } from "./relay.js";

const [folder, option] = process.argv.slice(2);
const lan = option === "--lan";

// Saves belong to an address, so the port stays the same from run to run.
const port = Number(process.env.METTLE_PORT ?? 8642);
const ownAddress = `http://localhost:${port}/`;

/** The name that friends reach this machine by. */
function hostForFriends() {
  if (!lan) return "localhost";

  const outward = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return process.env.METTLE_HOST ?? outward.find(({ family, internal }) => family === "IPv4" && !internal)?.address;
}

const host = hostForFriends();
if (!host) {
  console.error("This machine is on no network. METTLE_HOST gives its address, if it is.");
  process.exit(1);
}

const site = `http://${host}:${port}/`;
const relay = `ws://${host}:${port}/mqtt`;
const files = sirv(folder, { dev: true });
const server = createServer((request, response) => {
  if (request.url !== "/relays.json") return files(request, response);
  response.setHeader("Content-Type", "application/json").end(JSON.stringify({ relays: [relay], site }));
});
await addRelay(server);

server.on("error", (error) => {
  console.error(
    `Cannot serve on port ${port}: ${error.message}. Is Mettle already running? METTLE_PORT picks another.`,
  );
  process.exit(1);
});
server.listen(port, lan ? "0.0.0.0" : "127.0.0.1", () => {
  console.log(`Mettle is at ${ownAddress} (Ctrl+C stops it)`);
  console.log(`Its relay is at ${relay}`);
  if (lan) console.log(`Friends on this network open ${site}`);
  open(ownAddress).catch(() => console.log("Open that address in your browser."));
});
