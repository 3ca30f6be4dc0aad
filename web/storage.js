// Local storage, which other sites on the same host may share, and which may throw at any touch.
const prefix = "mettle:";

/**
 * @template T
 * @param {() => T} action
 * @param {T} otherwise
 */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

let askedToKeep = false;

export const storage = {
  keys: () =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length)),

  /** @param {string} key */
  read: (key) => attempt(() => localStorage.getItem(prefix + key), null),

  /** @type {(key: string, text: string) => boolean} */
  write: (key, text) =>
    attempt(() => {
      localStorage.setItem(prefix + key, text);
      if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
      askedToKeep = true;
      return true;
    }, false),

  /** @param {string} key */
  remove: (key) => attempt(() => localStorage.removeItem(prefix + key), undefined),
};
