import { readFileSync } from 'node:fs';
import { type Area, type Coordinates, type Deal, metresBetween } from '@synchronia/domain';
import { parse } from 'csv-parse/sync';
import { fromRoot, SetupError } from '../../bootstrap/workspace.mjs';

export const NEAR_METRES = 25_000;

function readTable<Column extends string>(path: string) {
  const delimiter = path.endsWith('.tsv') ? '\t' : ',';
  return parse(readFileSync(fromRoot(path)), { columns: true, delimiter }) as Record<
    Column,
    string
  >[];
}

const businesses = readTable<'business' | 'trade' | 'latitude' | 'longitude'>(
  'apps/api/assets/demo/businesses.csv',
).map(({ business: name, trade, latitude, longitude }) => ({
  ...{ name, trade },
  ...{ latitude: Number(latitude), longitude: Number(longitude) },
}));

const offers = readTable<'trade' | 'picture' | 'deal' | 'price' | 'price_per_participant'>(
  'apps/api/assets/demo/offers.csv',
);

/** A business makes every offer of its trade. An offer's picture is its `ref`. */
const demoDeals = businesses.flatMap((business) =>
  offers
    .filter(({ trade }) => trade === business.trade)
    .map(({ picture: ref, deal: headline, ...offer }) => ({
      ...{ business, ref, headline },
      price: Number(offer.price_per_participant || offer.price),
    })),
);

export type LabelledSearch = ReturnType<typeof readSearches>[number];

/**
 * Model-labelled searches. `offers` lists what the shopper would accept, by `ref` or by a whole
 * trade. A deal must also cost at most `max_price` each, and be within 25 km of `named`: the area
 * or business in the keyword, or else the shopper's `town`. A named business accepts only its own.
 */
export function readSearches(file: string, areas: Area[]) {
  type Column = 'kind' | 'town' | 'keyword' | 'named' | 'max_price' | 'offers';
  return readTable<Column>(`tools/bench/search/${file}`).map((row, index) => {
    const refuse = (fault: string) => new SetupError(`${file}, line ${index + 2}: ${fault}.`);
    function placeOf(wanted: string): Coordinates {
      const place = [...areas, ...businesses].find(({ name }) => name === wanted);
      if (!place) throw refuse(`"${wanted}" is no area or business of the demo`);
      return place;
    }

    const centre = placeOf(row.named || row.town);
    const isBusiness = businesses.some(({ name }) => name === row.named);
    const inReach = demoDeals.filter(({ business }) =>
      isBusiness ? business.name === row.named : metresBetween(centre, business) <= NEAR_METRES,
    );
    const answers = row.offers.split(' ').flatMap((key) => {
      const deals = inReach.filter(
        ({ ref, business, price }) =>
          [ref, business.trade].includes(key) && price <= Number(row.max_price || Infinity),
      );
      if (!deals.length) throw refuse(`"${key}" is no deal of the demo at that place and price`);
      return deals;
    });

    return {
      ...row,
      near: placeOf(row.town),
      accepts: ({ title, adTitle }: Deal) =>
        answers.some(({ business, headline }) => business.name === title && headline === adTitle),
    };
  });
}

/** Keywords that should find nothing: `nonsense`, and real things that are `unsold` in the demo. */
export const readUnanswerable = () =>
  readTable<'kind' | 'keyword'>('tools/bench/search/unanswerable.tsv');
