import assert from 'node:assert/strict';
import { installBeside } from '@synchronia/testing';
import pg from 'pg';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import type { Databases } from '../data/open-databases';
import { cityRequest } from '../feed-queries';
import { getFeed, serveShop } from '../served-shop';
import { repeat, timeBoth } from '../timing';

const [WARM_UPS, RUNS] = [1000, 500];

/** A whole request, against the same statements sent straight to PostgreSQL and prepared alike. */
export async function overHttp({ large }: Databases, product: string): Promise<Row[]> {
  const { server, shopper, idleMegabytes } = await serveShop(installBeside(product, large.url));
  const random = seededRandom('http');
  const requests = [];
  for (const request of repeat(WARM_UPS + RUNS, () => cityRequest(random))) {
    const { circle, query } = request;
    requests.push({
      ...request,
      ...(await large.ours.feedStatements(shopper.token, circle, query)),
    });
  }
  for (const request of requests.slice(0, 50)) {
    const { deals } = await getFeed(server.url, shopper, request);
    assert.deepEqual(deals.map(({ _id }) => _id).sort(), request.ids.toSorted());
  }

  const client = new pg.Client(large.url);
  await client.connect();
  const names = new Map<string, string>();
  const timed = await timeBoth(
    requests,
    WARM_UPS,
    (request) => getFeed(server.url, shopper, request),
    async ({ statements }) => {
      for (const { sql: text, parameters } of statements) {
        if (!names.has(text)) names.set(text, `s${names.size}`);
        await client.query({ name: names.get(text), text, values: [...parameters] });
      }
    },
  );
  await Promise.all([client.end(), server.stop()]);
  return [
    { measure: 'Feed over HTTP against its bare SQL', ...timed(), target: { atMost: 2 } },
    { measure: 'Idle memory on PostgreSQL', value: idleMegabytes, unit: 'MB' },
  ];
}
