// Keeps a transparent real element over each widget on the canvas, for screen readers, the keyboard and tests.
import { chooseFile } from "./files.js";

/**
 * A widget, as src/platform/mirror.hpp describes it.
 * @typedef {object} Widget
 * @property {number} id
 * @property {string} role
 * @property {string} name
 * @property {string} value
 * @property {boolean} on
 * @property {boolean} disabled
 * @property {string} clickTask
 * @property {string} parcel
 * @property {number} limit
 * @property {boolean} multiline
 * @property {number[]} box
 * @property {boolean} serif
 * @property {number} textSize
 * @property {number} textColour
 */

/** @type {Record<string, string>} */
const tags = { button: "button", checkbox: "button", radio: "button", textbox: "input", heading: "h2", paragraph: "p" };

/** @type {(element: HTMLElement, name: string, value: string | boolean) => void} */
function setAttribute(element, name, value) {
  if (value === "") element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @type {(element: HTMLElement) => element is Field} */
const isField = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** @type {(input: Field, widget: Widget) => void} */
function updateInput(input, widget) {
  if (input.value !== widget.value && (widget.disabled || document.activeElement !== input)) input.value = widget.value;
  input.readOnly = widget.disabled;
  setAttribute(input, "maxlength", widget.limit > 0 ? String(widget.limit) : "");
  const colour = [0, 8, 16].map((shift) => (widget.textColour >> shift) & 255);
  input.style.color = `rgb(${colour.join()})`;
  // It hides the canvas's copy of the text, on parchment or on a panel.
  input.style.background = colour[0] < 128 ? "#e9dcba" : "#22282d";
  input.style.font = `${widget.textSize}px/1.4 "Mettle ${widget.serif ? "Serif" : "Sans"}", sans-serif`;
}

/** @type {(element: HTMLElement, widget: Widget, depth: number) => void} */
function update(element, widget, depth) {
  const [left, top, width, height] = widget.box.map((pixels) => `${pixels}px`);
  // As on the canvas, an earlier widget takes the pointer from a later one.
  Object.assign(element.style, { left, top, width, height, zIndex: depth });
  if (isField(element) || widget.role === "dialog" || widget.role === "img") {
    setAttribute(element, "aria-label", widget.name);
  } else if (element.textContent !== widget.name) {
    element.textContent = widget.name;
  }
  if (isField(element)) {
    updateInput(element, widget);
    return;
  }
  setAttribute(element, "aria-description", widget.value);
  setAttribute(element, "aria-disabled", widget.disabled || "");
  if (widget.role === "checkbox" || widget.role === "radio") setAttribute(element, "aria-checked", widget.on);
  else setAttribute(element, "aria-current", widget.on || "");
}

export class Mirror {
  /** @type {Map<number, {element: HTMLElement, widget: Widget}>} */
  #shown = new Map();
  /** @type {Widget[]} */
  #next = [];
  #root;
  #send;
  /** When a pointer was last lifted, until its click has come. */
  #liftedAt = -Infinity;
  /** The widget that was last clicked. */
  #clicked = 0;
  /** Whether the focus is being moved by the page, and not by the player. */
  #movesFocus = false;

  /**
   * @param {HTMLElement} root
   * @param {import("./main.js").Send} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    addEventListener("pointerup", (event) => (this.#liftedAt = event.timeStamp));
    addEventListener("click", () => (this.#liftedAt = -Infinity));
    // A click should not leave the focus on a button, where the space bar would press it again.
    root.addEventListener("mousedown", (event) => {
      if (!(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
  }

  /** @param {Widget} widget */
  add(widget) {
    this.#next.push(widget);
  }

  /**
   * Adds a widget that is as it was, and where it was in the order.
   * @param {number} id
   */
  keep(id) {
    const shown = this.#shown.get(id);
    if (shown) this.add(shown.widget);
  }

  /**
   * Puts the widgets that were added in the elements of these, which are only text, and leaves the rest alone.
   * @param {number[]} ids
   */
  patch(ids) {
    const elements = ids.map((id) => /** @type {HTMLElement} */ (this.#shown.get(id)?.element));
    for (const id of ids) this.#shown.delete(id);
    this.#next.splice(0).forEach((widget, i) => {
      this.#shown.set(widget.id, { element: elements[i], widget });
      update(elements[i], widget, Number(elements[i].style.zIndex));
    });
  }

  /** Makes the page match the widgets added since the last call, keeping the elements that are still wanted. */
  show() {
    const widgets = this.#next.splice(0);
    const wanted = new Set(widgets.map((widget) => widget.id));
    for (const [id, { element }] of this.#shown) {
      if (wanted.has(id)) continue;
      this.#shown.delete(id);
      element.remove();
    }
    let parent = this.#root;
    let place = parent.firstChild;
    widgets.forEach((widget, index) => {
      const shown = this.#shown.get(widget.id);
      const element = shown?.element ?? this.#create(widget);
      this.#shown.set(widget.id, { element, widget });
      if (shown?.widget !== widget) update(element, widget, 1e6 - index);
      if (element === place) place = place.nextSibling;
      else parent.insertBefore(element, place);
      if (!shown && isField(element) && widget.on) this.#focus(element);
      if (widget.role === "dialog") [parent, place] = [element, element.firstChild];
    });
  }

  /** @param {HTMLElement} element */
  #focus(element) {
    this.#movesFocus = true;
    element.focus();
    this.#movesFocus = false;
  }

  /** @param {Widget} widget */
  #create({ id, role, multiline }) {
    const element = document.createElement(multiline ? "textarea" : (tags[role] ?? "div"));
    if (!tags[role] || role === "checkbox" || role === "radio") element.role = role;
    if (role === "dialog") element.ariaModal = "true";
    element.addEventListener("focus", () => {
      if (!this.#movesFocus) this.#send((module, handle) => module._mettle_focus(handle, id));
    });
    if (isField(element)) this.#listenToInput(element, id);
    if (element instanceof HTMLButtonElement) element.addEventListener("click", (event) => this.#click(event, id));
    return element;
  }

  /** @type {(input: Field, id: number) => void} */
  #listenToInput(input, id) {
    Object.assign(input, { autocomplete: "off", spellcheck: false });
    input.addEventListener("input", () =>
      this.#send((module, handle) =>
        module._mettle_type(handle, id, module.stringToNewUTF8(input.value.toWellFormed())),
      ),
    );
    input.addEventListener("focus", () => input.readOnly && input.select());
    if (!(input instanceof HTMLInputElement)) return;

    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      input.blur();
      this.#send((module, handle) => module._mettle_entered(handle));
    });
  }

  /** @type {(event: MouseEvent, id: number) => Promise<void>} */
  async #click(event, id) {
    // A pointer's click has already reached the canvas's own widget. A screen reader's may look like one, but has no
    // pointer event before it.
    const byPointer = event.detail > 0 && event.timeStamp - this.#liftedAt < 500;
    if (!byPointer) this.#send((module, handle) => module._mettle_activate(handle, id));

    // The second click of a double one runs no task for what has just appeared under it.
    const stray = event.detail > 1 && this.#clicked !== id;
    this.#clicked = id;
    if (stray) return;
    const { clickTask, parcel: text } = this.#shown.get(id)?.widget ?? { clickTask: "none", parcel: "" };
    if (clickTask === "choose-file") chooseFile(this.#send);
    // It is rejected when the player closes the sheet.
    if (clickTask === "share") navigator.share({ text }).catch(() => {});
    if (clickTask !== "copy") return;
    const copying = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error("no clipboard"));
    const done = await copying.then(
      () => true,
      () => false,
    );
    this.#send((module, handle) => module._mettle_copied(handle, done));
  }
}
