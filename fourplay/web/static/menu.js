// The first screen, and the forms for a new game and for the settings.

/** @import {Daily, FirstScreen} from "./types.js" */
import { letterCard } from "./boards.js";
import { go, hashOf, send, state } from "./client.js";
import { deckSettings } from "./deck.js";
import { all, field, fill, form, h, icon, input, select, sheet, store, stored } from "./dom.js";
import { SITE } from "./engine.js";
import { note, page, start, withCatalog, working } from "./prose.js";
import { transferSettings } from "./transfer.js";

const FEATURED = ["four-play", "endgame"];
const PLACES = {
  new: "New game",
  companion: "Real cards",
  lists: "Word lists",
  calendar: "Calendar",
  history: "History",
  statistics: "Statistics",
  wordbook: "Word book",
  settings: "Settings",
};

export async function menuScreen() {
  const reply = await send({ command: "first_screen" });
  if (!reply?.answer) return reply?.error ? page("fourplay", note(reply.error, start)) : null;
  const screen = /** @type {FirstScreen} */ (reply.answer);
  const { today, dailies, lessons, newcomer, in_play: inPlay } = screen;
  document.title = "fourplay";
  const logo = ["F* O U R", "P L A* Y"].map((row) =>
    h(
      "span",
      {},
      row.split(" ").map((card) => letterCard(card)),
    ),
  );
  const date = new Date(`${today}T12:00`).toLocaleDateString("en", {
    weekday: "long",
    month: "long",
    day: "numeric",
  });

  /** @param {string} href @param {string} title @param {string} about */
  const link = (href, title, about) =>
    h("a.button", { href }, h("span", {}, h("b", {}, title), h("small", {}, about)), icon("next"));
  const lessonLinks = lessons.map((each) =>
    link(`#/learn/${each.game}`, `Learn ${each.title}`, each.teaches),
  );
  /** @param {Daily} daily */
  const feature = ({ game, title, summary, sign, standing, streak }) => {
    const news = h("span.state", {}, h("span", {}, `${sign} ${standing}`), h("span", {}, streak));
    return h(
      "a.feature",
      { href: `#/today/${game}` },
      h("b", {}, `Today’s ${title}`),
      h("small", {}, summary),
      news,
    );
  };
  /** @param {Daily} daily */
  const row = ({ game, title, summary, sign, streak }) =>
    h(
      "div.game",
      {},
      h("span", {}, h("b", {}, title), h("small", {}, summary, streak && ` ${streak}.`)),
      h("a.button", { href: `#/today/${game}`, "aria-label": `Today’s ${title}` }, `${sign} Today`),
      h("button", { onclick: () => start({ command: "deal", game }), "aria-label": `Deal ${title}` }, "Deal"),
    );
  return h(
    "div.page.first",
    {},
    h(
      "header",
      {},
      h("h1.logo", { "aria-label": "fourplay", translate: "no", tabindex: -1 }, logo),
      h("p", {}, date),
    ),
    h(
      "div.stack",
      {},
      reply.notes.map((told) => note(told, start)),
      (inPlay || newcomer) &&
        h(
          "div.rows",
          {},
          inPlay && link(`#/${encodeURI(screen.in_play_address)}`, "Continue", inPlay),
          newcomer && lessonLinks[0],
        ),
      h("div.features", {}, dailies.filter((daily) => FEATURED.includes(daily.game)).map(feature)),
      h("div.rows", {}, dailies.map(row)),
      h(
        "nav.places",
        {},
        Object.entries(PLACES).map(([name, label]) =>
          h("a.button", { href: `#/${name}` }, icon(name), label),
        ),
      ),
      h("div.rows", {}, lessonLinks.slice(newcomer ? 1 : 0)),
    ),
    working(),
  );
}

/** @param {string} title @param {string} about @param {Record<string, unknown>} attributes */
function toggle(title, about, attributes) {
  const text = h("span", {}, h("b", {}, title), about && h("small", {}, about));
  return h("label.toggle", {}, text, h("input", { type: "checkbox", value: "true", ...attributes }));
}

