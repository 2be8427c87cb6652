import { pictureUrl } from "./api.js";
import { html, svg } from "./dom.js";
import { layer } from "./map.js";

/** A place in the legend's colours. With an `outline`, what lies outside it is faded. */
export function thumbnail({ row_off, col_off, height, width, outline }) {
  const src = pictureUrl("thumbnail.png", layer, { row_off, col_off, height, width });
  const tall = height * Math.abs(layer.stretch);
  const side = Math.max(width, tall);
  const style = { width: `${(100 * width) / side}%`, height: `${(100 * tall) / side}%` };
  const parts = [html("img", { src, alt: "", loading: "lazy", style })];
  if (outline) {
    const placed = ([col, row]) => [col - col_off, layer.stretch > 0 ? row - row_off : row_off + height - row];
    const d = `M0,0H${width}V${height}H0Z${outline.map((ring) => `M${ring.map(placed).join("L")}Z`).join("")}`;
    parts.push(svg("svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", style }, svg("path", { d })));
  }
  return html("span", { class: "thumbnail" }, parts);
}
