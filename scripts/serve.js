// Serves a folder on loopback and opens it in the browser.
// Usage: node scripts/serve.js DIRECTORY
import { createServer } from "node:http";
import open from "open";
import sirv from "sirv";

// Saves belong to an address, so the port stays the same from run to run.
const port = Number(process.env.METTLE_PORT ?? 8642);
const address = `http://localhost:${port}/`;

createServer(sirv(process.argv[2], { dev: true }))
  .on("error", (error) => {
    console.error(
      `Cannot serve on port ${port}: ${error.message}. Is Mettle already running? METTLE_PORT picks another.`,
    );
    process.exitCode = 1;
  })
  .listen(port, "127.0.0.1", () => {
    console.log(`Mettle is at ${address} (Ctrl+C stops it)`);
    open(address).catch(() => console.log("Open that address in your browser."));
  });
