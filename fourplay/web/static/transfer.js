// Taking things to another device: export and import, and a link that holds a word list.

/** @import {Answer, Catalog, Reply} from "./types.js" */
import { send } from "./client.js";
import { base64, h, sheet } from "./dom.js";
import { SITE } from "./engine.js";
import { lines, note, start } from "./prose.js";
import { shareButton } from "./result.js";

const QUIET_ZONE = 4; // Squares of white round a QR code.

/** @param {string} title @param {Reply | null} reply @param {...HTMLElement} more */
function report(title, reply, ...more) {
  if (!reply || reply.cancelled) return;
  const notes = [...(reply.error ? [reply.error] : []), ...reply.notes].map((told) => note(told, start));
  sheet(title, lines(reply.answer?.lines ?? []), notes, more);
}

async function exportAll() {
  const reply = await send({ command: "export_all" });
  const file = /** @type {(Answer & {content: string, file_name: string}) | undefined} */ (reply?.answer);
  if (!file) return report("Export", reply);
  const href = URL.createObjectURL(new Blob([file.content], { type: "application/json" }));
  report("Export", reply, h("a.button.primary", { href, download: file.file_name }, "Save the file"));
}

/** @param {Catalog} catalog */
export function transferSettings({ export_limit: limit, export_too_large: tooLarge }) {
  const chooser = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (file.size > limit) return sheet("Import", h("p.note.error", {}, tooLarge));
    report("Import", await send({ command: "import", name: file.name, data: (await base64(file)) ?? "" }));
  };
  const why = SITE
    ? "They are kept in this browser, which may forget them. An export is a backup, and moves them to another device."
    : "An export is a backup, and moves them to another device.";
  return [
    h("h2", {}, "Your games, streaks and lists"),
    h("p.quiet", {}, why, " Importing replaces nothing."),
    h(
      "p.choices",
      {},
      h("button", { onclick: exportAll }, "Export"),
      h("button", { onclick: () => chooser.click() }, "Import"),
      chooser,
    ),
  ];
}

/** @param {number[][]} squares */
function qrCode(squares) {
  const dark = squares.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const side = squares.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h("svg.qr", { viewBox, role: "img", "aria-label": "QR code" }, h("path", { d: dark.join("") }));
}

/** Only the site has an address that others can open. @param {string} name */
export function shareListButton(name) {
  async function onclick() {
    const reply = await send({ command: "share_list", name, site: SITE });
    const link = /** @type {(Answer & {address: string, squares: number[][]}) | undefined} */ (reply?.answer);
    const parts = link ? [shareButton("Copy the link", link.address, "primary"), qrCode(link.squares)] : [];
    report(`Share ${name}`, reply, ...parts);
  }
  return SITE !== "" && h("button", { onclick }, "Share this list");
}
