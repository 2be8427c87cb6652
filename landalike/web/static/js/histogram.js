// How much of the map has each similarity. Its bars are also the key to the overlay's colours.

import { $, html } from "./dom.js";
import { percent } from "./words.js";

export const LEVELS = 1002;
const BARS = 64;
// At first the best fifth of the map shows, but nothing from the lower part of the range.
const SUGGESTED_SHARE = 0.2;
const SUGGESTED_RANGE = 0.6;

// Plasma, which brightens evenly, so that it reads the same with any kind of colour blindness.
const RAMP = [
  [92, 1, 166],
  [139, 10, 165],
  [181, 47, 140],
  [214, 85, 109],
  [239, 126, 80],
  [253, 175, 49],
  [247, 228, 37],
];

export class Histogram {
  constructor(levels) {
    const counts = new Float64Array(LEVELS + 1);
    for (let at = 0; at < levels.length; at++) counts[levels[at]]++;
    counts[0] = 0;
    this.lowest = counts.findIndex(Boolean);
    this.highest = counts.findLastIndex(Boolean);
    for (let level = LEVELS - 1; level >= 0; level--) counts[level] += counts[level + 1];
    this.from = counts; // how many values have each level or more
    this.total = counts[0];
    this.suggested = Math.max(
      counts.findLastIndex((count) => count >= SUGGESTED_SHARE * this.total),
      Math.round(this.lowest + SUGGESTED_RANGE * (this.highest - this.lowest)),
    );
  }

  levelOf(similarity) {
    return Math.min(Math.max(Math.round(similarity * 1000) + 1, this.lowest), this.highest);
  }

  shareFrom(level) {
    return this.from[level] / this.total;
  }

  /** By rank, since the example's own 100% would otherwise take most of the ramp. */
  colourAt(level, least) {
    const rank = least < this.highest ? 1 - (this.from[level] / this.from[least]) ** 0.75 : 1;
    const along = rank * (RAMP.length - 1);
    const stop = Math.min(Math.floor(along), RAMP.length - 2);
    return RAMP[stop].map((from, channel) => from + (RAMP[stop + 1][channel] - from) * (along - stop));
  }

  draw() {
    const span = this.highest - this.lowest + 1;
    const bars = Math.min(BARS, span);
    const edge = (bar) => this.lowest + Math.round((bar * span) / bars);
    // Cube roots keep the few best places visible beside a sea of poor ones.
    const height = (bar) => Math.cbrt((this.from[edge(bar)] - this.from[edge(bar + 1)]) / (edge(bar + 1) - edge(bar)));
    const heights = Array.from({ length: bars }, (_, bar) => height(bar));
    const tallest = Math.max(...heights);
    this.bars = heights.map((each, bar) => ({
      level: edge(bar + 1) - 1,
      element: html("i", { style: { height: `${(100 * each) / tallest}%` } }),
    }));
    $("#histogram").replaceChildren(...this.bars.map((bar) => bar.element));
    Object.assign($("#threshold"), { min: this.lowest, max: this.highest });
    $("#lowest").textContent = percent((this.lowest - 1) / 1000);
    $("#highest").textContent = percent((this.highest - 1) / 1000);
  }

  mark(least) {
    for (const { level, element } of this.bars) {
      element.style.background = level < least ? "" : `rgb(${this.colourAt(level, least).join()})`;
    }
    $("#threshold").value = least;
    $("#threshold").ariaValueText = percent((least - 1) / 1000, 1);
  }
}
