import { $, html } from "./dom.js";
import { layer } from "./map.js";
import { percent } from "./words.js";

export const classOf = (code) => layer.classes.find((entry) => entry.code === Number(code)) ?? { name: `Class ${code}` };
export const swatch = ({ colour }) => html("i", { class: "swatch", style: { backgroundColor: colour } });

export function showLegend() {
  const row = (entry) =>
    html("li", { title: `${entry.code}: ${entry.name}` }, swatch(entry), html("span", {}, entry.name), html("b", {}, percent(entry.share)));
  $("#legend ul").replaceChildren(...layer.classes.toSorted((a, b) => b.share - a.share).map(row));
}

$("#legend").open = innerWidth >= 1200;
