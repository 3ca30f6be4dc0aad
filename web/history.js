// The Back button. While a screen or a dialog could be closed, the page keeps entries in the history for Back to use up.

/** More than there are ever screens and dialogs to close. */
const spareEntries = 6;

let takesBack = false;
/** Chromium's Back skips an entry unless the player has touched the page since he last went back. */
let touched = false;

/** How many of the page's own entries lie behind this one. */
const depth = () => Number(history.state?.mettle ?? 0);
let lastDepth = depth();

function topUp() {
  while (takesBack && touched && depth() < spareEntries) history.pushState({ mettle: depth() + 1 }, "");
  lastDepth = depth();
}

/** @param {boolean} wanted */
export function takeBack(wanted) {
  takesBack = wanted;
  topUp();
}

/**
 * Takes a link off the address bar.
 * @param {boolean} added whether it came as a new entry, and not with the page
 */
export function dropFragment(added) {
  lastDepth += Number(added);
  history.replaceState({ mettle: lastDepth }, "", location.pathname + location.search);
}

/** @param {import("./main.js").Send} send */
export function listenForBack(send) {
  const touch = () => {
    touched = true;
    topUp();
  };
  addEventListener("pointerup", touch);
  addEventListener("click", touch);
  addEventListener("keydown", (event) => event.key === "Enter" && touch());

  addEventListener("popstate", () => {
    if (location.href.includes("#")) return; // A link is being opened.
    const wentBack = depth() < lastDepth;
    lastDepth = depth();
    touched = false;
    if (!wentBack) return;

    if (takesBack) send((module, handle) => module._mettle_back(handle));
    else history.go(-Math.max(1, depth()));
  });
}
