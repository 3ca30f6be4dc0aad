// Has the browser keep the site, and finds out whether it really has.

/** As `Offline` in src/platform/platform.hpp. */
const ready = 1;
const outdated = 2;
const lacking = 3;

/**
 * A page that is not served securely cannot ask, and simply needs the network.
 * @param {(state: number) => void} report called whenever the state may have changed
 */
export function keepOffline(report) {
  const workers = navigator.serviceWorker;
  if (!workers || location.protocol === "file:") return;

  let controlled = workers.controller !== null;
  let replaced = false;
  // The worker fetches whatever its cache has lost, and answers whether it is whole.
  const check = () => workers.controller?.postMessage("refill");
  workers.addEventListener("message", ({ data: whole }) => {
    if (whole) report(replaced ? outdated : ready);
    else report(lacking);
  });
  workers.startMessages();

  workers.addEventListener("controllerchange", () => {
    replaced = controlled;
    controlled = true;
    check();
  });
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();

  // With no network there is nothing new to fetch.
  workers.register("service-worker.js").catch(() => {});
}
