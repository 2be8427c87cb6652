// The card of the example, with the likes and dislikes that refine it.

import { $, html } from "./dom.js";
import { icon } from "./icons.js";
import { boundsOf, flyTo, layer } from "./map.js";
import { ask, askAbout, state } from "./state.js";
import { thumbnail } from "./thumbnails.js";
import { extent, position } from "./words.js";

function chips(verdict) {
  return state[verdict].map((place) => {
    const where = position(...place.coordinates);
    const onclick = () => ask({ [verdict]: state[verdict].filter((other) => other !== place) });
    const attributes = { class: `chip ${verdict}`, "aria-label": `Forget the ${verdict} place at ${where}`, onclick };
    return html("button", attributes, icon(verdict), where, icon("close"));
  });
}

/** With no `example`, the search was refused; what was asked can still be undone. */
export function showExample(example) {
  const where = state.example.type === "Point" ? position(...state.example.coordinates) : "Your own shape";
  const text = html("span", { class: "facts" }, html("b", { class: "tag" }, icon("point"), "Example"), html("strong", {}, where));
  if (example) text.append(html("span", { class: "quiet" }, `${extent(layer, example)} across`));
  const onclick = () => example && flyTo(boundsOf(example));
  $("#example").replaceChildren(
    html("button", { class: "face", title: "Go to the example", onclick }, example && thumbnail(example), text),
    html("button", { class: "plain", "aria-label": "Clear the example", onclick: () => askAbout(null) }, icon("close")),
    html("div", { class: "chips" }, chips("liked"), chips("disliked")),
  );
}
