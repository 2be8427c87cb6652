// The map shows a layer in its own grid. A Leaflet position is [row, column], and zoom 0 is a pixel a cell.

import { pictureUrl } from "./api.js";
import { $, wantsMotion } from "./dom.js";
import { remember, state } from "./state.js";

const TOOLBAR_PIXELS = 58;
const crs = L.extend({}, L.CRS.Simple);
export const ZOOMS = { minZoom: -20, maxZoom: 4 };
export const map = L.map("map", {
  crs,
  ...ZOOMS,
  zoomSnap: 0.125,
  wheelPxPerZoomLevel: 90,
  zoomControl: false,
  doubleClickZoom: false,
  boxZoom: false,
  fadeAnimation: false,
});
map.attributionControl.setPrefix(false);
["cover", "streets", "similarity"].forEach((name, order) => {
  map.createPane(name).style.zIndex = 210 + order;
});

/** The layer on show, as the server describes it. */
export let layer;
let tiles;

export const toLatLng = ([col, row]) => L.latLng(row, col);
export const toCell = ({ lng, lat }) => [lng, lat];
export const boundsOf = ({ row_off = 0, col_off = 0, height, width }) =>
  L.latLngBounds([row_off, col_off], [row_off + height, col_off + width]);
export const cornersOf = ([left, top], [right, bottom]) => [[left, top], [right, top], [right, bottom], [left, bottom]];

export function showLayer(next) {
  layer = next;
  tiles?.remove();
  crs.transformation = L.transformation(1, 0, layer.stretch, 0);
  const { x, y } = map.getSize();
  const whole = Math.log2(Math.min(x / layer.width, y / layer.height / Math.abs(layer.stretch)));
  map.options.minZoom = Math.min(Math.floor(whole) - 1, 0);
  restoreView();
  const options = { ...ZOOMS, maxNativeZoom: 0, bounds: boundsOf(layer), pane: "cover", updateWhenZooming: false };
  tiles = L.tileLayer(pictureUrl("tiles/{z}/{x}/{y}.png", layer), options);
  tiles.on("tileloadstart", ({ tile }) => {
    tile.style.width = tile.style.height = `calc(${tiles.getTileSize().x}px + var(--overlap, 0px))`;
  });
  tiles.addTo(map);
}

/** Clear of the toolbar and, on a phone, of the histogram, which there spans the map. */
function framing(margin = 0) {
  const { x, y } = map.getSize().multiplyBy(margin).add([8, 8]);
  const below = $("#similarity").offsetWidth === map.getSize().x ? $("#similarity").offsetHeight : 0;
  const [top, bottom] = [Math.max(y, TOOLBAR_PIXELS), Math.max(y, below + 8)];
  return { paddingTopLeft: [x, top], paddingBottomRight: [x, bottom], maxZoom: 2 };
}

export function restoreView() {
  if (state.view) map.setView(toLatLng(state.view), state.view[2], { reset: true });
  else map.fitBounds(boundsOf(layer), { ...framing(), reset: true });
}

export function flyTo(bounds, margin = 0.2) {
  if (wantsMotion()) map.flyToBounds(bounds, { ...framing(margin), duration: 0.9 });
  else map.fitBounds(bounds, { ...framing(margin), animate: false });
}

$("#zoom-in").addEventListener("click", () => map.zoomIn());
$("#zoom-out").addEventListener("click", () => map.zoomOut());
$("#whole").addEventListener("click", () => flyTo(boundsOf(layer), 0));
map.on("moveend", () => {
  remember({ view: [...toCell(map.getCenter()), map.getZoom()].map((number) => Number(number.toFixed(3))) });
  // At fractional zooms, seams show unless the tiles overlap.
  $("#map").style.setProperty("--overlap", map.getZoom() % 1 ? "1px" : "0px");
  $("#map").classList.toggle("close-up", map.getZoom() >= 1);
});
