// Each screen has an address after the #, so that Back, reload and links all work alike.

import { state } from "./client.js";
import { deckScreen } from "./deck.js";
import { all, announce, closeSheet, fill } from "./dom.js";
import { listsScreen } from "./lists.js";
import { applyTheme, menuScreen, newGameScreen, settingsScreen } from "./menu.js";
import { page } from "./prose.js";
import { calendarScreen, historyScreen, statisticsScreen, wordBookScreen } from "./records.js";
import { reviewScreen } from "./review.js";
import { lessonScreen, tableScreen } from "./table.js";
import { spendTap } from "./taps.js";

/** @type {Record<string, (rest: string[]) => Promise<HTMLElement | null | void>>} */
const SCREENS = {
  "": () => tableScreen({ command: "show" }),
  learn: ([game = "four-play"]) => lessonScreen(game),
  today: ([game = "four-play"]) => tableScreen({ command: "daily", words: [game] }),
  shared: ([packed = ""]) => tableScreen({ command: "open_shared", packed }),
  deck: deckScreen,
  menu: menuScreen,
  new: () => newGameScreen(false),
  companion: () => newGameScreen(true),
  settings: settingsScreen,
  review: reviewScreen,
  calendar: calendarScreen,
  history: ([first]) => historyScreen(Math.max(parseInt(first) || 0, 0)),
  statistics: statisticsScreen,
  wordbook: wordBookScreen,
  lists: listsScreen,
};

// These show only what is stored, so they can be drawn afresh at any time.
const RECORDS = ["menu", "settings", "calendar", "history", "statistics"];

const main = all("main")[0];
let visits = 0;
let today = new Date().toDateString();

/** @param {string} hash */
function addressIn(hash) {
  try {
    return decodeURI(hash.slice(2));
  } catch {
    return hash.slice(2);
  }
}

/** Any address that is not a screen's is a deal's. */
async function route() {
  const visit = ++visits;
  const address = addressIn(location.hash);
  const [name, ...rest] = address.split("/");
  const isSame = main.dataset.screen === name;
  closeSheet();
  announce([]);
  spendTap();
  if (!isSame) fill(main, page("fourplay"));
  main.dataset.screen = name;
  const screen = await (Object.hasOwn(SCREENS, name)
    ? SCREENS[name](rest)
    : tableScreen({ command: "visit", address }));
  if (visit !== visits || !screen) return;
  if (!screen.isConnected) fill(main, screen);
  if (!main.contains(document.activeElement)) all("h1", main)[0]?.focus();
  if (!isSame) scrollTo(0, 0);
}

/** The player is back, perhaps from playing elsewhere, or from starting the server again. */
async function catchUp() {
  if (state.running) return;
  if (all(".page > .stack:empty").length > 0) return route();
  const visit = visits;
  const [name, ...rest] = addressIn(location.hash).split("/");
  const screen = RECORDS.includes(name) && (await SCREENS[name](rest));
  // To replace a screen by its like would lose the click that brought the focus.
  if (screen && visit === visits && !screen.isEqualNode(main.firstChild)) fill(main, screen);
}

addEventListener("hashchange", route);
addEventListener("focus", catchUp);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
setInterval(() => {
  const before = today;
  today = new Date().toDateString();
  if (today !== before) catchUp();
}, 30_000);
route();
applyTheme();
