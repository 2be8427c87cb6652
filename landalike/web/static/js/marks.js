// What is outlined on the map: the example, the matches, the search area and the judged places.

import { call } from "./api.js";
import { html } from "./dom.js";
import { icon } from "./icons.js";
import { boundsOf, layer, map, toLatLng } from "./map.js";

const found = L.featureGroup().addTo(map);
const asked = L.featureGroup().addTo(map);
let byRank = new Map();

/** A light line on a dark one shows on any colour. */
function outline(positions, kind, group) {
  return ["casing", "line"].map((part) =>
    L.polygon(positions, { className: `${part} ${kind}`, interactive: false }).addTo(group),
  );
}

function pin(position, label, kind, group, options) {
  const look = L.divIcon({ className: `pin ${kind}`, html: html("span", {}, label), iconSize: null });
  return L.marker(position, { icon: look, keyboard: false, ...options }).addTo(group);
}

export function markFound({ example, matches }, select) {
  clearFound();
  for (const match of matches) {
    const bounds = boundsOf(match);
    const corners = [bounds.getSouthWest(), bounds.getSouthEast(), bounds.getNorthEast(), bounds.getNorthWest()];
    const marker = pin(bounds.getCenter(), `${match.rank}`, "match", found, { zIndexOffset: -match.rank, riseOnHover: true });
    marker.on("click", () => select(match.rank));
    byRank.set(match.rank, [...outline(corners, "match", found), marker]);
  }
  outline(example.outline.map((ring) => ring.map(toLatLng)), "example", found);
  if (example.outline.length > 1) return; // its middle may lie between its parts
  pin(boundsOf(example).getCenter(), icon("point"), "example", found, { title: "The example", zIndexOffset: 500 });
}

export function clearFound() {
  found.clearLayers();
  byRank = new Map();
}

export function highlight(rank) {
  for (const [own, parts] of byRank) {
    for (const part of parts) part.getElement()?.classList.toggle("lit", own === rank);
  }
}

export async function markAsked({ within, liked, disliked }, signal) {
  asked.clearLayers();
  const ringsOf = async (place) =>
    (await call("to-cells", { layer: layer.name, place }, signal)).map((ring) => ring.map(toLatLng));
  const judged = (places, verdict) =>
    places.map(async (place) => {
      for (const [position] of await ringsOf(place)) pin(position, icon(verdict), verdict, asked, { title: verdict });
    });
  const area = within && ringsOf(within).then((rings) => outline(rings, "area", asked));
  await Promise.all([area, ...judged(liked, "liked"), ...judged(disliked, "disliked")]);
}
