// Word lists: dropping or pasting one, its report, and playing with it.

/** @import {Catalog, Report, Request} from "./types.js" */
import { send } from "./client.js";
import { field, fill, form, h, input } from "./dom.js";
import { withCatalog } from "./menu.js";
import { lines, note, rich, start } from "./prose.js";

/** @param {File} file @returns {Promise<string | null>} Null if it cannot be read, as a folder cannot. */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? null : (String(reader.result).split("base64,")[1] ?? ""));
    reader.readAsDataURL(file);
  });
}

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

/** @param {Catalog} catalog */
function uploader(catalog) {
  const report = h("section.report.stack", { tabindex: -1, "aria-label": "Report" });

  const language = input({ placeholder: "A code such as en or sv" });

  /** @param {File} file @param {object} options How to read it, where the reader has asked or offered. */
  async function check(file, options = {}) {
    const data = file.size > catalog.upload_limit ? null : await base64(file);
    const problem =
      file.size > catalog.upload_limit ? catalog.too_large : "That cannot be read. Choose a file.";
    if (data === null) return fill(report, h("p.note.error", {}, rich(problem))).focus();
    const upload = {
      command: "upload",
      name: file.name,
      data,
      options: { language: language.value, ...options },
    };
    const reply = await send(upload);
    /** @param {Request} request */
    const again = (request) => check(file, { ...options, .../** @type {object} */ (request.options) });
    if (!reply?.answer) return fill(report, reply?.error && note(reply.error, again)).focus();
    const { heading, ways, taken, sections, letters } = /** @type {Report} */ (reply.answer);
    const buttons = ways.map(({ way, label }, index) => {
      return h(index ? "button" : "button.primary", { onclick: () => start({ ...upload, way }) }, label);
    });
    const details = sections.flatMap((section) => [
      section.heading && h("h3", {}, section.heading),
      ...section.notes.map((told) => note(told, again)),
    ]);
    fill(
      report,
      h("h2", {}, rich(heading)),
      h("p.choices", {}, buttons),
      lines(taken),
      details,
      letters.length ? letterChart(letters) : [],
    );
    report.focus();
    report.scrollIntoView();
  }

  const chooser = /** @type {HTMLInputElement} */ (h("input", { type: "file" }));
  chooser.onchange = () => {
    if (chooser.files?.[0]) check(chooser.files[0]);
    chooser.value = ""; // So that the same file can be chosen again once it is mended.
  };
  const pasted = field(
    "Or paste words",
    h("textarea", { name: "words", rows: 3, dir: "auto", required: true }),
  );
  const paste = form(
    ({ words }) => check(new File([words], "pasted.txt")),
    pasted,
    h("button", {}, "Check the words"),
  );
  const zone = h(
    "label.drop",
    {},
    h("b", {}, "Drop a word list here, or choose a file"),
    h("small", {}, "Text, CSV, Excel, Word, JSON and more"),
    chooser,
  );
  const more = h("details", {}, h("summary", {}, "Name its language"), field("Language", language));
  return [zone, paste, more, report];
}

/** It is made once, so that a report is still there on coming back. @type {HTMLElement[] | undefined} */
let uploading;

export function listsScreen() {
  return withCatalog("Word lists", (catalog) => {
    const kept = catalog.lists.map((words) => {
      /** @param {string} label @param {boolean} practice */
      const button = (label, practice) => {
        const onclick = () => start({ command: "deal", game: catalog.games[0].name, words, practice });
        return h("button", { onclick, "aria-label": `${label} ${words}` }, label);
      };
      return h(
        "div.game",
        {},
        h("b", { dir: "auto" }, words),
        button("Practise", true),
        button("Play", false),
      );
    });
    uploading ??= uploader(catalog);
    return [...uploading, h("h2", {}, "Your lists"), h("div.rows", {}, kept)];
  });
}
