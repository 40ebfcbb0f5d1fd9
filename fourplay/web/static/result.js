// How a game went, and sharing that.

/** @import {Result, Said} from "./types.js" */
import { state } from "./client.js";
import { h, sheet } from "./dom.js";
import { SITE } from "./engine.js";
import { flash, legend, rich, word } from "./prose.js";

/** The link to the open game's deal. It is empty if the link would not deal those cards for its receiver. */
export function dealLink() {
  if (!SITE) return location.href; // Whoever opens it uses this computer's lists.
  return state.table?.deal_address ? `${SITE}#/${state.table.deal_address}` : "";
}

/** @param {Result} result @param {Said | null} ending @param {HTMLElement[]} nextSteps */
export function resultCard(result, ending, nextSteps = []) {
  const facts = Object.entries(result.facts).map(([label, fact]) => {
    return h("div", {}, h("dt", {}, label), h("dd", {}, rich(fact)));
  });
  const words = result.words.map((made) => {
    return h(
      "li",
      {},
      h("span", {}, made.mark),
      word(made.word),
      h("span.quiet", { dir: "auto" }, made.meaning),
    );
  });
  const solutions = result.solutions.map((solution) => h("li", {}, solution.map(word)));
  const link = SITE && dealLink() ? `\n${dealLink()}` : "";
  const marks = [...result.marks].map((mark, index) => h("span", { "data-mark": mark, "--index": index }));
  return h(
    "section.result.stack",
    { tabindex: 0, "aria-label": "Result" },
    h("h2", {}, ending && rich(ending)),
    h("p.quiet", {}, result.outcome),
    h("p.marks", { role: "img", "aria-label": result.marks }, marks),
    legend(result.legend),
    h("p.choices", {}, shareButton("Share", result.share + link, "primary"), nextSteps),
    h("dl", {}, facts),
    solutions.length > 0 && [
      h("h3", {}, solutions.length > 1 ? "Solutions" : "Solution"),
      h("ul.solutions", {}, solutions),
    ],
    words.length > 0 && h("ul.glossary", {}, words),
  );
}

/**
 * Plain HTTP on a home network has neither a share sheet nor a clipboard, so there the text is shown to copy.
 * @param {string} label @param {string} text
 */
export function shareButton(label, text, classes = "") {
  const button = h(`button.${classes}`, { "data-key": label }, label);
  button.addEventListener("click", async () => {
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      flash(button, "Copied");
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      const box = h("textarea", { readonly: true, rows: 7, "aria-label": "Text to copy" }, text);
      sheet("Copy this", box);
      /** @type {HTMLTextAreaElement} */ (box).select();
    }
  });
  return button;
}
