// Files coming in, by dialog or by drop, and going out as downloads.

/** @type {(file: File | undefined, send: import("./main.js").Send) => void} */
function open(file, send) {
  if (!file) return;
  send((exports, page) => {
    if (file.size > exports._mettle_largest_file()) return exports._mettle_unreadable(page, true);
    file.arrayBuffer().then(
      (bytes) =>
        send((module, handle) => {
          // Making room may move the heap.
          const room = module._mettle_file(handle, bytes.byteLength);
          module.HEAPU8.set(new Uint8Array(bytes), room);
        }),
      () => send((module, handle) => module._mettle_unreadable(handle, false)),
    );
  });
}

/** @param {import("./main.js").Send} send */
export function chooseFile(send) {
  // On iOS, one that is not in the document may never report its file.
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input);
  input.addEventListener("change", () => open(input.files?.[0], send));
  input.click();
}

/** @param {import("./main.js").Send} send */
export function acceptDrops(send) {
  const carriesFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    open(event.dataTransfer?.files[0], send);
  });
}

/** @type {(name: string, bytes: BlobPart, type?: string) => void} */
export function download(name, bytes, type = "application/json") {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Downloads the program as one file, which remembers this site for its links.
 * @type {(site: string, send: import("./main.js").Send) => Promise<void>}
 */
export async function downloadProgram(site, send) {
  try {
    const response = await fetch("mettle.html");
    if (!response.ok) throw new Error(response.statusText);

    const origin = Object.assign(document.createElement("meta"), { name: "mettle-origin", content: site });
    const page = (await response.text()).replace("<title>", (title) => origin.outerHTML + title);
    download("mettle.html", page, "text/html");
  } catch {
    const message = "The file could not be fetched. It needs the network: try again when you are online.";
    send((module, handle) => module._mettle_failed(handle, module.stringToNewUTF8(message)));
  }
}

/**
 * Prints from a frame that runs no script. iOS prints the parent of a frame that is hidden, so this one is laid out off
 * the screen, and is all that the parent shows on paper.
 * @param {string} html a whole page
 */
export function print(html) {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    title: "The page to print",
    srcdoc: html,
    tabIndex: -1,
    ariaHidden: "true",
  });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.addEventListener("load", () => {
    frame.style.height = `${frame.contentDocument?.documentElement.scrollHeight}px`;
    frame.contentWindow?.print();
  });
  document.body.append(frame);
}
