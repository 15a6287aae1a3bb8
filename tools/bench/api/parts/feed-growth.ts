import { DISTANCES_METRES, SORTS } from '@synchronia/domain';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import type { Databases } from '../data/open-databases';
import { pointInKenya } from '../data/places';
import { type FeedRequest, FILTERS, PLAIN_QUERY } from '../feed-queries';
import { repeat, timeBoth } from '../timing';

const [WARM_UPS, RUNS] = [20, 100];
const ORDERS = [...SORTS, 'nearest'] as const;

/** Every radius, order and filter at both sizes. A row gives the worst of its combinations. */
export async function feedGrowth({ small, large }: Databases): Promise<Row[]> {
  const random = seededRandom('growth');
  const worst = new Map<string, Row & { baseline: number }>();

  for (const [filterName, filter] of Object.entries(FILTERS)) {
    for (const order of ORDERS) {
      for (const radiusMetres of DISTANCES_METRES) {
        const ordering = order === 'nearest' ? { nearestFirst: true } : { sort: order };
        const requests: FeedRequest[] = repeat(WARM_UPS + RUNS, () => ({
          circle: { ...pointInKenya(random), radiusMetres },
          query: { ...PLAIN_QUERY, ...filter(random), ...ordering },
        }));
        const timed = await timeBoth(
          requests,
          WARM_UPS,
          ({ circle, query }) => large.ours.feed(circle, query),
          ({ circle, query }) => small.ours.feed(circle, query),
        );
        const [name, rest] =
          order === 'nearest' ? ['nearest first', filterName] : [filterName, order];
        const measure = `Feed at 10× the deals: ${name} (worst: ${radiusMetres / 1000} km, ${rest})`;
        const row = { measure, ...timed(), target: { atMost: 2 } };
        const known = worst.get(name);
        if (!known || row.value / row.baseline > known.value / known.baseline) worst.set(name, row);
      }
    }
  }
  return [...worst.values()];
}
