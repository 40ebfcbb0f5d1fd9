// The player's own deck of real cards: typing it in, and its place in the settings.

/** @import {Catalog, Request} from "./types.js" */
import { letterCard } from "./boards.js";
import { go, send } from "./client.js";
import { closeSheet, fill, form, h, input, sheet, store, stored } from "./dom.js";
import { lines, note, start, withCatalog } from "./prose.js";

const OURS = "standard";

/** @param {string} typed */
function lettersIn(typed) {
  return [...typed.normalize("NFKC").replace(/[\s,*]/g, "")];
}

/** The Chili Pepper suit comes first. @param {string[]} suits */
function deckPicture(suits) {
  const rows = suits.map((suit, index) => {
    const cards = lettersIn(suit).map((letter) => letterCard(letter.toUpperCase() + (index ? "" : "*")));
    return h("div", {}, cards);
  });
  return h("div.deck", { role: "img", "aria-label": suits.join(", "), translate: "no" }, rows);
}

/** Change the kept decks, and go to the settings. @param {Request} request */
async function change(request) {
  const reply = await send(request);
  if (reply?.error) sheet("That did not work", note(reply.error, start));
  else if (reply && location.hash === "#/settings") go("#/settings");
  else if (reply) location.replace("#/settings");
  return Boolean(reply && !reply.error);
}

/**
 * What is typed is stored at each key, so that no reload loses it.
 * @param {string[]} address "play" for the open game's deck, or "change" and a kept deck, or nothing for a new one.
 */
export function deckScreen([purpose = "", name = ""]) {
  return withCatalog("Your deck", ({ decks, suits: { titles, size, instruction } }) => {
    const draft = `deck ${name}`;
    const begun = stored(draft) ? stored(draft).split("\n") : (decks[name] ?? []);
    const boxes = titles.map((_, index) => {
      return input({ value: begun[index], autocapitalize: "characters", translate: "no", oninput: count });
    });
    const counts = titles.map(() => h("small"));
    const problem = h("div", { role: "alert" });
    const typed = () => boxes.map((box) => lettersIn(box.value).join(""));

    /** @param {Event} [edit] */
    function count(edit) {
      typed().forEach((suit, index) => {
        fill(counts[index], `${[...suit].length} of ${size}`);
        counts[index].dataset.count = String(Math.sign([...suit].length - size));
      });
      if (edit) store(draft, typed().join("\n"));
      fill(problem);
    }
    /** @param {string[]} suits */
    async function keep(suits) {
      const isKept =
        purpose === "play"
          ? await start({ command: "play_with_deck", words: suits }, { replace: true })
          : await change({ command: "keep_deck", words: suits, name });
      if (isKept) store(draft, "");
    }
    /** Enter goes on to the first suit that is not whole. */
    async function lastLook() {
      const suits = typed();
      const unfinished = suits.findIndex((suit) => [...suit].length !== size);
      if (unfinished >= 0) return boxes[unfinished].focus();
      const reply = await send({ command: "check_deck", words: suits });
      if (!reply?.answer) return fill(problem, reply?.error && note(reply.error, start));
      const choices = h(
        "p.choices",
        {},
        h("button.primary", { onclick: () => keep(suits) }, "Keep this deck"),
        h("button", { onclick: closeSheet }, "Change it"),
      );
      sheet("Is this your deck?", deckPicture(suits), lines(reply.answer.lines), choices);
    }

    count();
    const rows = titles.map((title, index) =>
      h("label.field.suit", {}, h("span", {}, title, counts[index]), boxes[index]),
    );
    const skip = () => start({ command: "skip_deck" }, { replace: true });
    return [
      purpose === "play" && h("p", {}, "Hints need to know your deck. It is kept for next time."),
      !name && [
        h("h2", {}, "Ours"),
        deckPicture(decks[OURS]),
        h("button", { onclick: () => keep(decks[OURS]) }, "The same as ours"),
        h("h2", {}, "Or type yours"),
      ],
      h("p.quiet", {}, instruction),
      form(lastLook, rows, problem, h("button.primary", {}, "Check the deck")),
      purpose === "play" && h("button", { onclick: skip }, "Skip, and let the hints guess"),
    ].flat();
  });
}

/** @param {Catalog} catalog */
export function deckSettings({ decks, usual_deck: usual }) {
  /** @param {string} command @param {string} name @param {string} label */
  const button = (command, name, label) =>
    h("button", { onclick: () => change({ command, name }), "data-key": `${command} ${name}` }, label);
  /** @param {string} name */
  const confirmRemoval = (name) =>
    sheet(`Remove ${name}?`, deckPicture(decks[name]), button("remove_deck", name, "Remove this deck"));

  const kept = Object.entries(decks).map(([name, suits]) => {
    const choices = [
      name !== usual && button("choose_deck", name, "Use"),
      name !== OURS && h("a.button", { href: `#/deck/change/${encodeURI(name)}` }, "Change"),
      name !== OURS && h("button", { onclick: () => confirmRemoval(name) }, "Remove"),
    ];
    const title = name === OURS ? "Ours" : h("bdi", { translate: "no" }, name);
    return h(
      "div.kept-deck",
      {},
      h("p", {}, h("b", {}, title), name === usual && h("small", {}, "Your usual deck: new games use it.")),
      deckPicture(suits),
      choices.some(Boolean) && h("p.choices", {}, choices),
    );
  });
  return [h("div.rows", {}, kept), h("a.button", { href: "#/deck" }, "Type in a deck of your own")];
}
