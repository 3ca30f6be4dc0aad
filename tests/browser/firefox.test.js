// Firefox has WebGL only in a real window, so it runs under Xvfb.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { virtualDisplay } from "../support/programs.js";
import { fixChance, fixPace, serve } from "./table.js";

const { server, address } = await serve();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.METTLE_FIREFOX,
  headless: false,
  timeout: 120_000,
  env: { ...process.env, DISPLAY: await virtualDisplay() },
  defaultViewport: { width: 1100, height: 640 },
  extraPrefsFirefox: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
});
after(async () => {
  await browser.close();
  server.close();
});

test("Firefox plays a round", async () => {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.evaluateOnNewDocument(fixChance, 1);
  await page.evaluateOnNewDocument(fixPace);
  await page.goto(address);
  const text = () => page.$eval("#mirror", (root) => root.textContent);
  const gold = /^(Play now|Done moving|Shoot .+|Attack .+|Defend|Take it|Hold (fire|back))$/.source;
  for (let presses = 0; !/Round [2-9] of/.test(await text()); ++presses) {
    assert.ok(presses < 200);
    const button = await page.waitForFunction(
      (pattern) =>
        [...document.querySelectorAll("button")]
          .find((each) => new RegExp(pattern).test(each.textContent))
          ?.getBoundingClientRect()
          .toJSON(),
      { timeout: 120_000 },
      gold,
    );
    const { x, y, width, height } = await button.jsonValue();
    await page.mouse.click(x + width / 2, y + height / 2, { delay: 60 });
    await page.evaluate(
      () =>
        new Promise((done) => setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => done())), 100)),
    );
  }
  assert.deepEqual(errors, []);
});
