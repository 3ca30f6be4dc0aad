// Tells a player who is looking elsewhere that it is his move: in the title, and by a notification if he allows it.
const title = document.title;
const tag = "mettle-move";

/** Phones show notifications only through the service worker. */
const worker = () => navigator.serviceWorker?.getRegistration();

async function withdraw() {
  const shown = await (await worker())?.getNotifications({ tag });
  for (const notification of shown ?? []) notification.close();
}

/** @param {string} text */
async function notify(text) {
  await (await worker())?.showNotification(title, { body: text, tag, icon: "icon-192.png" });
}

const permission = () => globalThis.Notification?.permission;

export const attention = {
  mayAsk: () => permission() === "default" && isSecureContext,
  ask: () => void Notification.requestPermission(),

  /** @param {string} text empty when the player is no longer wanted */
  callFor(text) {
    document.title = text ? `${text} · ${title}` : title;
    if (permission() !== "granted") return;

    // The title has said it already, so a notification that fails is no loss.
    (text && document.hidden ? notify(text) : withdraw()).catch(() => {});
  },
};
