import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { stringify } from 'csv-stringify/sync';
import { inventStock } from './invented-stock';

const DAY_MS = 86_400_000;

/** A deal sheet of invented stock. Returns its path. `rise` is added to each price for one. */
export function writeSheet(rowCount: number, rise = 0) {
  const rows = [...inventStock(rowCount)].flatMap(({ name, latitude, longitude, hours, deals }) =>
    deals.map(({ headline, description, category, price, participants, ...deal }) => ({
      ...{ business: name, latitude, longitude, hours: `Mo-Su ${hours.join('-')}` },
      ...{ deal: headline, description, category, price: price + rise },
      regular_price: price + rise + deal.score,
      participants: participants > 1 ? participants : '',
      price_per_participant: participants > 1 ? deal.pricePerParticipant : '',
      ends:
        deal.endsInDays &&
        new Date(Date.now() + deal.endsInDays * DAY_MS).toISOString().slice(0, 10),
    })),
  );
  const path = join(scratchFolder(), 'deals.csv');
  writeFileSync(path, stringify(rows, { header: true }));
  return path;
}
