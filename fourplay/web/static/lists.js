// Word lists: checking one that is dropped or pasted, and looking after the kept lists and allowed words.

/** @import {Answer, Note, Request} from "./types.js" */
import { go, hashOf, send, state } from "./client.js";
import { base64, closeSheet, field, fill, form, h, input, select, sheet, store, stored } from "./dom.js";
import { note, page, rich, start } from "./prose.js";
import { shareListButton } from "./transfer.js";

/**
 * The JSON that web/lists.py makes.
 * @typedef {{heading: string, notes: Note[]}} Section
 * @typedef {Answer & {name: string, heading: string, ways: {way: string, label: string}[],
 *   words: [string, string][], more: number, language: string, sections: Section[], games: Section | null,
 *   letters: {letter: string, in_list: number, in_deck: number}[], text: string | null}} Report
 * @typedef {Answer & {summaries: [string, string][], rulings: [string, string, string[]][],
 *   languages: string[], upload_limit: number, too_large: string}} KeptLists
 */

const MEANINGS_SHOWN = 5;
const BARE_WORDS_SHOWN = 24;

/** What the last change said, for the screen that follows it. @type {Note[]} */
let news = [];
/** @type {string[]} */
let keptNames = [];

/** Each letter's share of the list beside its share of the deck. @param {Report["letters"]} letters */
function letterChart(letters) {
  const most = Math.max(...letters.flatMap((each) => [each.in_list, each.in_deck]));
  const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;
  const pairs = letters.map(({ letter, in_list: list, in_deck: deck }) => {
    const bars = h(
      "div.bars",
      {},
      h("span", { "--height": list / most }),
      h("span.hollow", { "--height": deck / most }),
    );
    return h(
      "div",
      { role: "img", "aria-label": `${letter}: list ${percent(list)}, deck ${percent(deck)}` },
      bars,
      letter,
    );
  });
  return [
    h("h3", {}, "Letters"),
    h("p.quiet", {}, "■ share of the list □ share of the deck"),
    h("div.letters", {}, pairs),
  ];
}

/** A box for a list, which a phone must not correct. @param {string} text @param {number} rows */
function wordBox(text, rows) {
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const box = h("textarea", { name: "words", rows, dir: "auto", required: true, ...plain }, text);
  return /** @type {HTMLTextAreaElement} */ (box);
}

/** @param {string} value */
function languageBox(value) {
  return input({ name: "language", list: "languages", value, placeholder: "A name, or a code such as cy" });
}

/** @param {[string, string][]} words @param {boolean} withMeanings */
function wordTable(words, withMeanings) {
  if (!withMeanings) return h("p", { dir: "auto", translate: "no" }, words.map(([word]) => word).join(" "));
  const rows = words.flatMap(([word, meaning]) => [
    h("dt", { dir: "auto", translate: "no" }, word),
    h(meaning ? "dd" : "dd.quiet", { dir: "auto" }, meaning || "No meaning"),
  ]);
  return h("dl.first-words", {}, rows);
}

/** The answer, and the first few words with the meanings that are kept. @param {Report} report */
function reportTop({ heading, words, more }) {
  const withMeanings = words.some(([, meaning]) => meaning);
  const shown = withMeanings ? MEANINGS_SHOWN : BARE_WORDS_SHOWN;
  const rest = words.slice(shown);
  const others = rest.length + more;
  return [
    h("h2", {}, rich(heading)),
    words.length > 0 && wordTable(words.slice(0, shown), withMeanings),
    rest.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `${others.toLocaleString("en")} more`),
        wordTable(rest, withMeanings),
        more > 0 && h("p.quiet", {}, `and ${more.toLocaleString("en")} more`),
      ),
  ];
}

/**
 * @param {Report} report
 * @param {(request: Request) => unknown} take
 * @param {HTMLElement | false} language Its form, which follows the section on how the list was read.
 */
function reportDetails({ sections, games, letters }, take, language = false) {
  /** @param {Section} section */
  const drawn = ({ heading, notes }) => [h("h3", {}, heading), ...notes.map((told) => note(told, take))];
  const chart = letters.length ? letterChart(letters) : [];
  return [
    ...sections.slice(0, 1).flatMap(drawn),
    language,
    ...sections.slice(1).flatMap(drawn),
    games &&
      h("details", {}, h("summary", {}, "Letters and splits"), h("div.stack", {}, drawn(games), chart)),
  ];
}

/** @param {{way: string, label: string}[]} ways @param {(way: string) => unknown} take */
function wayButtons(ways, take) {
  const buttons = ways.map(({ way, label }, index) =>
    h(index ? "button" : "button.primary", { type: "button", onclick: () => take(way) }, label),
  );
  return h("p.choices", {}, buttons);
}

/** @param {string} name */
function hashOfList(name) {
  return `#/lists/${encodeURI(name)}`;
}

/** "Week 4 (Year 2)" gives week-4-year-2. @param {unknown} typed */
function asName(typed) {
  const words = String(typed)
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}_]+/gu);
  return words?.join("-") ?? String(typed).trim();
}

