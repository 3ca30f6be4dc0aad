// Hands the pointer, two-fingered gestures and a few keys to the module. The browser keeps all other keys.

/** In the order of the list in `mettle_key`. */
export const keys = [
  "shift",
  "control",
  "escape",
  " ",
  "z",
  "enter",
  "arrowleft",
  "arrowright",
  "arrowup",
  "arrowdown",
  ..."+=-?adfhlmnt123456",
];
/** What ImGui takes to mean that there is no pointer. */
const nowhere = -3.4028234663852886e38;

const isTyping = (/** @type {Event} */ event) =>
  event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;

/**
 * @param {HTMLElement} surface
 * @param {import("./main.js").Send} send
 */
function forwardPointer(surface, send) {
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  let pinching = false;

  /** @type {(x: number, y: number, touch: boolean) => void} */
  const moveTo = (x, y, touch) => send((module, handle) => module._mettle_pointer(handle, x, y, touch));
  /** @param {number} buttons */
  const press = (buttons) =>
    send((module, handle) => [0, 1, 2].forEach((i) => module._mettle_button(handle, i, (buttons & (1 << i)) !== 0)));

  const span = () => {
    const [a, b] = [...fingers.values()];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, width: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) };
  };

  /** Releasing the pointer where it is nowhere makes no click and no move. */
  const abandon = () => {
    moveTo(nowhere, nowhere, true);
    press(0);
  };

  /** @param {PointerEvent} event */
  const track = (event) => {
    if (!pinching) {
      moveTo(event.clientX, event.clientY, event.pointerType === "touch");
      press(isTyping(event) ? 0 : event.buttons);
    }
    if (!fingers.has(event.pointerId)) return;
    const before = fingers.size === 2 ? span() : undefined;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (!before) return;
    const { x, y, width } = span();
    send((module, handle) => module._mettle_pinch(handle, width / before.width, x - before.x, y - before.y, x, y));
  };

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (event.type === "pointerup") track(event);
    if (event.type === "pointercancel" || event.pointerType === "touch") abandon();
    fingers.delete(event.pointerId);
    if (fingers.size === 0) pinching = false;
  };

  // Until it is first used, the pointer is taken to be of the device's own kind.
  moveTo(-1, -1, matchMedia("(pointer: coarse)").matches);
  surface.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (fingers.size === 2) {
      pinching = true;
      abandon();
    }
    track(event);
  });
  addEventListener("pointermove", track);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  surface.addEventListener("contextmenu", (event) => isTyping(event) || event.preventDefault());
}

/**
 * @param {HTMLElement} surface
 * @param {import("./main.js").Send} send
 */
function forwardWheel(surface, send) {
  surface.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return; // The browser's own zoom.
      const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? -100 : -3);
      send((module, handle) => module._mettle_wheel(handle, notches));
    },
    { passive: true },
  );
}

/** @param {import("./main.js").Send} send */
function forwardKeys(send) {
  /** @type {(event: {shiftKey?: boolean, ctrlKey?: boolean, metaKey?: boolean}) => void} */
  const hold = ({ shiftKey, ctrlKey, metaKey }) =>
    send((module, handle) =>
      [shiftKey, ctrlKey || metaKey].forEach((down, key) => module._mettle_key(handle, key, !!down)),
    );

  addEventListener("keydown", (event) => {
    hold(event);
    const name = event.key?.toLowerCase();
    const onButton = event.target instanceof HTMLButtonElement;
    const key = keys.indexOf(name);
    // A key that is held down would press the button again and again.
    if (onButton && event.repeat && name === "enter") event.preventDefault();
    // A control that has the focus takes its own keys.
    if (
      key < 2 ||
      event.altKey ||
      (isTyping(event) && name !== "escape") ||
      (onButton && (name === "enter" || name === " "))
    )
      return;
    if (onButton && (name.startsWith("arrow") || name === "escape") && !event.target.closest("[role=dialog]"))
      event.target.blur();
    if (event.repeat && name === "enter") return;
    send((module, handle) => [true, false].forEach((down) => module._mettle_key(handle, key, down)));
  });
  addEventListener("keyup", hold);
  addEventListener("blur", () => hold({}));
}

/**
 * @param {HTMLElement} surface the element that covers the canvas
 * @param {import("./main.js").Send} send
 */
export function forwardInput(surface, send) {
  // A second press is known by when it was made, however late a busy page takes it in.
  for (const type of ["pointerdown", "pointerup", "keydown", "click"]) {
    const stamp = (/** @type {Event} */ event) =>
      send((module, handle) => module._mettle_stamp(handle, event.timeStamp / 1000));
    addEventListener(type, stamp, { capture: true });
  }

  forwardPointer(surface, send);
  forwardWheel(surface, send);
  forwardKeys(send);
}
