// Starts the module, and draws frames for as long as it wants them.
/* global WASM_BYTES, excuse, tooOld */
import createModule from "mettle-module";
import wasmAddress from "mettle-wasm";
import { attention } from "./attention.js";
import { play, stayAwake } from "./device.js";
import { acceptDrops, download, downloadProgram, print } from "./files.js";
import { rememberUnchangingState } from "./gl-state.js";
import { drawGlyph } from "./glyphs.js";
import { dropFragment, listenForBack, takeBack } from "./history.js";
import { forwardInput } from "./input.js";
import { Mirror } from "./mirror.js";
import { keepOffline } from "./offline.js";
import { rehearse } from "./rehearsal.js";
import { Relays } from "./relays.js";
import { storage } from "./storage.js";

/** @typedef {(call: (exports: import("mettle-module").Exports, handle: number) => void) => void} Send */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));

/** @type {import("mettle-module").Exports | undefined} */
let exports;
let frameRequested = false;
let graphicsLost = false;

/** @param {string} message */
function fail(message) {
  exports = undefined;
  element("mirror").replaceChildren();
  Object.assign(element("notice"), { hidden: false, textContent: message }).setAttribute("role", "alert");
  const items = storage.keys().map((key) => ({ key, stored: storage.read(key) }));
  if (items.length === 0) return;
  const button = Object.assign(document.createElement("button"), { textContent: "Download my saves" });
  button.addEventListener("click", () =>
    download("mettle-library.json", JSON.stringify({ version: 1, mettle: "library", items })),
  );
  element("notice").append(button);
}

/** @param {() => void} action */
function guarded(action) {
  try {
    action();
  } catch (error) {
    fail("Mettle has run into a fault. Your game was saved after the last action: reload the page to carry on.");
    throw error;
  }
}

/** Between frames the module works in slices. A message, unlike a timer, comes back with no delay. */
const slices = new MessageChannel();
let sliceRequested = false;

function requestSlice() {
  if (!sliceRequested) slices.port2.postMessage(null);
  sliceRequested = true;
}

slices.port1.onmessage = () =>
  guarded(() => {
    sliceRequested = false;
    const outcome = exports?._mettle_work(page.handle) ?? 0;
    if (outcome & 1) requestSlice();
    if (outcome & 2) requestFrame();
  });

let lastFrame = 0;

const measureCanvas = () => ({ width: canvas.clientWidth, height: canvas.clientHeight });
/** In CSS pixels. Measuring it makes the browser lay out the mirror there and then, so no frame does. */
let canvasSize = measureCanvas();

