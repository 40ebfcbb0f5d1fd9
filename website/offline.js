// Keeping the site for offline play, and changing to a new version between games.

const SETTLING = 1000; // Milliseconds for a new screen to fetch its files.

/** @param {string} site */
export async function keepOffline(site) {
  const workers = navigator.serviceWorker; // Plain HTTP has none, except on localhost.
  const registration = await workers?.register(`${site}service-worker.js`).catch(() => null);
  if (!registration) return;
  const isBetweenGames = () => location.hash === "#/menu";
  const takeOver = () => isBetweenGames() && registration.waiting?.postMessage("take over");
  // Chromium puts off the change if the old version is asked for a file meanwhile, such as the icon.
  const changeIfReady = () => setTimeout(takeOver, SETTLING);
  const hadAVersion = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => hadAVersion && location.reload());
  addEventListener("hashchange", changeIfReady);
  // An app on a home screen may stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
  changeIfReady();
}
