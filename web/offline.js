/**
 * Has the browser keep the site. A page that is not served securely cannot ask, and simply needs the network.
 * @param {(outdated: boolean) => void} report called once the site is kept, and again when a newer one is
 */
export function keepOffline(report) {
  const workers = navigator.serviceWorker;
  if (!workers || location.protocol === "file:") return;
  let kept = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    report(kept);
    kept = true;
  });
  if (kept) report(false);
  // With no network there is nothing new to fetch.
  workers.register("service-worker.js").catch(() => {});
}