/**
 * Corrections that are not saved yet outlast a reload.
 * @param {unknown} name
 * @param {{was: string, words: string} | null} draft With the list's text when they were begun.
 */
function keepDraft(name, draft) {
  store(`draft:${name}`, draft ? JSON.stringify(draft) : "");
}

/**
 * Send a command that changes what is kept. Then go to its game, or else to a screen that shows the change.
 * @param {Request} request
 * @param {HTMLElement | false} wayOut A button to show if it is refused.
 */
async function change(request, hash = "#/lists", wayOut = false) {
  const reply = await send(request);
  if (!reply || reply.cancelled) return;
  if (reply.error) return sheet("That did not work", note(reply.error, start), wayOut);
  if (request.replaces || request.command === "delete_list")
    keepDraft(request.replaces ?? request.name, null);
  if (reply.table && request.way !== "keep") {
    state.untold = reply;
    return go(hashOf(reply.table));
  }
  news = reply.notes;
  go(hash);
}

/** A list of the same name is replaced only when its owner says so. @param {Request} upload */
function keep(upload) {
  const name = asName(upload.keep_as);
  const onclick = () => change({ ...upload, replaces: name }, hashOfList(name));
  const replace = keptNames.includes(name) && h("button.primary", { onclick }, `Replace ${name}`);
  return change(upload, hashOfList(name), replace);
}

function takeNews() {
  return news.splice(0).map((told) => note(told, start));
}

/** @param {{upload_limit: number, too_large: string}} limits */
function uploader(limits) {
  const report = h("section.report.stack", { tabindex: -1, "aria-label": "Report" });

  /** @param {File} file @param {object} options How to read it, where the reader has asked or offered. */
  async function check(file, options = {}, chosenName = "") {
    const isTooLarge = file.size > limits.upload_limit;
    const data = isTooLarge ? null : await base64(file);
    const problem = isTooLarge ? limits.too_large : "That cannot be read. Choose a file.";
    if (data === null) return fill(report, h("p.note.error", {}, rich(problem))).focus();
    const upload = { command: "upload", name: file.name, data, options };
    const reply = await send(upload);
    const found = /** @type {Report | undefined} */ (reply?.answer);
    const name = input({ value: chosenName || found?.name, maxlength: 40 });
    /** @param {unknown} more */
    const readAgain = (more) =>
      check(file, Object.assign({}, options, more), name.value === found?.name ? "" : name.value);
    const take = (/** @type {Request} */ request) => readAgain(request.options);
    const language = form(
      readAgain,
      field("Language", languageBox(found?.language ?? "")),
      h("button", {}, "Read it in this language"),
    );
    if (!found) return fill(report, reply?.error && [note(reply.error, take), language]).focus();
    const ways = found.words.length ? [...found.ways, { way: "keep", label: "Just keep it" }] : [];
    fill(
      report,
      reportTop(found),
      ways.length > 0 && field("Name of the list", name),
      wayButtons(ways, (way) => keep({ ...upload, way, keep_as: asName(name.value) || found.name })),
      reportDetails(found, take, language),
    );
    report.focus();
    report.scrollIntoView();
  }

  const chooser = /** @type {HTMLInputElement} */ (h("input", { type: "file" }));
  chooser.onchange = () => {
    if (chooser.files?.[0]) check(chooser.files[0]);
    chooser.value = ""; // So that the same file can be chosen again once it is mended.
  };
  const pasted = wordBox(stored("pasted"), 4);
  pasted.oninput = () => {
    store("pasted", pasted.value);
    fill(report); // Its buttons would keep the text as it was.
  };
  const paste = form(
    ({ words }) => check(new File([words], "my list")),
    field("Or paste words", pasted),
    h("button", {}, "Check the words"),
  );
  const zone = h(
    "label.drop",
    {},
    h("b", {}, "Drop a word list here, or choose a file"),
    h("small", {}, "Text, CSV, Excel, Word, JSON and more"),
    chooser,
  );
  return [zone, paste, report];
}

/** @param {KeptLists["summaries"]} summaries */
function listRows(summaries) {
  const rows = summaries.map(([name, summary]) => {
    /** @param {string} label @param {string} way */
    const button = (label, way) => {
      const onclick = () => start({ command: "play_list", name, way });
      return h("button", { onclick, "aria-label": `${label} ${name}` }, label);
    };
    const link = h("a", { href: hashOfList(name), dir: "auto", translate: "no" }, h("b", {}, name));
    const about = h("span", {}, link, h("small", {}, summary));
    return h("div.game.kept-list", {}, about, button("Practise", "practice"), button("Play", "play"));
  });
  return h("div.rows", {}, rows);
}

