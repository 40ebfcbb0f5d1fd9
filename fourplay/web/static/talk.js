// What the table says beneath the cards.

/** @import {Reply, Request, Table} from "./types.js" */
import { h } from "./dom.js";
import { lines, note, offers, rich } from "./prose.js";

/**
 * @param {Table} table
 * @param {Reply | null} told The reply whose notes are on show.
 * @param {(request: Request) => unknown} act
 */
export function messages(table, told, act) {
  const { advice, ending, lesson, lost, question, second_try: secondTry, settled, unsaved } = table;
  const error = told?.error && { ...told.error, kind: "error" };
  const notes = [error, ...(told?.notes ?? []), lost].flatMap((each) => each ?? []);
  const once = notes.filter((each, at) => notes.findIndex(({ text }) => text === each.text) === at);
  const waysOn = settled || lost ? [] : table.next_steps;

  const said = [
    unsaved && h("p.note.error", {}, unsaved),
    question && h("p.lead", {}, question, " ", h("span.quiet", {}, table.pad?.tip)),
    ending && !settled && !lost && h("p.lead", {}, rich(ending)),
    ...once.map((each) => each.text !== unsaved && note(each, act)),
    buttons(offers([...(told?.choices ?? []), ...waysOn], act)),
    secondTry && buttons([...offers(secondTry.offers, act), backToReview(secondTry.reviewed)]),
    lesson && h("p", {}, rich(lesson), " ", h("b.taps", {}, lesson.taps)),
    lesson && !lesson.taps && buttons(offers([{ label: "Play on", request: { command: "play_on" } }], act)),
    settled && table.invitation && h("p.quiet", {}, table.invitation),
    advice && h("p.line", {}, h("b", {}, advice.rung), " ", rich(advice)),
    ...(advice?.asides ?? []).map((aside) => h("p.quiet", {}, rich(aside))),
    ...lines(table.aids),
  ].flatMap((each) => each || []);
  const isGuided = table.needs_guide ? !advice && !error : said.length === 0 && !ending;
  return [
    ...said,
    isGuided && h("div.guide.quiet", {}, table.guide),
    !ending && !question && notation(table),
  ];
}

/** @param {HTMLElement[]} choices */
function buttons(choices) {
  return choices.length > 0 && h("div.answers", {}, choices);
}

/** @param {string} position */
function backToReview(position) {
  return h("a.button.offer", { href: `#/review/${position}` }, "Back to the review");
}

/** What can be typed. It is shown only where there is likely to be a keyboard. @param {Table} table */
function notation(table) {
  const rows = table.notation.map(([typed, meaning]) => [h("kbd", {}, typed), h("span", {}, meaning)]);
  return h("div.notation.quiet", {}, rows.flat());
}
