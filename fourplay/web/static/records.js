// What the player has done: the calendar, their games, their statistics and their word book.

/** @import {Child} from "./dom.js" */
/** @import {Answer, GameList, Month, Request, Statistics, WordBook} from "./types.js" */
import { go, send } from "./client.js";
import { h, icon, iconButton, select } from "./dom.js";
import { define, legend, lines, note, page, rich, start } from "./prose.js";

/**
 * @template {Answer} A
 * @param {string} title @param {Request} request @param {(answer: A) => (Child | Child[])[]} parts
 */
async function answered(title, request, parts) {
  const reply = await send(request);
  if (!reply?.answer) return reply && page(title, reply.error && note(reply.error, start));
  return page(title, ...parts(/** @type {A} */ (reply.answer)));
}

/** @param {string[]} words A game and a month, either of which may be left out. */
export async function calendarScreen(words) {
  const games = (await send({ command: "catalog" }))?.catalog?.games ?? [];
  return answered("Calendar", { command: "calendar", words }, (/** @type {Month} */ month) => {
    const first = new Date(month.first);
    /** @param {number} months @param {number} day */
    const dateAt = (months, day) =>
      new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + months, day));
    /** @param {Date} date @param {Intl.DateTimeFormatOptions} parts */
    const written = (date, parts) => date.toLocaleDateString("en", { ...parts, timeZone: "UTC" });
    const hash = (months = 0, game = month.game) =>
      `#/calendar/${game}/${dateAt(months, 1).toISOString().slice(0, 7)}`;

    const blanks = (first.getUTCDay() + 6) % 7; // The week starts on Monday.
    const weekdays = [1, 2, 3, 4, 5, 6, 7].map((day) =>
      h("small", {}, written(dateAt(0, day - blanks), { weekday: "short" })),
    );
    const days = Array.from({ length: dateAt(1, 0).getUTCDate() }, (_, index) => {
      const day = dateAt(0, index + 1)
        .toISOString()
        .slice(0, 10);
      const { mark, sign } = month.days[day] ?? {};
      const attributes = {
        href: `#/${month.game}/${day}`,
        "aria-label": `${written(dateAt(0, index + 1), { day: "numeric", month: "long" })} ${mark ?? ""}`,
        "aria-current": day === month.today && "date",
        "data-mark": sign,
        "--column": index ? undefined : blanks + 1,
      };
      return h("a.day", attributes, index + 1, h("span", {}, sign));
    });
    const onchange = (/** @type {Event} */ event) =>
      go(hash(0, /** @type {HTMLSelectElement} */ (event.target).value));
    return [
      select(
        { "aria-label": "Game", "data-key": "game", onchange },
        games.map((game) => [game.name, game.title]),
        month.game,
      ),
      h(
        "div.stepper",
        {},
        iconButton("back", "Previous month", { href: hash(-1) }),
        h("h2", {}, written(first, { month: "long", year: "numeric" })),
        iconButton("next", "Next month", { href: hash(1) }),
      ),
      h("div.month", {}, weekdays, days),
      legend(month.legend),
      h("p.streak", {}, month.streak),
      lines(month.lines),
    ];
  });
}

/** @param {number} first How many later games to pass over. */
export function historyScreen(first) {
  return answered(
    "History",
    { command: "games", first },
    (/** @type {GameList} */ { rows, total, lines: said }) => {
      const games = rows.map(({ number, status, outcome, day, game, deal, id }) => {
        const onclick = () => start({ command: "reopen", words: number ? [id, String(number)] : [id] });
        const text = h(
          "span",
          {},
          h("b", {}, status ? `${game}, ${deal}` : number),
          h("small", {}, day && `${day} · `, rich(outcome)),
        );
        return h("button", { onclick }, text, icon("next"));
      });
      const next = first + rows.length;
      return [
        total ? h("div.rows", {}, games) : lines(said),
        next < total && h("a.button", { href: `#/history/${next}` }, "Older games"),
      ];
    },
  );
}

export function statisticsScreen() {
  return answered("Statistics", { command: "stats" }, (/** @type {Statistics} */ answer) => {
    const cards = answer.titles.map((title, game) => {
      const figures = (/** @type {boolean} */ details) =>
        answer.figures
          .filter((figure) => figure.is_detail === details)
          .map(({ label, values }) => h("div", {}, h("dt", {}, label), h("dd", {}, values[game])));
      const bars = answer.bars[game].map((height) => h("span", { "--height": Math.max(height, 0.03) }));
      const shares = answer.accuracy[game].map((share) => `${Math.round(100 * share)}%`);
      return h(
        "section.figures.stack",
        {},
        h("h2", {}, title),
        h("dl", {}, figures(false)),
        bars.length > 0 && [
          h("div.bars", { role: "img", "aria-label": `${answer.caption}: ${shares.join(", ")}` }, bars),
          h("small", {}, answer.caption),
        ],
        h("details", {}, h("summary", {}, "Wins, by the help that they had"), h("dl", {}, figures(true))),
      );
    });
    return [cards];
  });
}

export function wordBookScreen() {
  return answered("Word book", { command: "wordbook" }, (/** @type {WordBook} */ book) => [
    h("p.line.heading", {}, book.summary),
    h("button", { onclick: () => define([]) }, "Look up a word"),
    book.lines.length > 0 && h("div.rows.book", {}, lines(book.lines)),
  ]);
}
