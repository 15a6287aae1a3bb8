/** A gradient from `light` to `mid`, and `deep` for the shapes on it. */
export type Palette = readonly [light: string, mid: string, deep: string];

type Palettes = readonly [Palette, ...Palette[]];

export const DAY: Palettes = [
  ['#ffe9d6', '#ffb68f', '#f4784f'],
  ['#dcf5e6', '#93d9b5', '#2f9e73'],
  ['#ece5ff', '#bdaaf7', '#8468db'],
  ['#fff4c9', '#ffd466', '#f0a020'],
  ['#dcf1ff', '#94cdf7', '#3f8fdb'],
  ['#ffe4ea', '#ffa9bd', '#e8628a'],
  ['#3cb389', '#147a58', '#0a4f39'],
  ['#fbf1e2', '#e9cda5', '#bd8551'],
  ['#d6f7f5', '#7fdad8', '#1d9fa6'],
  ['#ff9f80', '#f2634a', '#c23d30'],
  ['#f3f9cf', '#c6e283', '#7cae3a'],
];

export const NIGHT: Palettes = [
  ['#8a5be0', '#35207a', '#1d1148'],
  ['#2fa3ad', '#0f4c62', '#092c3d'],
  ['#e0608c', '#722058', '#3f1036'],
  ['#5585ee', '#1f3585', '#111d4f'],
  ['#ee8a52', '#8f3040', '#4a1728'],
];

/** Here `light` is the horizon, `mid` the sky, and `deep` the ground. */
export const LAND: Palettes = [
  ['#fff1c7', '#ffb870', '#c9803a'],
  ['#effaf0', '#94d3f7', '#4fa864'],
  ['#ffe6cf', '#f79cab', '#a55a78'],
  ['#fff8dc', '#a9e0dc', '#c4a83f'],
  ['#ffedd9', '#b9aef5', '#3e9481'],
];

export const SEA: Palettes = [
  ['#f0fbff', '#8fd6fa', '#14a3c7'],
  ['#fff0c9', '#ffa585', '#2f86b3'],
  ['#ffe6e6', '#c0a9f2', '#4a72cc'],
  ['#fffbe0', '#ffdd85', '#17a89d'],
];

/** Goes round a list for ever. */
export const inTurn = <Item>(items: readonly [Item, ...Item[]], turn: number): Item =>
  items[turn % items.length] ?? items[0];
