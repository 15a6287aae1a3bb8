import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Category } from '@synchronia/domain';
import { parse } from 'csv-parse/sync';
import { BUNDLED_PREFIX } from '../../../platform/files/picture-urls';
import { ASSETS_DIR } from '../../../platform/package-root';
import { Fault, readOpeningHours, readValidHours, type RowRecord } from '../../catalogue';

type Row<Column extends string> = Record<Column, string>;
type Place = 'city' | 'latitude' | 'longitude';
type Prices = 'price' | 'regular_price' | 'participants' | 'price_per_participant';

/**
 * A business makes the offers of its trade. No city has two businesses of one trade, so that a
 * feed never repeats a headline or a leading picture.
 */
export interface DemoContent {
  trades: (Row<'trade' | 'hours' | 'about'> & { category: Category })[];
  offers: Row<'trade' | 'picture' | 'deal' | 'description' | 'valid' | 'conditions' | Prices>[];
  businesses: Row<'business' | 'trade' | Place>[];
  people: Row<'handle' | 'username' | 'profession' | 'about' | Place>[];
  /** One with no category suits any business. */
  reviews: Row<'category' | 'rating' | 'text'>[];
  /** The demo account's, in order. `with` is a friend's handle or `plan`, and `card` a deal's ref. */
  chats: Row<'with' | 'from' | 'text' | 'card'>[];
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
  chats: await read('chats'),
});

const PICTURE_COUNTS = [3, 4, 2, 3, 2, 4, 3, 2, 3, 4, 1];

export const demoPicture = (name: string) => `${BUNDLED_PREFIX}demo/${name}.webp`;

/** The demo's stock. It has no dates, which would pass, and no phone numbers. */
export function demoRecords({ businesses, trades, offers }: DemoContent): RowRecord[] {
  const orNull = (text: string) => (text ? Number(text) : null);
  const records = businesses.flatMap(({ business: name, city, ...listed }, businessIndex) => {
    const trade = trades.find((candidate) => candidate.trade === listed.trade);
    if (!trade) throw new Error(`${name} has the unknown trade "${listed.trade}".`);
    const serviceHours = readOpeningHours(trade.hours);
    if (serviceHours instanceof Fault) throw new Error(`${trade.hours} ${serviceHours.reason}.`);
    const business = {
      ...{ name, city, serviceHours, logo: demoPicture(`logos/${trade.trade}`) },
      position: { latitude: Number(listed.latitude), longitude: Number(listed.longitude) },
    };
    const own = offers.filter((offer) => offer.trade === trade.trade);
    return own.map((offer, index) => {
      const pictureCount =
        PICTURE_COUNTS[(businessIndex * own.length + index) % PICTURE_COUNTS.length];
      // The offer's own picture leads, and the rest show what else the business does.
      const shown = [...own.slice(index), ...own.slice(0, index)].slice(0, pictureCount);
      const valid = offer.valid ? readValidHours(offer.valid) : [];
      if (valid instanceof Fault) throw new Error(`${offer.valid} ${valid.reason}.`);
      const deal = {
        category: trade.category,
        ref: offer.picture,
        headline: offer.deal,
        description: `${offer.description} ${trade.about}`,
        conditions: offer.conditions,
        valid,
        price: Number(offer.price),
        regularPrice: orNull(offer.regular_price),
        participants: orNull(offer.participants),
        pricePerParticipant: orNull(offer.price_per_participant),
        images: shown.map(({ picture }) => demoPicture(`deals/${picture}`)),
      };
      return { business, deal };
    });
  });
  return records.map((record, index) => ({ row: index + 1, ...record }));
}
