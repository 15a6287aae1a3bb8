import assert from 'node:assert/strict';
import { installEmbedded } from '@synchronia/testing';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import { cityRequest } from '../feed-queries';
import { mixedLoad } from '../mixed-load';
import { getFeed, serveShop } from '../served-shop';
import { median, msOf, repeat } from '../timing';
import { partnerProbe, watchImport } from '../watch-import';

const rowCount = 100_000;

/** The default set-up, while 100,000 deals are imported and then all changed, and in between. */
export async function embedded(product: string): Promise<Row[]> {
  const site = await installEmbedded(product);
  const shop = await serveShop(site);
  const { server, shopper, idleMegabytes } = shop;
  const fetching = (path: string): [number, () => Promise<void>] => [
    50,
    async () => {
      const response = await fetch(server.url + path);
      await response.arrayBuffer();
      assert.equal(response.status, 200);
    },
  ];
  const probes = { health: fetching('/healthz'), file: fetching('/favicon.svg') };
  for (const [, ask] of Object.values(probes)) await ask();
  const first = await watchImport(site, shop, { rowCount, probes });
  const random = seededRandom('embedded');
  const times = [];
  for (const request of repeat(200, () => cityRequest(random))) {
    times.push(await msOf(() => getFeed(server.url, shopper, request)));
  }
  const load = await mixedLoad('embedded', [server.url], shopper);
  const partner = await partnerProbe(site, shop);
  const again = await watchImport(site, shop, {
    rowCount,
    rise: 50,
    probes: { ...probes, partner },
  });
  await server.stop();

  const within = (measure: string, value: number, atMost: number) => ({
    measure,
    value,
    unit: 'ms',
    target: { atMost },
  });
  return [
    ...Object.entries({ import: first, 're-import': again }).flatMap(
      ([name, { seconds, slowestMs }]) => [
        within(
          `Embedded ${name}, slowest /healthz or file`,
          Math.max(slowestMs.health, slowestMs.file),
          250,
        ),
        within(`Embedded ${name}, slowest feed request`, slowestMs.feed, 2000),
        { measure: `Embedded ${name} of 100,000 rows`, value: seconds, unit: 's' },
      ],
    ),
    {
      ...within('Embedded imports, failed requests', first.failures + again.failures, 0),
      unit: '',
    },
    {
      measure: "Embedded re-import, slowest partner's write",
      value: again.slowestMs.partner,
      unit: 'ms',
    },
    { measure: 'Embedded: feed over HTTP, median', value: median(times), unit: 'ms' },
    ...load,
    { measure: 'Idle memory, embedded', value: idleMegabytes, unit: 'MB' },
  ];
}
