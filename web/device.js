// The screen's sleep, and sound.
let staysAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function holdScreen() {
  lock?.then((held) => held?.release());
  // It is refused on a low battery, and the screen then sleeps as usual.
  lock = staysAwake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
document.addEventListener("visibilitychange", holdScreen);

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === staysAwake) return;
  staysAwake = awake;
  holdScreen();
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
    // A call or a locked screen stops it on iOS, and it does not start again by itself.
    if (speaker.state !== "running") speaker.resume().catch(() => {});
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.start();
  });
}
