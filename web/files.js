// Files coming in, by dialog or by drop, and going out as downloads.

/** @type {(file: File | undefined, send: import("./main.js").Send) => void} */
function open(file, send) {
  if (!file) return;
  send((exports, page) => {
    if (file.size > exports._mettle_largest_file()) return exports._mettle_unreadable(page, true);
    file
      .arrayBuffer()
      .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
      .then(
        (text) => send((module, handle) => module._mettle_link(handle, module.stringToNewUTF8(text))),
        () => send((module, handle) => module._mettle_unreadable(handle, false)),
      );
  });
}

/** @param {import("./main.js").Send} send */
export function chooseFile(send) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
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

/** @type {(name: string, href: string) => void} */
export function offer(name, href) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @type {(name: string, bytes: BlobPart) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
  offer(name, href);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} html a whole page, which is printed from a frame that cannot be seen and runs no script */
export function print(html) {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    title: "The page to print",
    srcdoc: html,
    hidden: true,
  });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}
