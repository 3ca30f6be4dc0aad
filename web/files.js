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

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
