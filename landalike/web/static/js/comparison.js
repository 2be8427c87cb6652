// A match beside the example, and why the two differ.

import { call, newest } from "./api.js";
import { html } from "./dom.js";
import { showError } from "./errors.js";
import { classOf, swatch } from "./legend.js";
import { thumbnail } from "./thumbnails.js";
import { percent } from "./words.js";

const MOST_ROWS = 5;
const nextSignal = newest();

function table(differences) {
  const shown = differences.slice(0, MOST_ROWS);
  const row = ({ codes, what, example, match, share }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("div", {}, codes.map(classOf).filter(({ colour }) => colour).map(swatch), html("span", {}, what))),
      html("td", {}, percent(example, 1)),
      html("td", {}, percent(match, 1)),
      html("td", { class: "blame", style: { backgroundSize: `${(100 * share) / shown[0].share}% 3px` } }, percent(share)),
    );
  const headings = ["Why they differ", "Example", "Match", "Weight"].map((text) => html("th", { scope: "col" }, text));
  return html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, shown.map(row)));
}

export function comparison({ query, example }, match, reveal) {
  const figure = (place, caption) => html("figure", {}, thumbnail(place), html("figcaption", {}, caption));
  const element = html("div", { class: "comparison" }, figure(example, "Example"), figure(match, `Match ${match.rank}`));
  call(`explain?row_off=${match.row_off}&col_off=${match.col_off}`, query, nextSignal()).then((differences) => {
    element.append(differences.length ? table(differences) : html("p", {}, "The two have the same signature."));
    reveal();
  }, showError);
  return element;
}
