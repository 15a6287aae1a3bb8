import { installEmbedded } from '@synchronia/testing';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import { cityRequest } from '../feed-queries';
import { mixedLoad } from '../mixed-load';
import { getFeed, serveShop } from '../served-shop';
import { median, msOf, repeat } from '../timing';
import { watchImport } from '../watch-import';

/** The default set-up, after an import of 100,000 deals. */
export async function embedded(product: string): Promise<Row[]> {
  const site = await installEmbedded(product);
  const shop = await serveShop(site);
  const { server, shopper, idleMegabytes } = shop;
  const { seconds, slowestAnswerMs } = await watchImport(site, shop, 100_000);

  const random = seededRandom('embedded');
  const times = [];
  for (const request of repeat(200, () => cityRequest(random))) {
    times.push(await msOf(() => getFeed(server.url, shopper, request)));
  }
  const load = await mixedLoad('embedded', [server.url], shopper);
  await server.stop();
  return [
    { measure: 'Embedded: import of 100,000 rows', value: seconds, unit: 's' },
    { measure: 'Embedded: slowest request meanwhile', value: slowestAnswerMs / 1000, unit: 's' },
    { measure: 'Embedded: feed over HTTP, median', value: median(times), unit: 'ms' },
    ...load,
    { measure: 'Idle memory, embedded', value: idleMegabytes, unit: 'MB' },
  ];
}
