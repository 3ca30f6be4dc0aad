// Bundles the page and the module into a static site. Names carry a hash of their content, so that a host's cache
// can never pair an old script with a new module.
// Usage: node scripts/make-site.js MODULE_DIRECTORY SITE_DIRECTORY
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const [moduleDirectory, site] = process.argv.slice(2).map((path) => resolve(path));
const web = fileURLToPath(new URL("../web", import.meta.url));

rmSync(site, { recursive: true, force: true });
/** @satisfies {import("esbuild").BuildOptions} */
const bundling = {
  entryPoints: { mettle: join(web, "main.js") },
  alias: { "mettle-module": join(moduleDirectory, "mettle.mjs"), "mettle-wasm": join(moduleDirectory, "mettle.wasm") },
  define: { WASM_BYTES: String(statSync(join(moduleDirectory, "mettle.wasm")).size) },
  format: "esm",
  target: "es2022",
  bundle: true,
  minify: true,
};
const { metafile } = await build({
  ...bundling,
  loader: { ".wasm": "file" },
  // MQTT.js is a file of its own, which only a live table fetches.
  splitting: true,
  chunkNames: "live-[hash]",
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  outdir: site,
  metafile: true,
});

const outputs = Object.keys(metafile.outputs).map((path) => basename(path));
/** @param {string} extension */
const output = (extension) => outputs.find((name) => name.startsWith("mettle-") && name.endsWith(extension)) ?? "";
const page = readFileSync(join(web, "index.html"), "utf8")
  .replace("%SCRIPT%", output(".js"))
  .replace("%WASM%", output(".wasm"));

for (const name of ["icon.svg", "manifest.webmanifest"]) copyFileSync(join(web, name), join(site, name));
await initWasm(readFileSync(fileURLToPath(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
for (const value of [192, 512]) {
  const picture = new Resvg(readFileSync(join(web, "icon.svg")), { fitTo: { mode: "width", value } });
  writeFileSync(join(site, `icon-${value}.png`), picture.render().asPng());
}

// The worker carries the page itself, so that what it caches is one version whatever the host serves meanwhile.
// The PNG icons are fetched only by a browser that installs the site, or shows a notification.
const files = readdirSync(site).filter((name) => !name.endsWith(".png") && !name.startsWith("live-"));
writeFileSync(join(site, "relays.json"), '{ "relays": [] }\n');
const version = createHash("sha256").update(page).digest("hex").slice(0, 12);
writeFileSync(join(site, "index.html"), page);
await build({
  entryPoints: [join(web, "worker/service-worker.js")],
  define: { BUILD: JSON.stringify({ version, files, page }) },
  outdir: site,
  minify: true,
});

// The whole program in one file, which plays from a disk.
const { outputFiles } = await build({ ...bundling, loader: { ".wasm": "dataurl" }, write: false });
const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync(join(web, "icon.svg"), "utf8"))}`;
const alone = page
  .replace(/ *<link rel="(apple-touch-icon|manifest|preload)".*\n/g, "")
  .replace("icon.svg", icon)
  .replace(/ src="[^"]+"><\/script>/, () => `>${outputFiles[0].text}</script>`);
writeFileSync(join(site, "mettle.html"), alone);
