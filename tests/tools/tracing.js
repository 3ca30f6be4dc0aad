// What a page spends, from Chromium's trace.

/** Runs in the page. */
export function instrument() {
  // Our own work ends where ImGui begins to hand its lists to WebGL.
  const { activeTexture } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.activeTexture = function (unit) {
    console.timeStamp("handed over");
    activeTexture.call(this, unit);
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
}

export const megabytes = (table) =>
  table.page.evaluate(() => (globalThis.memory.buffer.byteLength / 2 ** 20).toFixed(1));

/**
 * In milliseconds. For each frame that is drawn meanwhile: the thread's processor time in our own work, and the whole
 * wait. And the processor time of each slice of work between frames.
 */
export async function workDuring(table, action) {
  const browser = table.page.context().browser();
  await browser.startTracing(table.page, { categories: ["devtools.timeline"] });
  await action();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.toSorted((a, b) => a.ts - b.ts);

  const named = (name) => events.filter((event) => event.name === name);
  const [stamps, frames] = [named("TimeStamp"), named("FireAnimationFrame")];
  const isInFrame = ({ ts }) => frames.some((frame) => frame.ts <= ts && ts < frame.ts + frame.dur);
  const slices = named("FunctionCall").filter((call) => /\/mettle-/.test(call.args.data.url) && !isInFrame(call));
  return {
    // One that waits for the work between frames hands nothing over.
    frames: frames.map(({ ts, tts, dur, tdur = 0 }) => ({
      own: ((stamps.find((stamp) => stamp.ts > ts && stamp.ts < ts + dur)?.tts ?? tts + tdur) - tts) / 1000,
      whole: dur / 1000,
    })),
    slices: slices.map(({ tdur = 0 }) => tdur / 1000),
  };
}

export function longest({ frames, slices }) {
  const [frame, slice] = [frames.map(({ own }) => own), slices].map((times) => Math.max(0, ...times).toFixed(1));
  return `${frame} ms in the longest frame, and ${slice} between two`;
}
