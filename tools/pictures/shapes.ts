export const circle = (x: number, y: number, radius: number, fill: string, opacity = 1) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" opacity="${opacity}"/>`;

export const shape = (path: string, fill: string, opacity = 1) =>
  `<path d="${path}" fill="${fill}" opacity="${opacity}"/>`;

export const tile = (x: number, y: number, size: number, turn: number, fill: string) =>
  `<rect x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}"
    rx="${size / 4}" fill="${fill}" transform="rotate(${turn} ${x} ${y})"/>`;

/** A four-pointed glint. */
export const glint = (x: number, y: number, radius: number, fill: string) =>
  shape(
    `M${x} ${y - radius}Q${x} ${y} ${x + radius} ${y}Q${x} ${y} ${x} ${y + radius}
     Q${x} ${y} ${x - radius} ${y}Q${x} ${y} ${x} ${y - radius}`,
    fill,
  );

/** Defines the fill `url(#id)`. */
export const gradient = (id: string, from: string, to: string) =>
  `<linearGradient id="${id}" x2="0.4" y2="1">
    <stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>`;

export const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
