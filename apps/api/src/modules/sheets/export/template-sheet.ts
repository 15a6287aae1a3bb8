import { nairobiDay } from '@synchronia/domain';
import { type Column, COLUMNS } from '../source-row';
import { NUMBER_COLUMNS } from './deal-row';
import type { Sheet, SheetRow } from '../writing/sheet';

const EXAMPLE_LIFE_MS = 30 * 86_400_000;

/** Every column, over one deal for a shopper alone and one for a group. */
export function templateSheet(now: Date): Sheet<Column> {
  const business = {
    business: 'Example Café',
    city: 'Nairobi',
    latitude: -1.2841,
    longitude: 36.8233,
    hours: 'Mo-Fr 08:00-18:00; Sa 09:00-14:00',
  };
  const examples: SheetRow<Column>[] = [
    {
      ...business,
      ref: 'CHAI-1',
      deal: 'Chai and two mandazi',
      category: 'Treats',
      description: 'An example to type over. Served until noon.',
      price: 150,
      regular_price: 220,
    },
    {
      ...business,
      ref: 'LUNCH-4',
      deal: 'Lunch platter with friends',
      category: 'Fine Dining',
      description: 'An example to type over. Cheaper when four come together.',
      price: 1200,
      participants: 4,
      price_per_participant: 900,
      starts: nairobiDay(now),
      ends: nairobiDay(new Date(now.getTime() + EXAMPLE_LIFE_MS)),
      stock: 40,
    },
  ];
  return { columns: COLUMNS, numberColumns: NUMBER_COLUMNS, batches: [examples] };
}
