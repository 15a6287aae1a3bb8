import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listNearbyDeals } from '@synchronia/domain';
import {
  answerOf,
  type ApiClient,
  type Installation,
  scratchFolder,
  type Shopper,
  startCommand,
} from '@synchronia/testing';

export const NAIROBI = { latitude: -1.2864, longitude: 36.8172, distance: 5000 };

const HEAD = 'business,deal,category,price,latitude,longitude,participants,price_per_participant';
const folder = scratchFolder();

/** Imports one business in Nairobi, with `rows` deals for groups of `seats`. */
export function startImport(site: Installation, business: string, rows: number, seats = 3) {
  const { latitude, longitude } = NAIROBI;
  const lines = Array.from({ length: rows }, (_, row) =>
    [business, `Chai number ${row}`, 'Treats', 900, latitude, longitude, seats, 600].join(),
  );
  const sheet = join(folder, `${business}.csv`);
  writeFileSync(sheet, [HEAD, ...lines].join('\n'));
  return startCommand(site, ['import', sheet]);
}

/** Gives an empty installation its deals, and resolves to their ids. */
export async function stockUp(
  site: Installation,
  { call }: ApiClient,
  { token }: Shopper,
  { deals, seats }: { deals: number; seats: number },
) {
  const { ended, output } = startImport(site, 'Duka', deals, seats);
  if ((await ended) !== 0) throw new Error(`The first import failed: ${output.stderr}`);
  const ids: string[] = [];
  for (let page = 1; ids.length < deals; page++) {
    const feed = await answerOf(call(listNearbyDeals, { params: NAIROBI, query: { page } }, token));
    if (!feed.deals.length) throw new Error(`The feed has ${ids.length} of ${deals} deals.`);
    ids.push(...feed.deals.map(({ _id }) => _id));
  }
  return ids;
}
