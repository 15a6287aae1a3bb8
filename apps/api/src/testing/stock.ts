import { FALLBACK_COORDINATES } from '@synchronia/domain';

export function addBusiness(db, fields = {}) {
  const name = fields.name ?? 'Duka la Majaribio';
  return db
    .insertInto('businesses')
    .values({
      name,
      nameKey: name.toLowerCase(),
      city: 'Nairobi',
      ...FALLBACK_COORDINATES,
      ...fields,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function addDeal(db, business, fields = {}) {
  const { headline = 'Chai for two', price = 500 } = fields;
  const { id: businessId, latitude, longitude, isDemo } = business;
  return db
    .insertInto('deals')
    .values({
      ...{ businessId, latitude, longitude, isDemo, headline, headlineKey: headline.toLowerCase() },
      ...{ category: 'Treats', price, participants: 1, pricePerParticipant: price, score: 0 },
      ...fields,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
