// The similarity map. It arrives once as numbers, so the threshold recolours it without the server.

import { call } from "./api.js";
import { $, all, html, press } from "./dom.js";
import { Histogram, LEVELS } from "./histogram.js";
import { ZOOMS, layer, map } from "./map.js";
import { remember, state } from "./state.js";
import { percent } from "./words.js";

const SIDE = 256;
const LOOKS = ["colour", "spotlight"];
const VEIL = [24, 32, 41, 205]; // the map's background, so that it leaves no trace on nodata
const OPACITY = 185;
const FADING = [0.2, 0.45]; // a scene's share of the view, between which colour gives way to land cover

const whole = html("canvas");
const tiles = L.gridLayer({ ...ZOOMS, pane: "similarity", updateWhenZooming: false });
const coordsOf = new WeakMap();
let shown; // { levels, step, side, histogram }; a level is 1 + the similarity in thousandths, or 0 for none

tiles.createTile = (coords) => {
  const canvas = html("canvas", { width: SIDE, height: SIDE });
  coordsOf.set(canvas, coords);
  paintTile(canvas);
  return canvas;
};

function paintTile(canvas) {
  const { x, y, z } = coordsOf.get(canvas);
  const [context, pixels] = [canvas.getContext("2d"), shown.step * 2 ** z];
  context.resetTransform();
  context.clearRect(0, 0, SIDE, SIDE);
  context.imageSmoothingEnabled = pixels < 1;
  context.setTransform(pixels, 0, 0, pixels * layer.stretch, -x * SIDE, -y * SIDE);
  context.drawImage(whole, 0, 0);
}

/** Under the colours the land cover is dimmed. Close up, it is what the user has come to see. */
function fade() {
  const [from, to] = FADING.map((share) => share * Math.min(map.getSize().x, map.getSize().y));
  const isColour = shown && state.look === "colour";
  const strength = isColour ? Math.min(Math.max((to - shown.side * 2 ** map.getZoom()) / (to - from), 0), 1) : 0;
  map.getPane("cover").style.filter = strength ? `saturate(${1 - 0.3 * strength}) brightness(${1 - 0.22 * strength})` : "";
  map.getPane("similarity").style.opacity = isColour ? strength : 1;
  $("#caption").textContent = isColour && strength < 0.2 ? "zoom out to see the colours" : "similarity to the example";
}

function paint() {
  const { levels, histogram } = shown;
  const least = state.threshold === null ? histogram.suggested : histogram.levelOf(state.threshold);
  const look = LOOKS.includes(state.look) ? state.look : "off";
  press(all("[data-look]"), (button) => button.dataset.look === look);
  histogram.mark(least);
  $("#threshold-text").textContent = `${percent((least - 1) / 1000, 1)} or more`;
  $("#coverage").textContent = `${percent(histogram.shareFrom(least), 1)} of ${state.within ? "the search area" : "the map"}`;
  fade();
  if (look === "off") return tiles.remove();

  const bytes = new Uint8Array(4 * LEVELS);
  for (let level = 0; level < LEVELS; level++) {
    if (look === "spotlight" && level < least) bytes.set(VEIL, 4 * level);
    if (look === "colour" && level >= least) bytes.set([...histogram.colourAt(level, least), OPACITY], 4 * level);
  }
  const [colours, image] = [new Uint32Array(bytes.buffer), new ImageData(whole.width, whole.height)];
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < levels.length; at++) pixels[at] = colours[levels[at]];
  whole.getContext("2d").putImageData(image, 0, 0);
  map.getPane("similarity").querySelectorAll("canvas").forEach(paintTile);
  tiles.addTo(map);
}

async function unpacked(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint16Array(await new Response(stream).arrayBuffer());
}

export async function showOverlay(query, side, signal) {
  const { width, height, step, values } = await call("overlay", query, signal);
  const levels = await unpacked(values);
  signal.throwIfAborted();
  const histogram = new Histogram(levels);
  if (!histogram.total) return clearOverlay();
  Object.assign(whole, { width, height });
  shown = { levels, step, side, histogram };
  histogram.draw();
  paint();
  $("#similarity").hidden = false;
}

export function clearOverlay() {
  shown = null;
  fade();
  tiles.remove();
  $("#similarity").hidden = true;
}

map.on("zoom", fade);
$("#threshold").addEventListener("input", ({ target }) => {
  remember({ threshold: (target.valueAsNumber - 1) / 1000 });
  paint();
});
for (const button of all("[data-look]")) {
  button.addEventListener("click", () => {
    remember({ look: button.dataset.look });
    paint();
  });
}
