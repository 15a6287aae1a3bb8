import assert from 'node:assert/strict';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import { openBaselines, plainPostgis, tunedPostgis } from '../baselines';
import type { Databases } from '../data/open-databases';
import { cityRequest, type FeedRequest } from '../feed-queries';
import { repeat, timeBoth } from '../timing';

const COUNT_CAP = 501;

export async function againstPostgis({ large: { ours, url } }: Databases): Promise<Row[]> {
  const { slow, quick } = await openBaselines(url);
  const random = seededRandom('postgis');
  const requests = (count: number) => repeat(count, () => cityRequest(random));
  const feed = ({ circle, query }: FeedRequest) => ours.feed(circle, query);
  const plain = ({ circle, query }: FeedRequest) => plainPostgis(slow, circle, query);
  const tuned = ({ circle, query }: FeedRequest) => tunedPostgis(quick, circle, query);

  for (const [index, request] of requests(300).entries()) {
    const page = await feed(request);
    assert.equal(page.ids.length > 0, true, `Nothing found for ${JSON.stringify(request)}`);
    for (const baseline of index < 30 ? [plain, tuned] : [tuned]) {
      const { ids, count } = await baseline(request);
      assert.deepEqual(
        { request, ids: page.ids, count: page.count },
        { request, ids, count: Math.min(count, COUNT_CAP) },
      );
    }
  }

  const versusPlain = await timeBoth(requests(100), 0, feed, plain);
  const versusTuned = await timeBoth(requests(1000), 0, feed, tuned);
  const measure = 'Feed query against';
  return [
    { measure: `${measure} plain PostGIS, median`, ...versusPlain(), target: { timesFaster: 100 } },
    { measure: `${measure} tuned PostGIS, median`, ...versusTuned(), target: { atMost: 1 } },
    { measure: `${measure} tuned PostGIS, p95`, ...versusTuned(0.95), target: { atMost: 1 } },
  ];
}
