import { type Coordinates, metresBetween } from '@synchronia/domain';
import { likeness, likenessKeys, type Listing, NAMESAKE_WITHIN_METRES } from './twin-names';

/** As the index of migration 0035 has it. */
const SQUARES_PER_DEGREE = 200;
const METRES_PER_DEGREE = 111_000;

/** A crowd with one key on one spot would otherwise take quadratic time. */
const MAX_PER_KEY = 24;

export type Square = [north: number, east: number];

/** The squares that a circle touches. With no radius, the one that holds the point. */
export function squaresAround({ latitude, longitude }: Coordinates, metres = 0): Square[] {
  const north = metres / METRES_PER_DEGREE;
  const east = north / Math.max(0.1, Math.cos((latitude * Math.PI) / 180));
  function steps(middle: number, reach: number) {
    const first = Math.floor((middle - reach) * SQUARES_PER_DEGREE);
    const last = Math.floor((middle + reach) * SQUARES_PER_DEGREE);
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  }
  const columns = steps(longitude, east);
  return steps(latitude, north).flatMap((row) => columns.map((column): Square => [row, column]));
}

/** Things by place and key. Of many with one key in one square, it keeps the latest. */
export function nearbyIndex<Item extends Coordinates>() {
  const squares = new Map<string, Map<string, Item[]>>();
  return {
    add(item: Item, keys: string[]) {
      const name = String(squaresAround(item));
      const square = squares.get(name) ?? new Map<string, Item[]>();
      squares.set(name, square);
      for (const key of keys) {
        const items = square.get(key);
        if (!items) square.set(key, [item]);
        else if (items.push(item) > MAX_PER_KEY) items.shift();
      }
    },

    near(point: Coordinates, metres: number, keys: string[]): Item[] {
      const found = new Set<Item>();
      for (const name of squaresAround(point, metres)) {
        const square = squares.get(String(name));
        for (const key of square ? keys : []) square?.get(key)?.forEach((item) => found.add(item));
      }
      return [...found].filter((item) => metresBetween(point, item) <= metres);
    },
  };
}

/** Listings, and which of them another may be a twin of. */
export function twinIndex<Item extends Listing>() {
  const index = nearbyIndex<Item>();
  return {
    add: (item: Item) => index.add(item, likenessKeys(item)),

    /** The nearest first. */
    twinsOf: (listing: Listing) =>
      index
        .near(listing, NAMESAKE_WITHIN_METRES, likenessKeys(listing))
        .flatMap((twin) => {
          const why = likeness(listing, twin);
          return why ? { twin, why, metres: Math.round(metresBetween(listing, twin)) } : [];
        })
        .sort((a, b) => a.metres - b.metres),
  };
}
