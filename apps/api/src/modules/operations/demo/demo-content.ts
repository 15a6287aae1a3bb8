import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { ASSETS_DIR } from '../../../platform/package-root';

type Row<Column extends string> = Record<Column, string>;
type Place = 'city' | 'latitude' | 'longitude';
type Prices = 'price' | 'regular_price' | 'participants' | 'price_per_participant';

/**
 * A business makes the offers of its trade. No city has two businesses of one trade, so that a
 * feed never repeats a headline or a leading picture.
 */
export interface DemoContent {
  trades: Row<'trade' | 'category' | 'hours' | 'about'>[];
  offers: Row<'trade' | 'picture' | 'deal' | 'description' | Prices>[];
  businesses: Row<'business' | 'trade' | Place>[];
  people: Row<'handle' | 'username' | 'profession' | 'about' | Place>[];
  /** One with no category suits any business. */
  reviews: Row<'category' | 'rating' | 'text'>[];
}

const read = async <Name extends keyof DemoContent>(name: Name) =>
  parse(await readFile(join(ASSETS_DIR, 'demo', `${name}.csv`)), {
    columns: true,
  }) as DemoContent[Name];

export const readDemoContent = async (): Promise<DemoContent> => ({
  trades: await read('trades'),
  offers: await read('offers'),
  businesses: await read('businesses'),
  people: await read('people'),
  reviews: await read('reviews'),
});
