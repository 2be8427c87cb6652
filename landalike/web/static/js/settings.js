// The controls of a search, and the box for coordinates.

import { $, html } from "./dom.js";
import { useCorners, useTool } from "./drawing.js";
import { reporting } from "./errors.js";
import { chooseFile } from "./files.js";
import { cornersOf, layer, map, toCell } from "./map.js";
import { SIZE, ask, askAbout, point, state } from "./state.js";
import { extent, readPosition } from "./words.js";

const LABELS = {
  patch: "Patch sizes",
  cooccurrence: "Adjacency",
  composition: "Class shares",
  shape: "Patch shapes",
  mi: "Mutual information",
};
const BLOCKS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];
const AREAS = {
  whole: ["Whole layer", () => ask({ within: null })],
  view: ["What is in view", () => useCorners("within", inView())],
  box: ["Draw a box…", () => useTool("box", "within")],
  polygon: ["Draw a polygon…", () => useTool("polygon", "within")],
  file: ["GeoJSON file…", () => chooseFile("within")],
};

const fields = $("#settings").elements;
const label = (name) => LABELS[name] ?? name.charAt(0).toUpperCase() + name.slice(1);
const sizeOf = ({ width, height }) => (width === height ? width : [width, height]);
const inView = () => cornersOf(toCell(map.getBounds().getSouthWest()), toCell(map.getBounds().getNorthEast()));
const option = (value, text) => html("option", { value }, text);

/** Stored scenes answer at once; others are described for the occasion. */
function offer(field, choices, isStored, chosen) {
  const group = (title, stored) =>
    html("optgroup", { label: title }, choices.filter((each) => isStored(each.value) === stored));
  const groups = [group("Stored", true), group("Computed when asked", false)];
  field.replaceChildren(...groups.filter((each) => each.children.length));
  field.value = chosen;
}

export function showSettings({ signatures, measures, max_k }) {
  const hasSize = (set, size) => SIZE.write(sizeOf(set)) === SIZE.write(size);
  const fits = (set) => (state.signature ?? set.signature) === set.signature && hasSize(set, state.size ?? sizeOf(set));
  const used = layer.scene_sets.find(fits) ?? layer.scene_sets[0];
  const [signature, size] = [state.signature ?? used.signature, state.size ?? sizeOf(used)];
  const stored = layer.scene_sets.filter((set) => set.signature === signature);

  // A signature over two layers is offered where it is stored.
  const known = new Set([...signatures, ...layer.scene_sets.map((set) => set.signature), signature]);
  const names = [...known].map((name) => option(name, label(name)));
  offer(fields.signature, names, (name) => layer.scene_sets.some((set) => set.signature === name), signature);

  const sizes = [size, ...layer.scene_sets.map(sizeOf), ...BLOCKS.map((blocks) => blocks * layer.block)];
  const choices = [...new Set(sizes.map(SIZE.write))].sort((a, b) => parseInt(a) - parseInt(b)).map((text) => {
    const [width, height = width] = [SIZE.read(text)].flat();
    return option(text, extent(layer, { width, height }));
  });
  offer(fields.size, choices, (text) => stored.some((set) => hasSize(set, text)), SIZE.write(size));

  fields.measure.replaceChildren(...measures.map((name) => option(name, label(name))));
  fields.measure.value = state.measure;
  Object.assign(fields.k, { max: max_k, value: state.k });
  const areas = Object.entries(AREAS).map(([name, [text]]) => option(name, text));
  fields.area.replaceChildren(...(state.within ? [option("", "The dashed area")] : []), ...areas);
}

const CHANGES = {
  signature: ({ value }) => ask({ signature: value }),
  size: ({ value }) => ask({ size: SIZE.read(value) }),
  measure: ({ value }) => ask({ measure: value }),
  k: (field) => field.reportValidity() && ask({ k: field.valueAsNumber, threshold: state.threshold }),
  area(field) {
    const [, choose] = AREAS[field.value];
    field.selectedIndex = 0; // until there is a new area
    return choose();
  },
};
$("#settings").addEventListener("change", reporting(({ target }) => CHANGES[target.name](target)));
$("#settings").addEventListener("submit", (event) => event.preventDefault());

$("#coordinates").addEventListener(
  "submit",
  reporting((event) => {
    event.preventDefault();
    askAbout(point(readPosition(event.target.elements.text.value)));
  }),
);
