import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATEGORIES, FALLBACK_COORDINATES } from '@synchronia/domain';
import { stringify } from 'csv-stringify/sync';
import { fromRoot } from '../../bootstrap/workspace.mjs';
import type { Rig } from './rig';

const BUSINESSES = 100;
const PICTURE = 'cover.webp';

/** Fills central Nairobi, as an operator would, with deals whose cards differ in height. */
export async function importDeals({ server }: Rig, count: number) {
  const rows = Array.from({ length: count }, (_, index) => {
    const shop = index % BUSINESSES;
    return {
      business: `Duka ${shop + 1}`,
      latitude: (FALLBACK_COORDINATES.latitude + (shop % 10) * 0.002).toFixed(6),
      longitude: (FALLBACK_COORDINATES.longitude + shop * 0.0002).toFixed(6),
      deal: `Offer ${index + 1}${index % 3 ? '' : ', with a headline that takes a second line'}`,
      description: 'Fresh every morning, while stock lasts. '.repeat(1 + (index % 4)),
      category: CATEGORIES[index % CATEGORIES.length],
      price: 300 + index,
      regular_price: 500 + 2 * index,
      images: PICTURE,
    };
  });
  const sheet = join(server.folder, 'deals.csv');
  const cover = fromRoot('apps/api/assets/pictures/covers/treats-1.webp');
  copyFileSync(cover, join(server.folder, PICTURE));
  writeFileSync(sheet, stringify(rows, { header: true }));
  await server.run('import', sheet, '--strict');
}