/** @param {boolean} real The game is played with real cards, and followed here. */
export function newGameScreen(real) {
  return withCatalog(real ? "Real cards" : "New game", (catalog) => {
    const { games, lists, about, word_list: usual, usual_deck: usualDeck } = catalog;
    const deckTitle = (/** @type {string} */ name) => (name === "standard" ? "ours" : name);
    const decks = Object.keys(catalog.decks).map((name) => [name, deckTitle(name)]);
    const details = h("div.stack");
    const offered = games.filter(
      (game) => !real || game.deal_question || Object.keys(game.position_questions).length,
    );
    /** @param {string} name */
    const describe = (name) => {
      const game = offered.find((each) => each.name === name) ?? offered[0];
      const questions = Object.entries(game.position_questions).map(([key, text]) =>
        field(text, input({ name: `at ${key}` })),
      );
      const grades = [["", "Any"], ...game.difficulties.map((grade) => [grade])];
      fill(
        details,
        h("p.quiet", {}, game.summary),
        !real &&
          field(
            "Deal number",
            input({ name: "number", inputmode: "numeric", pattern: "[0-9]*", placeholder: "Any" }),
          ),
        !real && grades.length > 1 && field("Difficulty", select({ name: "difficulty" }, grades)),
        game.deal_question && field(game.deal_question, input({ name: "typed", required: real })),
        game.uses_words &&
          field(
            "Word list",
            select(
              { name: "words" },
              lists.map((list) => [list]),
              usual,
            ),
          ),
        game.uses_words &&
          decks.length > 1 &&
          field(
            "Deck",
            select({ name: "deck" }, [["", `The usual one (${deckTitle(usualDeck)})`], ...decks]),
          ),
        real &&
          game.sequel &&
          decks.length > 1 &&
          toggle("Another deck", about.other_deck, { name: "other_deck" }),
        !real && game.uses_words && toggle("Practice", about.practice, { name: "practice" }),
        game.sequel && toggle(`Plan for ${game.sequel}`, about.for_baseball, { name: "for_baseball" }),
        real &&
          questions.length > 0 &&
          h("details", {}, h("summary", {}, "Join a game part-way"), h("div.stack", {}, questions)),
      );
    };
    /** @param {Record<string, string>} values */
    const deal = (values) => {
      const given = Object.entries(values).filter(([, value]) => value.trim());
      const placed = given
        .filter(([name]) => name.startsWith("at "))
        .map(([name, value]) => [name.slice(3), value]);
      const terms = Object.fromEntries(given.filter(([name]) => !name.startsWith("at ")));
      return start({
        command: "deal",
        ...terms,
        real,
        position: placed.length ? Object.fromEntries(placed) : null,
      });
    };
    const onchange = (/** @type {Event} */ event) =>
      describe(/** @type {HTMLSelectElement} */ (event.target).value);
    describe("");
    const choice = field(
      "Game",
      select(
        { name: "game", onchange },
        offered.map((game) => [game.name, game.title]),
      ),
    );
    return [form(deal, choice, details, h("button.primary", {}, real ? "Start" : "Deal"))];
  });
}

export function settingsScreen() {
  /** @param {import("./types.js").Request} request */
  const change = async (request) => {
    const reply = await send(request);
    const told = [...(reply?.error ? [reply.error] : []), ...(reply?.notes ?? [])];
    if (told.length)
      sheet(
        "Settings",
        told.map((each) => note(each, start)),
      );
    else go("#/settings");
  };
  const valueOf = (/** @type {Event} */ event) => /** @type {HTMLSelectElement} */ (event.target).value;
  return withCatalog("Settings", (catalog) => {
    const levels = Object.entries(catalog.levels).map(([level, about]) => {
      const onchange = () => change({ command: "level", words: [level] });
      return toggle(level, about, {
        type: "radio",
        name: "level",
        "data-key": level,
        checked: level === catalog.level,
        onchange,
      });
    });
    const switches = catalog.switches.map(({ name, title, about, on }) => {
      const onchange = () => change({ command: "configure", name, value: !on });
      return toggle(title, about, { role: "switch", "data-key": name, checked: on, onchange });
    });
    const lists = Object.entries(catalog.list_summaries).map(([name, about]) => {
      const onchange = () => change({ command: "configure", name: "word_list", value: name });
      const checked = name === catalog.word_list;
      return toggle(name, about, {
        type: "radio",
        name: "list",
        "data-key": `list ${name}`,
        checked,
        onchange,
      });
    });
    const setTheme = (/** @type {Event} */ event) => {
      store("theme", valueOf(event));
      applyTheme();
    };
    const themes = [["", "As this device"], ["light", "Light"], ["dark", "Dark"]]; // prettier-ignore
    return [
      h("a.button.primary", { href: state.table?.lesson ? hashOf(state.table) : "#/" }, "Back to the game"),
      h("h2", {}, "Level"),
      h("div.rows.levels", { role: "radiogroup", "aria-label": "Level" }, levels),
      h("h2", {}, "Aids and play"),
      h("div.rows", {}, switches),
      h("h2", {}, "Word list for new games"),
      h("div.rows", { role: "radiogroup", "aria-label": "Word list" }, lists),
      h("h2", {}, "Letter deck"),
      ...deckSettings(catalog),
      field("Theme", select({ onchange: setTheme }, themes, stored("theme"))),
      ...transferSettings(catalog),
      SITE !== "" && h("a", { href: "notices.txt" }, "Credits and licences"),
    ];
  });
}

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");
PREFERS_DARK.addEventListener("change", applyTheme);

/** The theme is this browser's own. */
export function applyTheme() {
  all("html")[0].dataset.theme = stored("theme") || (PREFERS_DARK.matches ? "dark" : "light");
}
