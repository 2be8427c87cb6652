// Keeps the page in step with the query.

import "./compass.js";
import "./sharing.js";
import { call, newest } from "./api.js";
import { showMatches } from "./cards.js";
import { $, html } from "./dom.js";
import { rounded, useTool } from "./drawing.js";
import { clearError, reporting, showError } from "./errors.js";
import { showExample } from "./example.js";
import { addIcons } from "./icons.js";
import { showLegend } from "./legend.js";
import { boundsOf, layer, map, restoreView, showLayer } from "./map.js";
import { clearFound, markAsked } from "./marks.js";
import { clearOverlay, showOverlay } from "./overlay.js";
import { showSettings } from "./settings.js";
import { askAbout, onQuery, openLayer, point, query, readAddress, state } from "./state.js";
import { offerStreets } from "./streets.js";
import { count, extent, length } from "./words.js";

const nextSignal = newest();
let catalogue;

function followLayer() {
  let wanted = catalogue.layers.find(({ name }) => name === state.layer);
  if (!wanted) {
    if (state.layer) showError(new Error(`This server has no layer “${state.layer}”.`));
    if (state.layer) Object.assign(state, { example: null, within: null, view: null });
    wanted = catalogue.layers[0];
  }
  $("#layer").value = state.layer = wanted.name;
  if (wanted === layer) return;
  showAnswer(false);
  useTool("point");
  showLayer(wanted);
  showLegend();
  const [first] = layer.scene_sets;
  document.title = `${layer.name} · landalike`;
  $("#about").textContent =
    `${count(first.scenes)} places of ${extent(layer, first)} · cells of ${length(layer.cell_metres[0])} · ` +
    `${layer.classes.length} classes`;
}

function showAnswer(hasOne) {
  $("#results").hidden = $("#open-code").disabled = $("#open-downloads").disabled = !hasOne;
  if (hasOne) return;
  clearFound();
  clearOverlay();
}

async function answer(asked, signal, keepsView) {
  const found = await call("search", asked, signal).catch((error) => {
    signal.throwIfAborted();
    showAnswer(false);
    showExample(null);
    throw error;
  });
  const overlay = showOverlay(asked, (found.matches[0] ?? found.example).width, signal);
  showExample(found.example);
  showAnswer(true);
  showMatches(asked, found);
  const example = boundsOf(found.example);
  if (!keepsView && !map.getBounds().intersects(example)) map.panTo(example.getCenter());
  await overlay.catch((error) => {
    signal.throwIfAborted();
    clearOverlay(); // it is that of the search before
    throw error;
  });
}

const follow = reporting(async (keepsView = false) => {
  const signal = nextSignal();
  clearError();
  followLayer();
  showSettings(catalogue);
  $("#welcome").hidden = Boolean(state.example);
  $("#example").hidden = !state.example;
  if (!state.example) showAnswer(false);
  document.body.classList.add("busy");
  try {
    await Promise.all([markAsked(state, signal), state.example && answer(query(), signal, keepsView)]);
  } finally {
    if (!signal.aborted) document.body.classList.remove("busy");
  }
});

function followAddress() {
  const damaged = readAddress();
  const hasView = Boolean(state.view);
  if (hasView && state.layer === layer?.name) restoreView();
  follow(hasView);
  if (damaged.length) showError(new Error(`This link is damaged; its ${damaged.join(" and ")} had to be left out.`));
}

async function start() {
  addIcons();
  catalogue = await call("layers");
  if (!catalogue.layers.length) return document.body.classList.add("without-layers");
  $("#layer").replaceChildren(...catalogue.layers.map(({ name }) => html("option", { value: name }, name)));
  $("#layer").addEventListener("change", ({ target }) => openLayer(target.value));
  $("#surprise").addEventListener(
    "click",
    reporting(async () => askAbout(point(rounded(await call(`any-place?${new URLSearchParams({ layer: layer.name })}`))))),
  );
  offerStreets(catalogue.streets);
  onQuery(follow);
  addEventListener("popstate", followAddress);
  followAddress();
}

reporting(start)();
