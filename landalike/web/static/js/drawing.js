// Picking a place on the map, by mouse, finger or keyboard: a point, a box or a polygon.

import { call } from "./api.js";
import { $, all, press } from "./dom.js";
import { reporting } from "./errors.js";
import { cornersOf, layer, map, toCell, toLatLng } from "./map.js";
import { ask, askAbout, point } from "./state.js";

const NEAR_PIXELS = 10;
const HINTS = {
  box: "Drag a box, or click two corners",
  polygon: "Click each corner, then the first one again",
};

let tool = "point";
let purpose = "example";
let corners = [];
let isDragging = false;
const sketch = L.polygon([], { className: "sketch", interactive: false, noClip: true });
const start = L.circleMarker([0, 0], { className: "corner", radius: 5, interactive: false });

export function useTool(name, use = "example") {
  [tool, purpose, corners] = [name, use, []];
  sketch.remove();
  start.remove();
  press(all("[data-tool]"), (button) => use === "example" && button.dataset.tool === name);
  map.dragging[name === "box" ? "disable" : "enable"]();
  $("#map").dataset.drawing = name;
  $("#hint").hidden = name === "point";
  $("#hint span").textContent = `${use === "within" ? "Search area: " : ""}${HINTS[name] ?? ""}`;
  $("#finish").hidden = true;
  if (name !== "point") $("#map").focus();
}

export const use = (purpose, place) => (purpose === "example" ? askAbout(place) : ask({ within: place }));

export async function useCorners(purpose, cells) {
  use(purpose, await call("to-area", { layer: layer.name, cells }));
}

export async function useCell(cell) {
  const [place] = await call("to-lonlat", { layer: layer.name, cells: [cell] });
  if (!place) throw new Error("That point lies off the globe.");
  askAbout(point(rounded(place)));
}

/** To a hundredth of a cell, which keeps links and code short. */
export function rounded(place) {
  const decimals = Math.ceil(Math.log10((100 * 111_000) / Math.min(...layer.cell_metres)));
  return place.map((degrees) => Number(degrees.toFixed(decimals)));
}

function isNear(first, second) {
  const [a, b] = [first, second].map((cell) => map.latLngToContainerPoint(toLatLng(cell)));
  return a.distanceTo(b) < NEAR_PIXELS;
}

const outlineWith = (cell) => (tool === "box" ? cornersOf(corners[0], cell) : [...corners, cell]);

function preview(cell) {
  if (corners.length) sketch.setLatLngs(outlineWith(cell).map(toLatLng)).addTo(map);
}

const finish = reporting((cells) => {
  const finished = purpose;
  useTool("point");
  return useCorners(finished, cells);
});

function pick(cell) {
  if (tool === "point") return reporting(useCell)(cell);
  const isAgain = corners.length > 0 && (isNear(cell, corners[0]) || isNear(cell, corners.at(-1)));
  if (isAgain) return corners.length >= 3 && finish(corners);
  if (tool === "box" && corners.length) return finish(outlineWith(cell));
  corners.push(cell);
  start.setLatLng(toLatLng(corners[0])).addTo(map);
  preview(cell);
  $("#finish").hidden = corners.length < 3;
}

const cellOf = (event) => toCell(map.mouseEventToLatLng(event));

// A box is made of presses and releases; the click that follows its last one must not start a search.
let endedBox = false;
map.on("click", ({ latlng, originalEvent }) => {
  if (tool !== "box" && !endedBox && (tool === "polygon" || originalEvent.detail < 2)) pick(toCell(latlng));
});
$("#map").addEventListener("pointerdown", (event) => {
  endedBox = false;
  isDragging = tool === "box" && event.button === 0 && !event.target.closest(".leaflet-control");
  if (isDragging && !corners.length) pick(cellOf(event));
});
addEventListener("pointerup", (event) => {
  if (isDragging && tool === "box") pick(cellOf(event));
  [endedBox, isDragging] = [isDragging, false];
});
$("#map").addEventListener("pointermove", (event) => preview(cellOf(event)));
$("#map").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target === $("#map")) pick(toCell(map.getCenter()));
});
map.on("move", () => $(".typing #map:focus") && preview(toCell(map.getCenter())));
addEventListener("keydown", (event) => event.key === "Escape" && useTool("point"));
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => document.body.classList.toggle("typing", type === "keydown"), true);
}

for (const button of all("[data-tool]")) button.addEventListener("click", () => useTool(button.dataset.tool));
$("#finish").addEventListener("click", () => finish(corners));
$("#cancel").addEventListener("click", () => useTool("point"));
