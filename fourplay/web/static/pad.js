// The keys for naming a real card.

/** @import {Key, Pad} from "./types.js" */
import { CHILI, fill, h } from "./dom.js";

/** @param {Pad} keys @param {(card: string) => unknown} name */
export function pad({ first, last, needs_first: needsFirst }, name) {
  const element = h("div.pad", { translate: "no", "data-ranks": needsFirst });
  /** @param {Key} key @param {Record<string, unknown>} attributes */
  const button = (key, attributes) => {
    const face = key.face === "*" ? h("img", { src: CHILI, alt: "" }) : key.face;
    return h("button", { "aria-label": key.name, "data-key": key.face, ...attributes }, face);
  };

  /** @param {Key} [held] The first key, if one is pressed. */
  function draw(held) {
    const firsts = first.map((key) => {
      const onclick = () => draw(key === held && !needsFirst ? undefined : key);
      return button(key, { "aria-pressed": String(key === held), onclick });
    });
    const lasts = last.map((key) => {
      const onclick = () => {
        draw();
        name(held ? held.card.replace("_", key.card) : key.card);
      };
      return button(key, { disabled: needsFirst && !held, "data-last": true, onclick });
    });
    return fill(element, firsts, lasts);
  }
  return draw();
}
