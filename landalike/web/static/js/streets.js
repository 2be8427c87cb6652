// The optional street map. Its tiles are in Web Mercator, so each is bent onto the layer's grid piece by piece.

import { call } from "./api.js";
import { $, html } from "./dom.js";
import { showError } from "./errors.js";
import { ZOOMS, layer, map, toCell } from "./map.js";

const SIDE = 256;
const PIECES = 8; // along each side of a tile; each piece is drawn with one linear transform
const PIECE = SIDE / PIECES;
const MOST_ZOOM = 19;
const MOST_SOURCES = 9; // a piece that spans more lies at a pole, where the street map ends
const CREDIT = '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** In turns of the globe, from its top-left corner. */
function mercator([lon, lat]) {
  return L.point(lon / 360 + 0.5, 0.5 - Math.asinh(Math.tan((lat * Math.PI) / 180)) / (2 * Math.PI));
}

function stepBetween(from, to) {
  const step = to.subtract(from);
  return L.point(step.x - Math.round(step.x), step.y); // the short way, across the antimeridian
}

async function piecesOf({ x, y, z }) {
  const corners = range(0, PIECES).flatMap((row) => range(0, PIECES).map((col) => L.point(col, row)));
  const cells = corners.map((at) => toCell(map.unproject([x * SIDE + at.x * PIECE, y * SIDE + at.y * PIECE], z)));
  const places = await call("to-lonlat", { layer: layer.name, cells });
  return corners.flatMap((at, number) => {
    const three = [places[number], places[number + 1], places[number + PIECES + 1]];
    if (at.x === PIECES || at.y === PIECES || !three.every(Boolean)) return [];
    const [origin, right, below] = three.map(mercator);
    return { at: at.multiplyBy(PIECE), origin, across: stepBetween(origin, right), down: stepBetween(origin, below) };
  });
}

async function draw(canvas, coords, template) {
  const pieces = await piecesOf(coords);
  if (!pieces.length) return;
  const { across, down } = pieces[pieces.length >> 1];
  const turnsWide = Math.sqrt(Math.abs(across.x * down.y - across.y * down.x)) * PIECES;
  const z = Math.min(Math.max(Math.round(-Math.log2(turnsWide)), 0), MOST_ZOOM);
  const images = new Map();

  function source(x, y) {
    const src = L.Util.template(template, { z, x: L.Util.wrapNum(x, [0, 2 ** z]), y });
    if (!images.has(src)) images.set(src, html("img", { src }));
    return images.get(src);
  }

  await Promise.all(pieces.map((piece) => drawPiece(canvas.getContext("2d"), piece, 2 ** z, source)));
}

async function drawPiece(context, piece, tiles, source) {
  const [origin, across, down] = [piece.origin, piece.across, piece.down].map((each) => each.multiplyBy(tiles));
  const { min, max } = L.bounds([origin, origin.add(across), origin.add(down), origin.add(across).add(down)]);
  const [first, last] = [min.floor(), max.floor()];
  if ((last.x - first.x + 1) * (last.y - first.y + 1) > MOST_SOURCES) return;
  const rows = range(first.y, last.y).filter((y) => y >= 0 && y < tiles);
  const needed = rows.flatMap((y) => range(first.x, last.x).map((x) => [source(x, y), x, y]));
  await Promise.all(needed.map(([image]) => image.decode()));
  const { a, b, c, d } = new DOMMatrix([across.x, across.y, down.x, down.y, 0, 0]).inverse();
  context.save();
  context.beginPath();
  context.rect(piece.at.x, piece.at.y, PIECE, PIECE);
  context.clip();
  context.setTransform(a * PIECE, b * PIECE, c * PIECE, d * PIECE, piece.at.x, piece.at.y);
  // A little too large, so that no seam shows between two sources.
  for (const [image, x, y] of needed) context.drawImage(image, x - origin.x, y - origin.y, 1.003, 1.003);
  context.restore();
}

export function offerStreets(template) {
  const streets = L.gridLayer({ ...ZOOMS, pane: "streets", attribution: CREDIT, updateWhenZooming: false });
  streets.createTile = (coords, done) => {
    const canvas = html("canvas", { width: SIDE, height: SIDE });
    draw(canvas, coords, template)
      .catch(() => showError(new Error("The street map did not load; it needs the internet.")))
      .then(() => done(null, canvas));
    return canvas;
  };
  $("#streets").checked = false; // browsers restore ticks on reload
  $("#streets").addEventListener("change", ({ target }) => (target.checked ? streets.addTo(map) : streets.remove()));
}
