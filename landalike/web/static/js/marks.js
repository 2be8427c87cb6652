// What is outlined on the map: the example, the matches and the search area.

import { call } from "./api.js";
import { html } from "./dom.js";
import { boundsOf, layer, map, toLatLng } from "./map.js";

const found = L.featureGroup().addTo(map);
const area = L.featureGroup().addTo(map);
let byRank = new Map();

/** A light line on a dark one shows on any colour. */
function outline(positions, kind, group) {
  return ["casing", "line"].map((part) =>
    L.polygon(positions, { className: `${part} ${kind}`, interactive: false }).addTo(group),
  );
}

function pin(position, label, kind, options) {
  const icon = L.divIcon({ className: `pin ${kind}`, html: html("span", {}, label), iconSize: null });
  return L.marker(position, { icon, keyboard: false, ...options }).addTo(found);
}

function topOf(bounds) {
  return [layer.stretch > 0 ? bounds.getSouth() : bounds.getNorth(), bounds.getCenter().lng];
}

export function markFound({ example, matches }, select) {
  clearFound();
  for (const match of matches) {
    const bounds = boundsOf(match);
    const corners = [bounds.getSouthWest(), bounds.getSouthEast(), bounds.getNorthEast(), bounds.getNorthWest()];
    const marker = pin(topOf(bounds), `${match.rank}`, "match", { zIndexOffset: -match.rank, riseOnHover: true });
    marker.on("click", () => select(match.rank));
    byRank.set(match.rank, [...outline(corners, "match", found), marker]);
  }
  outline(example.outline.map((ring) => ring.map(toLatLng)), "example", found);
  pin(topOf(boundsOf(example)), "Example", "example", { interactive: false, zIndexOffset: 500 });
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

export async function markArea(place, signal) {
  area.clearLayers();
  if (!place) return;
  const rings = await call("to-cells", { layer: layer.name, place }, signal);
  outline(rings.map((ring) => ring.map(toLatLng)), "area", area);
}
