// How much of the map has each similarity. Its bars are also the key to the overlay's colours.

import { $, html } from "./dom.js";
import { percent } from "./words.js";

export const LEVELS = 1002;
const BARS = 64;
const SUGGESTED_SHARE = 0.2;

// Viridis, which darkens evenly, so that it reads the same with any kind of colour blindness.
const RAMP = [
  [68, 1, 84],
  [70, 50, 126],
  [54, 92, 141],
  [39, 127, 142],
  [31, 161, 135],
  [74, 193, 109],
  [160, 218, 57],
  [253, 231, 37],
];

export function colourAt(level, least, highest) {
  const along = (highest > least ? Math.min((level - least) / (highest - least), 1) : 1) * (RAMP.length - 1);
  const stop = Math.min(Math.floor(along), RAMP.length - 2);
  return RAMP[stop].map((from, channel) => from + (RAMP[stop + 1][channel] - from) * (along - stop));
}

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
    this.suggested = counts.findLastIndex((count) => count >= SUGGESTED_SHARE * this.total);
  }

  levelOf(similarity) {
    return Math.min(Math.max(Math.round(similarity * 1000) + 1, this.lowest), this.highest);
  }

  shareFrom(level) {
    return this.from[level] / this.total;
  }

  draw() {
    const span = this.highest - this.lowest + 1;
    const bars = Math.min(BARS, span);
    const edge = (bar) => this.lowest + Math.round((bar * span) / bars);
    // Square roots keep the few best places visible beside a sea of poor ones.
    const height = (bar) => Math.sqrt((this.from[edge(bar)] - this.from[edge(bar + 1)]) / (edge(bar + 1) - edge(bar)));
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
      element.style.background = level < least ? "" : `rgb(${colourAt(level, least, this.highest).join()})`;
    }
    $("#threshold").value = least;
    $("#threshold").ariaValueText = percent((least - 1) / 1000, 1);
  }
}
