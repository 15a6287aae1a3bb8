import { installOnPostgres } from '@synchronia/testing';
import type { Row } from '../../report';
import { serveShop } from '../served-shop';
import { partnerProbe, watchImport } from '../watch-import';

/** Each size goes into an empty PostgreSQL with default settings, beside a running server. */
export async function imports(product: string): Promise<Row[]> {
  async function importInto(rowCount: number) {
    const site = await installOnPostgres(product);
    const shop = await serveShop(site);
    const seen = await watchImport(site, shop, { rowCount });
    const probes = { partner: await partnerProbe(site, shop) };
    const again = await watchImport(site, shop, { rowCount, rise: 50, probes });
    await shop.server.stop();
    await site.postgres.stop('immediate');
    return { ...seen, again };
  }
  const idle = await importInto(10);
  const small = await importInto(10_000);
  const large = await importInto(100_000);
  const name = 'Import of 100,000 rows';
  return [
    {
      ...{ measure: `${name} against 10,000`, value: large.seconds, baseline: small.seconds },
      ...{ unit: 's', target: { atMost: 12 } },
    },
    {
      ...{ measure: `${name}, memory above idle`, value: large.peakMegabytes - idle.peakMegabytes },
      ...{ unit: 'MB', target: { atMost: 512 } },
    },
    {
      measure: `${name}, failed requests`,
      value: large.failures + large.again.failures,
      unit: '',
      target: { atMost: 0 },
    },
    { measure: `${name}, slowest request`, value: large.slowestMs.feed, unit: 'ms' },
    { measure: 'Re-import of 100,000 rows', value: large.again.seconds, unit: 's' },
    {
      measure: "Re-import, slowest partner's write",
      value: large.again.slowestMs.partner,
      unit: 'ms',
    },
  ];
}
