// A browser compiles each function of the module when it is first called, which would double the first frame of every
// screen. A worker shares what is compiled, so one plays a little of each game, unseen and unsaved, and then ends.
import { keys } from "./input.js";

/**
 * Runs in the worker, from its own text, so it may use nothing else in this file.
 * @param {typeof import("mettle-module").default} createModule
 * @param {WebAssembly.Module} compiled
 * @param {number} enter that key's number
 */
async function perform(createModule, compiled, enter) {
  /** Stands in for the page, and for WebGL: whatever it lacks is a function that gives this answer. */
  const standIn = (/** @type {object} */ members, /** @type {unknown} */ answer) =>
    new Proxy(members, { get: (own, name) => (name in own ? Reflect.get(own, name) : () => answer) });

  const gl = standIn({ currentProgram: null, getParameter: () => null, getShaderParameter: () => 1 }, {});
  const canvas = { getContextSafariWebGL2Fixed: true, getContext: () => gl };
  Object.assign(globalThis, { window: globalThis, document: { querySelector: () => canvas } });

  /** @type {Map<string, number>} */
  const widgets = new Map();
  const note = (/** @type {import("./mirror.js").Widget} */ widget) => widgets.set(widget.name, widget.id);
  const storage = standIn({ keys: () => [], write: () => true }, null);
  const page = standIn({ storage, mirror: standIn({ add: note }, null) }, null);

  /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, take) => take(new WebAssembly.Instance(compiled, imports));
  const module = await createModule({ page, instantiateWasm });
  const handle = Reflect.get(page, "handle");
  let seconds = 0;

  /** Each frame is a second after the last, so that nothing is acted out for long. */
  function settle() {
    for (let frames = 0; frames < 12; ++frames) {
      const more = module._mettle_frame(handle, 1280, 720, 1, 1);
      if (!module._mettle_work(handle) && !more) return;
    }
  }

  function press(/** @type {string} */ name) {
    const id = widgets.get(name);
    if (id === undefined) throw new Error(`the rehearsal found no ${name}`);
    module._mettle_activate(handle, id);
    settle();
  }

  /** Presses the gold button so many times, and goes back to the first screen. */
  function playOn(/** @type {number} */ presses) {
    for (let pressed = 0; pressed < presses; ++pressed) {
      module._mettle_stamp(handle, ++seconds);
      for (const down of [true, false]) module._mettle_key(handle, enter, down);
      settle();
    }
    module._mettle_back(handle);
    settle();
  }

  settle();
  press("Play now");
  playOn(8);
  for (const name of ["New game", "Bravado!", "Tape", "Start the battle"]) press(name);
  playOn(6);
  press("The Water Gate");
  playOn(2);
  postMessage(null);
}

/**
 * @param {typeof import("mettle-module").default} createModule
 * @param {WebAssembly.Module} compiled
 */
export function rehearse(createModule, compiled) {
  const enter = keys.indexOf("enter");
  const script = `onmessage = ({ data }) => (${perform})(${createModule}, data, ${enter}).catch(reportError)`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  const end = () => {
    worker.terminate();
    URL.revokeObjectURL(address);
  };

  worker.addEventListener("error", end);
  worker.addEventListener("message", () => {
    end();
    performance.mark("mettle:rehearsed");
  });
  worker.postMessage(compiled);
}
