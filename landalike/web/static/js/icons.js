import { all, svg } from "./dom.js";

const THUMB = "M7 11v9H4v-9zM7 11l4-7c1.5 0 2.5 1 2.5 2.5V10H19c1 0 1.7 1 1.5 2L19 18.5c-.2.9-1 1.5-2 1.5H7";
const PATHS = {
  point: "M12 21s-6.5-6-6.5-11a6.5 6.5 0 0 1 13 0c0 5-6.5 11-6.5 11zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  box: "M4.5 5.5h15v13h-15z",
  polygon: "M10 4l10 4-2 11-11 1-3-9z",
  file: "M6 3.5h8l4 4v13H6zM13.5 3.5V8H18",
  search: "M10.5 4.5a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  code: "M8.5 7l-5 5 5 5M15.5 7l5 5-5 5",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  north: "M12 3l5.5 17-5.5-4-5.5 4z",
  liked: THUMB,
  disliked: THUMB,
};

export function icon(name) {
  const attributes = { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

export function addIcons() {
  for (const element of all("[data-icon]")) element.prepend(icon(element.dataset.icon));
}
