// Numbers as people read them.

export const count = (number) => number.toLocaleString("en");

export function percent(share, decimals = 0) {
  const least = 10 ** -decimals;
  return share > 0 && share * 100 < least / 2 ? `<${least.toFixed(decimals)}%` : `${(share * 100).toFixed(decimals)}%`;
}

export function length(metres) {
  const [amount, unit] = metres < 1000 ? [metres, "m"] : [metres / 1000, "km"];
  return `${count(Number(amount.toPrecision(amount < 100 ? 2 : 3)))} ${unit}`;
}

export function extent(layer, { width, height }) {
  const [across, down] = [length(width * layer.cell_metres[0]), length(height * layer.cell_metres[1])];
  return across === down ? across : `${across} × ${down}`;
}

export function position(lon, lat) {
  return `${Math.abs(lat).toFixed(3)}°${lat < 0 ? "S" : "N"} ${Math.abs(lon).toFixed(3)}°${lon < 0 ? "W" : "E"}`;
}

/** [longitude, latitude] from "-71.41, 41.82" or, in either order, "41.82°N 71.41°W". */
export function readPosition(text) {
  const part = String.raw`([-+]?(?:\d+\.?\d*|\.\d+))\s*°?\s*([NSEW]?)`;
  const typed = text.toUpperCase().replaceAll("−", "-");
  const found = typed.match(new RegExp(String.raw`^[\s(\[]*${part}[\s,;]+${part}[\s)\]]*$`));
  if (!found) throw new Error("Type a longitude and a latitude in degrees, such as -71.41, 41.82.");
  const signed = (number, side) => (/[SW]/.test(side) ? -Math.abs(number) : Number(number));
  const pair = [signed(found[1], found[2]), signed(found[3], found[4])];
  return /[NS]/.test(found[2]) || /[EW]/.test(found[4]) ? pair.reverse() : pair;
}
