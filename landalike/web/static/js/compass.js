// North and the scale at the map's centre. In most projections both change from place to place.

import { call, newest } from "./api.js";
import { $ } from "./dom.js";
import { layer, map, toCell } from "./map.js";
import { length } from "./words.js";

const BAR_PIXELS = 90;
const nextSignal = newest();

async function update() {
  const centre = map.getSize().divideBy(2);
  const cells = [[0, 0], [1, 0], [0, -1]].map((step) => toCell(map.containerPointToLatLng(centre.add(step))));
  const places = await call("to-lonlat", { layer: layer.name, cells }, nextSignal());
  const [here, right, up] = places.map((place) => place && L.latLng(place[1], place[0]));
  const metres = here && right && up ? here.distanceTo(right) : 0;
  $("#compass").hidden = !metres;
  if (!metres) return;
  const unit = 10 ** Math.floor(Math.log10(metres * BAR_PIXELS));
  const bar = unit * [5, 2, 1].find((times) => times * unit <= metres * BAR_PIXELS);
  $("#scale").textContent = length(bar);
  $("#scale").style.width = `${bar / metres}px`;
  $("#north").style.rotate = `${Math.atan2(right.lat - here.lat, up.lat - here.lat)}rad`;
}

map.on("moveend", () => update().catch((error) => ($("#compass").hidden ||= error.name !== "AbortError")));
