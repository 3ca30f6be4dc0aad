// Drives the built site as a person would: controls are found by role and name, and pressed with a real pointer.
import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";

import { chromium } from "playwright-core";
import sirv from "sirv";

import { built, cli, scratchFile } from "../support/programs.js";

/** A link to a scenario between two people, which need give only what differs from a plain one. */
export function battleLink(site, scenario) {
  const file = scratchFile("scenario.json");
  const plain = { version: 1, mettle: "scenario", id: "test", title: "Test", game: "brigandine", goals: { limit: 12 } };
  writeFileSync(file, JSON.stringify({ ...plain, players: [{ side: 0 }, { side: 1 }], ...scenario }));
  return cli("link", file, "--base", site.address);
}

export const result = /^(Victory|Defeat|A draw)/;
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Takes steps until the result is shown, or until `done`. */
export async function playToResult(table, step, done) {
  for (let steps = 0; steps < 900; ++steps) {
    if ((await table.has(result, "dialog")) || (await done?.())) return;
    await step(table);
  }
  throw new Error("the battle does not end");
}

export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function fixChance(byte) {
  crypto.getRandomValues = (bytes) => bytes.fill(byte);
}

/** Makes presses come a second apart, however fast a test makes them, unless the page is `hasty`. */
export function fixPace() {
  let clock = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (clock += globalThis.hasty ? 150 : 1000), { capture: true });
}

function stopDrawing() {
  Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {}, clear() {} });
}

function stopRehearsal() {
  globalThis.Worker = class extends EventTarget {
    postMessage() {}
  };
}

/** Serves the site under a sub-path, naming these relays. */
export async function serve(folder = built("site"), relays = []) {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    request.url = request.url.replace("/games/mettle", "");
    if (request.url === "/relays.json") return response.end(JSON.stringify({ relays }));
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, address: `http://127.0.0.1:${server.address().port}/games/mettle/` };
}

/**
 * Serves the site, and starts a browser. Tests save the processor where benchmarks, which are `faithful`, do not: pages
 * are put together without SwiftShader, and do not rehearse.
 */
