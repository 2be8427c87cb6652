// Everything that a shared link must reproduce. It lives after the # of the address.

const DEFAULTS = {
  layer: null,
  example: null,
  k: 10,
  signature: null,
  size: null,
  measure: "mi",
  within: null,
  liked: [],
  disliked: [],
  threshold: null,
  look: "colour",
  selected: null,
  view: null,
};
const QUERY = ["layer", "example", "k", "signature", "size", "measure", "within", "liked", "disliked"];

export const point = (coordinates) => ({ type: "Point", coordinates });
const area = (coordinates) => ({ type: Array.isArray(coordinates[0][0][0]) ? "MultiPolygon" : "Polygon", coordinates });

function numbers(text, amount) {
  const found = text.split(",").map(Number);
  if (found.length !== amount || !found.every(Number.isFinite)) throw new SyntaxError(text);
  return found;
}

const NUMBER = { write: String, read: (text) => numbers(text, 1)[0] };
const PLACE = {
  write: (place) => (place.type === "Point" ? place.coordinates.join() : JSON.stringify(place.coordinates)),
  read: (text) => (text.startsWith("[") ? area(JSON.parse(text)) : point(numbers(text, 2))),
};
const POINTS = {
  write: (points) => points.map(PLACE.write).join(";"),
  read: (text) => text.split(";").map((each) => point(numbers(each, 2))),
};
export const SIZE = {
  write: (size) => [size].flat().join(),
  read: (text) => (text.includes(",") ? numbers(text, 2) : NUMBER.read(text)),
};
const TEXT = { write: String, read: String };
const FORMS = {
  example: PLACE,
  within: PLACE,
  liked: POINTS,
  disliked: POINTS,
  k: NUMBER,
  size: SIZE,
  threshold: NUMBER,
  selected: NUMBER,
  view: { write: String, read: (text) => numbers(text, 3) },
};

export const state = { ...DEFAULTS };
export const query = () => Object.fromEntries(QUERY.map((name) => [name, state[name]]));

const listeners = [];
export const onQuery = (listener) => listeners.push(listener);

/** Change the query: a new step in the browser's history, and a new search. */
export function ask(changes) {
  Object.assign(state, { selected: null, threshold: null }, changes);
  history.pushState(null, "", address());
  listeners.forEach((listener) => listener());
}

export const askAbout = (example) => ask({ example, liked: [], disliked: [] });
export const openLayer = (layer) => ask({ ...DEFAULTS, layer, look: state.look });

let saving;

/** Change how the answer is shown. Browsers limit how often the address may change, hence the delay. */
export function remember(changes) {
  Object.assign(state, changes);
  clearTimeout(saving);
  saving = setTimeout(() => history.replaceState(null, "", address()), 150);
}

export function address() {
  const isSet = (name) => JSON.stringify(state[name]) !== JSON.stringify(DEFAULTS[name]);
  const written = (name) => encodeURIComponent((FORMS[name] ?? TEXT).write(state[name]));
  const parts = Object.keys(DEFAULTS).filter(isSet).map((name) => `${name}=${written(name)}`);
  return new URL(`#${parts.join("&").replace(/%(2C|3B|3A|5B|5D)/g, decodeURIComponent)}`, location).href;
}

/** Returns the names of the parts that could not be read. */
export function readAddress() {
  const damaged = [];
  Object.assign(state, DEFAULTS);
  for (const [name, text] of new URLSearchParams(location.hash.slice(1))) {
    try {
      if (Object.hasOwn(DEFAULTS, name)) state[name] = (FORMS[name] ?? TEXT).read(text);
    } catch {
      damaged.push(name);
    }
  }
  return damaged;
}
