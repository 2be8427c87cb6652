// A card for each match. The selected one opens to show how it differs from the example.

import { comparison } from "./comparison.js";
import { $, all, html, wantsMotion } from "./dom.js";
import { rounded } from "./drawing.js";
import { icon } from "./icons.js";
import { classOf } from "./legend.js";
import { boundsOf, flyTo } from "./map.js";
import { highlight, markFound } from "./marks.js";
import { ask, point, remember, state } from "./state.js";
import { thumbnail } from "./thumbnails.js";
import { count, percent, position } from "./words.js";

const VERDICTS = { liked: "More like", disliked: "Less like" };
let shown; // { query, example, matches }

function verdictButton(match, verdict) {
  const place = point(rounded([match.lon, match.lat]));
  const isOther = (other) => `${other.coordinates}` !== `${place.coordinates}`;
  const isGiven = !state[verdict].every(isOther);

  function onclick() {
    const judged = { liked: state.liked.filter(isOther), disliked: state.disliked.filter(isOther) };
    if (!isGiven) judged[verdict].push(place);
    ask(judged);
  }

  const labels = { title: `${VERDICTS[verdict]} this`, "aria-label": `${VERDICTS[verdict]} match ${match.rank}` };
  return html("button", { class: "plain", "aria-pressed": isGiven, ...labels, onclick }, icon(verdict));
}

function card(match) {
  const cover = Object.entries(match.cover).map(([code, share]) => ({ ...classOf(code), share }));
  const main = cover.toSorted((a, b) => b.share - a.share).slice(0, 2).filter(({ share }) => share >= 0.005);
  const strip = cover.map(({ name, colour, share }) =>
    html("i", { title: `${name} ${percent(share)}`, style: { backgroundColor: colour, width: `${100 * share}%` } }),
  );
  const facts = html(
    "span",
    { class: "facts" },
    html("span", { class: "score" }, html("b", { class: "rank" }, `${match.rank}`), html("strong", {}, percent(match.similarity, 1))),
    html("span", { class: "quiet" }, position(match.lon, match.lat)),
    html("span", { class: "strip" }, strip),
    html("span", { class: "quiet classes" }, main.map(({ name, share }) => `${name} ${percent(share)}`).join(" · ")),
  );
  const onclick = () => select(state.selected === match.rank ? null : match.rank);
  const [light, dim] = [() => highlight(match.rank), () => highlight(state.selected)];
  return html(
    "li",
    { class: "card", onpointerenter: light, onpointerleave: dim, onfocusin: light, onfocusout: dim },
    html("button", { class: "face", "aria-expanded": false, onclick }, thumbnail(match), facts),
    html("div", { class: "verdicts" }, Object.keys(VERDICTS).map((verdict) => verdictButton(match, verdict))),
  );
}

function open(rank) {
  const match = shown.matches[rank - 1];
  remember({ selected: match ? rank : null });
  highlight(rank);
  $(".comparison")?.remove();
  all(".card .face").forEach((face, number) => (face.ariaExpanded = number + 1 === rank));
  if (!match) return;
  const item = $("#matches").children[rank - 1];
  const reveal = () => item.scrollIntoView({ block: "nearest", behavior: wantsMotion() ? "smooth" : "auto" });
  item.append(comparison(shown, match, reveal));
}

function select(rank) {
  open(rank);
  if (rank) flyTo(boundsOf(shown.matches[rank - 1]));
}

export function showMatches(query, { example, matches, seconds }) {
  shown = { query, example, matches };
  const focused = all("#matches button").indexOf(document.activeElement);
  const took = seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
  const amount = matches.length === 1 ? "The closest match" : `The ${count(matches.length)} closest matches`;
  $("#summary").replaceChildren(
    matches.length ? amount : "No other place to compare; try a larger search area or a smaller size.",
    html("span", { class: "quiet" }, took),
  );
  $("#matches").replaceChildren(...matches.map(card));
  all("#matches button")[focused]?.focus({ preventScroll: true });
  markFound(shown, select);
  open(state.selected);
}