export async function openSite(folder, relays, { faithful = false } = {}) {
  const switches = faithful ? [] : ["--disable-gpu-compositing"];
  const { server, address } = await serve(folder, relays);
  const browser = await chromium.launch({
    executablePath: process.env.METTLE_CHROMIUM,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...switches],
  });

  return {
    address,
    /**
     * A clean profile. `seed` fixes the program's only source of chance. With no graphics card, rasterising takes most
     * of a test's time, so it is left out unless the page is to be `seen`.
     */
    async visit({ link = address, seed = 1, seen = false, rehearses = faithful, prepare, ...settings } = {}) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        reducedMotion: "reduce",
        serviceWorkers: "block",
        permissions: ["clipboard-read", "clipboard-write"],
        ...settings,
      });
      context.setDefaultTimeout(Number(process.env.METTLE_PATIENCE_MS ?? 90_000));
      await context.addInitScript(fixChance, seed);
      await context.addInitScript(fixPace);
      if (!seen) await context.addInitScript(stopDrawing);
      if (!rehearses) await context.addInitScript(stopRehearsal);
      if (prepare) await context.addInitScript(prepare);
      return Object.assign(await Table.open(context, link, settings.hasTouch), { seen });
    },
    /** Takes the site off the network. */
    unplug() {
      server.close();
      server.closeAllConnections();
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

const homeGroups = {
  "New game": ["Brigandine", "Bravado!", "Warband", "Delve", "Campaign", "Quick battle"],
  More: [
    ...["Library", "Open a link", "Rosters", "Scenario editor", "Rulebook", "Lessons", "Bestiary"],
    ...["Odds calculator", "Dice tray", "Settings", "Credits", "Download as one file"],
  ],
};

let downloads = 0;

export class Table {
  errors = [];
  /** The browser's own dialogs, by their types. */
  warnings = [];

  static async open(context, link, touch) {
    const table = new Table();
    table.touch = touch;
    table.page = await context.newPage();
    table.page.on("dialog", (dialog) => {
      table.warnings.push(dialog.type());
      dialog.accept();
    });
    table.page.on("pageerror", (error) => table.errors.push(error));
    await table.page.addInitScript(() => {
      const request = requestAnimationFrame;
      Object.assign(globalThis, { framesAsked: 0, framesDrawn: 0 });
      globalThis.requestAnimationFrame = (draw) => {
        globalThis.framesAsked++;
        return request((time) => {
          draw(time);
          globalThis.framesDrawn++;
        });
      };
    });
    await table.page.goto(link);
    await table.settle();
    return table;
  }

  /** Waits until the program has stopped drawing, which it does only when it is waiting for the player. */
  async settle() {
    await this.page.waitForFunction(
      () =>
        performance.getEntriesByName("mettle:ready").length > 0 && globalThis.framesAsked === globalThis.framesDrawn,
      null,
      { polling: 15 },
    );
    assert.deepEqual(this.errors, []);
  }

  async rehearsal() {
    await this.page.waitForFunction(() => performance.getEntriesByName("mettle:rehearsed").length > 0);
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Opens a link in this tab, as the address bar would. */
  async follow(link) {
    await this.page.evaluate(
      (address) =>
        new Promise((done) => {
          addEventListener("hashchange", () => done(), { once: true });
          location.href = address;
        }),
      link,
    );
    await this.settle();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Presses a button that offers a file, and returns where it was put and what it was called. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    const path = scratchFile(`download-${++downloads}.json`);
    await file.saveAs(path);
    return { path, name: file.suggestedFilename() };
  }

  /** Presses a button that asks for a file, and waits for the program to show something new. */
  async upload(name, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(name)]);
    const before = await this.text();
    await chooser.setFiles(file);
    await this.changeFrom(before);
  }

  async changeFrom(text) {
    for (let tries = 0; tries < 2000 && (await this.text()) === text; ++tries) await this.page.waitForTimeout(20);
    await this.settle();
  }

  close() {
    return this.page.context().close();
  }

  find(name, role = "button") {
    return this.page.getByRole(role, { name, exact: true }).first();
  }

  async has(name, role) {
    return (await this.find(name, role).count()) > 0;
  }

  /** The first screen keeps most of its buttons in two groups. */
  async #openGroupOf(name, role) {
    const group = Object.keys(homeGroups).find((each) => homeGroups[each].includes(name));
    if (!group || (role ?? "button") !== "button" || (await this.has(name))) return;
    if (await this.has(/^(New game|More)$/, "dialog")) await this.press("Close");
    if (await this.has("Play now")) await this.press(group);
  }

  /** The middle of a control, once it has been scrolled into view. */
  async placeOf(name, role) {
    const control = this.find(name, role);
    await this.#openGroupOf(name, role);
    let box = await control.boundingBox();
    if (box.height < 20 && !String(name).endsWith("on the map")) {
      await control.focus();
      await this.settle();
      await control.blur();
      box = await control.boundingBox();
    }
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
  }

  async pressAt({ x, y }) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
  }

  async press(name, role) {
    await this.pressAt(await this.placeOf(name, role));
  }

  /** Does something, and then again before a player could have seen what came of it. */
  async twice(action) {
    await action();
    await this.settle();
    await this.page.evaluate(() => (globalThis.hasty = true));
    await action();
    await this.settle();
    await this.page.evaluate(() => (globalThis.hasty = false));
  }

  async pressTwice(name, role) {
    const place = await this.placeOf(name, role);
    await this.twice(() => this.pressAt(place));
  }

  async isOn(name, role = "radio") {
    return (await this.find(name, role).getAttribute("aria-checked")) === "true";
  }

  /** The browser's own Back button. */
  async goBack() {
    await this.page.evaluate(
      () =>
        new Promise((done) => {
          addEventListener("popstate", () => done(), { once: true });
          history.back();
        }),
    );
    await this.settle();
  }

  /** The document that Share would send. */
  async shared() {
    return JSON.parse(cli("open", await this.link()));
  }

  async pressAll(...names) {
    for (const name of names) await this.press(name);
  }

  /** Waits for what work between frames will show. */
  async shows(text) {
    await this.page.getByText(text).first().waitFor({ state: "attached" });
    await this.settle();
  }

  async hover({ x, y }) {
    await this.page.mouse.move(x, y);
    await this.settle();
  }

  /** The browser hands the page a wheel's turn some time after it is made. */
  async wheel(pixels) {
    const before = await this.page.evaluate(() => globalThis.framesAsked);
    await this.page.mouse.wheel(0, pixels);
    await this.page.waitForFunction((frames) => globalThis.framesAsked > frames, before, { polling: 15 });
    await this.settle();
  }

  /** Leaves the button down. */
  async drag(from, to) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.settle();
    await this.hover(to);
  }

  async drop() {
    await this.page.mouse.up();
    await this.settle();
  }

  async type(name, text) {
    await this.press(name, "textbox");
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
    await this.settle();
  }

  /** Everything that a screen reader could read. */
  text() {
    return this.page
      .locator("#mirror")
      .evaluate((root) => [...root.querySelectorAll(":not(:has(*))")].map((node) => node.textContent).join("\n"));
  }

  /** The red, green, blue and alpha of each pixel on the screen, or in a part of it. */
  async pixels(clip) {
    assert.ok(this.seen);
    const picture = (await this.page.screenshot({ clip })).toString("base64");
    const bytes = await this.page.evaluate(async (data) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Uint8Array(context.getImageData(0, 0, image.width, image.height).data.buffer).toBase64();
    }, picture);
    return Buffer.from(bytes, "base64");
  }

  async alert() {
    return (await this.page.getByRole("alert").allTextContents()).join("\n");
  }

  async link() {
    await this.press("Share");
    const link = await this.find("Link", "textbox").inputValue();
    await this.press("Close");
    return link;
  }

  /** The pieces on the map, where they are drawn. */
  pieces() {
    return this.page.getByRole("button", { name: /on the map$/ }).evaluateAll((elements) =>
      elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const about = element.getAttribute("aria-description");
        return {
          name: element.textContent.replace(" on the map", ""),
          force: about.split(". ")[0],
          about,
          selected: element.hasAttribute("aria-current"),
          x: x + width / 2,
          y: y + height / 2,
          width,
        };
      }),
    );
  }

  async piece(name) {
    return (await this.pieces()).find((piece) => piece.name === name);
  }

  async selected() {
    return (await this.pieces()).find((piece) => piece.selected);
  }
}
