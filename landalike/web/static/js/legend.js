import { $, all, html } from "./dom.js";
import { layer, map } from "./map.js";
import { percent } from "./words.js";

const ROOM_PIXELS = 380; // beside the whole layer, for the legend to start open

export const classOf = (code) => layer.classes.find((entry) => entry.code === Number(code)) ?? { name: `Class ${code}` };
export const swatch = ({ colour }) => html("i", { class: "swatch", style: { backgroundColor: colour } });

export function showLegend() {
  const row = (entry) =>
    html("li", { title: `${entry.code}: ${entry.name}` }, swatch(entry), html("span", {}, entry.name), html("b", {}, percent(entry.share)));
  for (const key of all(".key")) key.replaceChildren(...layer.classes.toSorted((a, b) => b.share - a.share).map(row));
  const { x, y } = map.getSize();
  const spare = x - (y * layer.width) / (layer.height * Math.abs(layer.stretch));
  $("#legend").open = spare > ROOM_PIXELS;
}
