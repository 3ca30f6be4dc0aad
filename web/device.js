// The Back button, the screen's sleep, and sound.

let takesBack = false;
let staysAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function holdScreen() {
  lock?.then((held) => held?.release());
  // It is refused on a low battery, and the screen then sleeps as usual.
  lock = staysAwake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
document.addEventListener("visibilitychange", holdScreen);

/** @type {(back: boolean, awake: boolean) => void} */
export function grant(back, awake) {
  takesBack = back;
  // One entry in the history stands for whatever screen there is to go back to.
  if (back && history.state !== "mettle") history.pushState("mettle", "");
  if (awake === staysAwake) return;
  staysAwake = awake;
  holdScreen();
}

/** @param {import("./main.js").Send} send */
export function listenForBack(send) {
  addEventListener("popstate", () => {
    if (location.href.includes("#")) return; // A link is being opened.
    if (takesBack) send((module, handle) => module._mettle_back(handle));
    else history.back();
  });
}

/** @type {AudioContext | undefined} */
let speaker;

/** @type {(samples: Float32Array<ArrayBuffer>, sampleRate: number) => void} */
export function play(samples, sampleRate) {
  // A page may make no sound until it has been touched.
  if (!navigator.userActivation?.hasBeenActive) return;
  // Opening the speaker takes longer than a frame may.
  setTimeout(() => {
    speaker ??= new AudioContext();
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.start();
  });
}
