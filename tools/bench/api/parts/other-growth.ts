import assert from 'node:assert/strict';
import type { Coordinates } from '@synchronia/domain';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import { activeUserId } from '../data/fill-database';
import type { Database, Databases } from '../data/open-databases';
import { pointInKenya } from '../data/places';
import { PLAIN_QUERY } from '../feed-queries';
import { repeat, timeBoth } from '../timing';

const [WARM_UPS, RUNS] = [20, 200];
const MAP_ZOOM = 12;

type Asked = { centre: Coordinates; userShare: number };

const circleOf = ({ centre }: Asked) => ({ ...centre, radiusMetres: 6000 });
const userOf = ({ dealCount }: Database, { userShare }: Asked) =>
  activeUserId(userShare, dealCount);

/** A phone's screen, at the zoom that fits the circle. */
function mapQuery({ centre: { latitude, longitude } }: Asked) {
  const [wide, tall] = [0.062, 0.11];
  const edges = { south: latitude - tall, north: latitude + tall };
  return {
    ...PLAIN_QUERY,
    ...edges,
    west: longitude - wide,
    east: longitude + wide,
    zoom: MAP_ZOOM,
  };
}

/** Each resolves to the number of rows that it found. */
const LISTS: Record<string, (database: Database, asked: Asked) => Promise<number>> = {
  Community: async (db, asked) =>
    (await db.ours.community(circleOf(asked), userOf(db, asked))).found.length,
  Map: async (db, asked) => (await db.ours.map(circleOf(asked), mapQuery(asked))).length,
  Favourites: async (db, asked) => (await db.ours.favorites(userOf(db, asked))).rows.length,
  Notifications: async (db, asked) => (await db.ours.notifications(userOf(db, asked))).rows.length,
};

export async function otherGrowth({ small, large }: Databases): Promise<Row[]> {
  const random = seededRandom('lists');
  const rows: Row[] = [];
  for (const [name, list] of Object.entries(LISTS)) {
    const asked = repeat(WARM_UPS + RUNS, () => ({
      centre: pointInKenya(random),
      userShare: random(),
    }));
    let foundCount = 0;
    const timed = await timeBoth(
      asked,
      WARM_UPS,
      async (it) => (await list(large, it)) && foundCount++,
      (it) => list(small, it),
    );
    assert.ok(foundCount > 0.9 * asked.length, `${name} mostly found nothing.`);
    const target = { atMost: name === 'Map' ? 1.5 : 2 };
    rows.push({ measure: `${name} at 10× the data`, ...timed(), target });
  }
  return rows;
}
