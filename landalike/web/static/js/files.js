// GeoJSON files, dropped or chosen. They are read in the browser; the server sees only their geometry.

import { $, all } from "./dom.js";
import { use } from "./drawing.js";
import { reporting } from "./errors.js";

const MOST_FILE_BYTES = 50_000_000; // attributes and spaces are not sent, so a file may exceed a request
const MOST_SHAPE_BYTES = 1_500_000; // it must fit in the address
let chosenFor;

export function chooseFile(purpose) {
  chosenFor = purpose;
  $("#file").value = "";
  $("#file").click();
}

function geometriesIn(item) {
  const inner = item?.features ?? item?.geometries ?? (item?.geometry && [item.geometry]);
  return Array.isArray(inner) ? inner.flatMap(geometriesIn) : item?.coordinates ? [item] : [];
}

/** Two coordinates, to about 10 cm. */
function trimmed(coordinates) {
  if (coordinates.every(Array.isArray)) return coordinates.map(trimmed);
  return coordinates.slice(0, 2).map((degrees) => Number(degrees.toFixed(6)));
}

async function placeIn(file, purpose) {
  if (file.size > MOST_FILE_BYTES) throw new Error(`${file.name} is larger than 50 MB; simplify it first.`);
  const text = await file.text();
  let found;
  try {
    found = geometriesIn(JSON.parse(text)).map(({ type, coordinates }) => ({ type, coordinates: trimmed(coordinates) }));
  } catch {
    throw new Error(`${file.name} is not GeoJSON; save it as GeoJSON in longitude and latitude.`);
  }
  if (JSON.stringify(found).length > MOST_SHAPE_BYTES) throw new Error(`${file.name} has too many vertices; simplify it first.`);
  const coordinatesOf = (single) =>
    found.flatMap(({ type, coordinates }) => (type === single ? [coordinates] : type === `Multi${single}` ? coordinates : []));
  const [polygons, points] = [coordinatesOf("Polygon"), coordinatesOf("Point")];
  if (polygons.length) return { type: "MultiPolygon", coordinates: polygons };
  if (purpose === "example" && points.length === 1) return { type: "Point", coordinates: points[0] };
  throw new Error(`${file.name} must hold ${purpose === "example" ? "polygons, or one point" : "polygons"}.`);
}

const useFile = reporting(async (file, purpose) => file && use(purpose, await placeIn(file, purpose)));

$("#open-file").addEventListener("click", () => chooseFile("example"));
$("#file").addEventListener("change", ({ target }) => useFile(target.files[0], chosenFor));

addEventListener("dragenter", (event) => ($("#drop").hidden = !event.dataTransfer.types.includes("Files")));
addEventListener("dragover", (event) => {
  event.preventDefault();
  for (const zone of all("#drop > *")) zone.classList.toggle("under", zone.contains(event.target));
});
$("#drop").addEventListener("dragleave", (event) => ($("#drop").hidden = !event.relatedTarget));
addEventListener("drop", (event) => {
  event.preventDefault();
  $("#drop").hidden = true;
  useFile(event.dataTransfer.files[0], event.target.closest("[data-use]")?.dataset.use ?? "example");
});
