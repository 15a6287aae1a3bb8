import type { Coordinates } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { isPublished } from '../conditions';
import type { BusinessRecord } from '../rules';
import { squaresAround, twinIndex } from '../twins/nearby-index';
import { type Listing, NAMESAKE_WITHIN_METRES } from '../twins/twin-names';
import { quote } from '../values/typed-values';

export type Neighbour = Listing & { id: string; hasRefs: boolean };

/** Each costs some hundred bytes until the import ends. */
const MAX_NEW_REMEMBERED = 200_000;

// A little over 50 m, so what is within 50 m is in the nine around.
const PLOT_DEGREES = 0.0005;
const STEPS = [-1, 0, 1];

const plotOf = ({ latitude, longitude }: Coordinates, north = 0, east = 0) =>
  `${Math.floor(latitude / PLOT_DEGREES) + north} ${Math.floor(longitude / PLOT_DEGREES) + east}`;

export const plotsAround = (point: Coordinates) =>
  STEPS.flatMap((north) => STEPS.map((east) => plotOf(point, north, east)));

export type Neighbours = ReturnType<typeof neighbours>;

/** The businesses around those that an import does not know. Each square of the map is read once. */
export function neighbours({ db }: Store, isDemo: boolean) {
  const loaded = new Set<string>();
  const index = twinIndex<Listing & { id?: string; row?: number }>();
  /** By plot, the stored businesses that have a deal with a ref. */
  const withRefs = new Map<string, Neighbour[]>();
  let newCount = 0;

  return {
    withRefs,

    async load(points: Coordinates[]) {
      const squares = points
        .flatMap((point) => squaresAround(point, NAMESAKE_WITHIN_METRES))
        .filter((square) => !loaded.has(String(square)) && loaded.add(String(square)));
      if (!squares.length) return;
      const wanted = JSON.stringify(squares.map(([north, east]) => ({ north, east })));
      // `offset 0` holds the planner to the indexes.
      const { rows } = await sql<Neighbour>`
        select found.* from jsonb_to_recordset(${wanted}::jsonb) as square (north float8, east float8)
        cross join lateral (
          select id, name, whatsapp, latitude, longitude, exists (
            select from deals where business_id = businesses.id and ref is not null offset 0) as has_refs
          from businesses
          where floor(latitude * 200) = square.north and floor(longitude * 200) = square.east
            and is_demo = ${isDemo} and removed_at is null and ${isPublished('businesses')}
          offset 0
        ) as found`.execute(db);
      for (const found of rows) {
        index.add(found);
        if (found.hasRefs && !withRefs.get(plotOf(found))?.push(found)) {
          withRefs.set(plotOf(found), [found]);
        }
      }
    },

    /** Takes a new business. Returns a warning if it is likely to be one that is already there. */
    add({ name, whatsapp = '' }: BusinessRecord, position: Coordinates, row: number) {
      const listing = { name, whatsapp, ...position, row };
      const [likeliest] = index.twinsOf(listing);
      if (++newCount <= MAX_NEW_REMEMBERED) index.add(listing);
      if (!likeliest) return undefined;
      const { twin, why, metres } = likeliest;
      return (
        `${quote(name)} may be ${quote(twin.name)} (${twin.id ?? `row ${twin.row}`}), which has ${why} ` +
        `and is ${metres} m away: both were kept, and the console can merge them`
      );
    },
  };
}