/** The words that were allowed, banned or hidden, and a form for more. @param {KeptLists["rulings"]} rulings */
function ruledWords(rulings) {
  const groups = rulings.flatMap(([title, language, words]) => {
    const buttons = words.map((typed) => {
      const onclick = () => change({ command: "rule_on_words", ruling: "forget", typed, language });
      return h("button", { onclick, "aria-label": `Remove ${typed}`, translate: "no" }, `${typed} ×`);
    });
    return [h("h3", {}, title), h("p.choices", {}, buttons)];
  });
  const choices = [["allow", "Allow them"], ["ban", "Ban them"]]; // prettier-ignore
  const rule = form(
    (values) => change({ command: "rule_on_words", ...values }),
    field("Words", input({ name: "typed", required: true })),
    field("Their language", languageBox("English")),
    field("In new games", select({ name: "ruling" }, choices)),
    h("button", {}, "Save the words"),
  );
  return [
    h("h2", {}, "Allowed and banned words"),
    h("p.quiet", {}, "They hold for every list in their language. Practice never deals an allowed word."),
    ...groups,
    h("details", {}, h("summary", {}, "Allow or ban words"), rule),
  ];
}

/** @param {string} name */
function deleteButton(name) {
  const choices = [
    h("button.primary", { onclick: () => change({ command: "delete_list", name }) }, "Delete it"),
    h("button", { onclick: closeSheet }, "Keep it"),
  ];
  const warning = h("p", {}, "This cannot be undone. Your saved games keep their words.");
  const onclick = () => sheet(`Delete ${name}?`, warning, h("p.choices", {}, choices));
  return h("button", { onclick }, "Delete the list");
}

/**
 * A form to rename and correct a list that was added.
 * @param {Report} report
 * @param {HTMLElement} top Its buttons act on the list as it is kept, so they wait for any change to be saved.
 */
function editor({ name, language, text }, top) {
  const draft = JSON.parse(stored(`draft:${name}`) || "null");
  const was = draft?.was ?? text;
  const box = wordBox(draft?.words ?? text, 10);

  /** @param {Record<string, string>} values */
  async function saveIfCurrent(values) {
    const kept = /** @type {Report | undefined} */ ((await send({ command: "show_list", name }))?.answer);
    if (!kept || kept.text === was) return save(values);
    const choices = [
      h("button.primary", { onclick: discard }, "Discard mine"),
      h("button", { onclick: () => save(values) }, "Save mine over them"),
    ];
    const problem = h("p", {}, "Other changes to this list were saved after you began yours.");
    return sheet(`${name} has changed`, problem, h("p.choices", {}, choices));
  }
  function discard() {
    keepDraft(name, null);
    go(hashOfList(name));
  }
  /** @param {Record<string, string>} values */
  async function save(values) {
    const data = await base64(new File([values.words], name));
    const options = { format: "definitions", language: values.language, "keep-capitals": "" };
    const request = { command: "upload", name, data, options, way: "keep", keep_as: asName(values.name) };
    uploading = undefined; // Its report may be of the list as it was.
    return change({ ...request, replaces: name }, hashOfList(asName(values.name)));
  }
  const changes = form(
    saveIfCurrent,
    field("Name of the list", input({ name: "name", value: name, required: true, maxlength: 40 })),
    field("Language", languageBox(language)),
    field("One word a line, with any meaning after a dash", box),
    h("button", {}, "Save the changes"),
  );
  const unsaved = h("p.note", { hidden: true }, "Save or discard your changes to use this list.");
  const discarding = h("button", { onclick: discard, hidden: true }, "Discard the changes");
  function awaitSaving() {
    top.querySelectorAll("button").forEach((button) => (button.disabled = true));
    unsaved.hidden = discarding.hidden = false;
  }
  changes.oninput = () => {
    keepDraft(name, { was, words: box.value });
    awaitSaving();
  };
  top.querySelector(".choices")?.after(unsaved);
  if (draft) awaitSaving();
  return [h("h2", {}, "Correct it"), changes, discarding, deleteButton(name)];
}

/** @param {string} name */
async function keptListParts(name) {
  const reply = await send({ command: "show_list", name });
  const back = h("a.button", { href: "#/lists" }, "All word lists");
  if (!reply?.answer)
    return [reply?.error && note(reply.error, start), keptNames.includes(name) && deleteButton(name), back];
  const report = /** @type {Report} */ (reply.answer);
  const play = wayButtons(report.ways, (way) => start({ command: "play_list", name, way }));
  const share = report.text !== null && shareListButton(name);
  const top = h("section.report.stack", {}, reportTop(report), play, share, reportDetails(report, start));
  return [top, ...(report.text === null ? [] : editor(report, top)), back];
}

/** It is made once, so that a report is still there on coming back. @type {HTMLElement[] | undefined} */
let uploading;

/** @param {string[]} address What follows #/lists: nothing, or the name of a list. */
export async function listsScreen([name] = []) {
  const reply = await send({ command: "kept_lists" });
  if (!reply?.answer) return reply?.error ? page("Word lists", note(reply.error, start)) : null;
  const { summaries, rulings, languages, ...limits } = /** @type {KeptLists} */ (reply.answer);
  keptNames = summaries.map(([kept]) => kept);
  const options = languages.map((value) => h("option", { value }));
  const shared = [...takeNews(), h("datalist", { id: "languages" }, options)];
  if (name) return page(name, shared, await keptListParts(name));
  uploading ??= uploader(limits);
  return page(
    "Word lists",
    shared,
    uploading,
    h("h2", {}, "Your lists"),
    listRows(summaries),
    ruledWords(rulings),
  );
}