function fitCanvas() {
  const { width, height } = canvasSize;
  // Setting either, even to what it is, throws the picture away.
  const pixels = { width: Math.floor(width * devicePixelRatio), height: Math.floor(height * devicePixelRatio) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
  return { width, height };
}

function drawFrame() {
  frameRequested = false;
  if (graphicsLost) return;
  if (exports?._mettle_is_preparing(page.handle)) {
    requestFrame();
    return;
  }

  const { width, height } = fitCanvas();
  const seconds = Math.max(performance.now() - lastFrame, 0.01) / 1000;
  lastFrame = performance.now();
  guarded(() => exports?._mettle_frame(page.handle, width, height, devicePixelRatio, seconds) && requestFrame());
  requestSlice();
}

function requestFrame() {
  if (!frameRequested) requestAnimationFrame(drawFrame);
  frameRequested = true;
}

/** @type {Send} */
function send(call) {
  if (!exports) return;
  call(exports, page.handle);
  requestFrame();
}

/**
 * A link is opened once: it leaves the address bar, so that a reload carries on instead of opening it again.
 * @param {boolean} added whether it is a new entry in the history
 */
function openLink(added) {
  if (!location.href.includes("#")) return;
  const link = location.hash;
  dropFragment(added);
  if (link) send((module, handle) => module._mettle_link(handle, module.stringToNewUTF8(link)));
}

const wake = () => send((module, handle) => module._mettle_wake(handle));

/** @type {ReturnType<typeof setTimeout> | undefined} */
let alarm;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const address = location.href.replace(/[?#].*/, "");

/** What the module calls. */
const page = {
  handle: 0,
  storage,
  mirror: new Mirror(element("mirror"), send),
  /** A path on the player's own disk is no address to send to a friend. */
  site: () => (location.protocol === "file:" ? null : address),
  origin: () => document.querySelector("meta[name=mettle-origin]")?.getAttribute("content") ?? null,
  reducedMotion: () => reducedMotion.matches,
  hasShareSheet: "share" in navigator,
  /** As `Offline` in src/platform/platform.hpp. */
  offline: 0,
  download,
  downloadProgram: () => downloadProgram(address, send),
  /** @type {(back: boolean, awake: boolean) => void} */
  grant(back, awake) {
    takeBack(back);
    stayAwake(awake);
  },
  play,
  print,
  drawGlyph,
  attention,
  relays: new Relays(requestSlice, wake),
  /** @param {number} seconds */
  setAlarm(seconds) {
    clearTimeout(alarm);
    alarm = setTimeout(requestSlice, seconds * 1000 + 1);
  },
  /** @type {(serif: boolean, bytes: Uint8Array<ArrayBuffer>) => void} */
  addFont(serif, bytes) {
    // Only text fields need it, so the first frame does not wait for it.
    setTimeout(() => document.fonts.add(new FontFace(serif ? "Mettle Serif" : "Mettle Sans", bytes)), 300);
  },
};

/** @param {() => void} arrived */
async function compile(arrived) {
  const response = await fetch(new URL(wasmAddress, import.meta.url));
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const counter = new TransformStream({
    transform(bytes, stream) {
      bar.value += bytes.length / WASM_BYTES;
      stream.enqueue(bytes);
    },
    flush: arrived,
  });
  // Not every host knows the type, which streaming needs.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

function recoverGraphics() {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    graphicsLost = true;
  });
  canvas.addEventListener("webglcontextrestored", () => {
    graphicsLost = false;
    send((module, handle) => module._mettle_renewed(handle));
  });
}

/** @param {BeforeUnloadEvent} event */
function warnOfUnsavedWork(event) {
  send((module, handle) => module._mettle_may_close(handle) || event.preventDefault());
}

async function start() {
  globalThis.started = true;
  if (tooOld) {
    fail(excuse);
    return;
  }
  // Making the context stops the page's thread, and with it the download. If that is nearly done, it goes first.
  let goOn = () => {};
  const compiled = compile(() => setTimeout(goOn));
  await new Promise((resolve) => {
    goOn = () => resolve(null);
    setTimeout(goOn, 80);
  });
  // Setting the notice in type would itself hold up a quick start.
  const slow = setTimeout(() => (element("notice").hidden = false), 400);
  fitCanvas();
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false })) {
    fail("Mettle needs WebGL 2, which this browser lacks or has switched off.");
    return;
  }
  try {
    exports = await new Promise((resolve, reject) => {
      /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => void} */
      const instantiateWasm = (imports, take) =>
        void compiled.then((module) => WebAssembly.instantiate(module, imports)).then(take, reject);
      createModule({ page, instantiateWasm }).then(resolve, reject);
    });
  } catch (error) {
    fail("Mettle could not start. Check the connection and reload; it needs a browser with WebAssembly.");
    throw error;
  }
  rememberUnchangingState(/** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2")));
  forwardInput(element("mirror"), send);
  acceptDrops(send);
  listenForBack(send);
  recoverGraphics();
  new ResizeObserver(() => {
    canvasSize = measureCanvas();
    wake();
  }).observe(canvas);
  // The pixels may change size though the canvas does not.
  addEventListener("resize", wake);
  addEventListener("storage", () => send((module, handle) => module._mettle_storage(handle)));
  addEventListener("beforeunload", warnOfUnsavedWork);
  addEventListener("hashchange", () => openLink(true));
  openLink(false);
  clearTimeout(slow);
  element("progress").remove();
  element("notice").hidden = true;
  drawFrame();
  performance.mark("mettle:ready");

  keepOffline((state) => {
    if (state !== page.offline) wake();
    page.offline = state;
  });
  rehearse(createModule, await compiled);
}

await start();
