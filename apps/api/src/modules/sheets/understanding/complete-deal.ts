import { MAX_PARTICIPANTS, nairobiDay } from '@synchronia/domain';
import { type DealRecord, type DealValues, Fault } from './records';

const PRICES = ['price', 'pricePerParticipant', 'regularPrice'] as const;

/** Lays a row over the stored deal, if there is one, and checks the result as a whole. */
export function completeDeal(record: DealRecord, stored?: DealValues): DealValues | Fault {
  const { headline, category, price } = record;
  const kept = <Value>(said: Value | null | undefined, storedValue: Value | null | undefined) =>
    (said === undefined ? storedValue : said) ?? null;

  const participants = kept(record.participants, stored?.participants) ?? 1;
  const staysGroup = participants > 1 && stored && stored.participants > 1;
  const each = kept(record.pricePerParticipant, staysGroup ? stored.pricePerParticipant : null);
  const startsAt = kept(record.startsAt, stored?.startsAt);
  const endsAt = kept(record.endsAt, stored?.endsAt);

  if (participants < 1 || participants > MAX_PARTICIPANTS) {
    return new Fault(`participants is ${participants}, and must be 1 to ${MAX_PARTICIPANTS}`);
  }
  if (participants > 1 && each === null) {
    return new Fault('a group deal needs a price per participant (price_per_participant)');
  }
  if (participants === 1 && each !== null && each !== price) {
    return new Fault(`price_per_participant needs participants from 2 to ${MAX_PARTICIPANTS}`);
  }
  if (startsAt && endsAt && startsAt > endsAt) {
    return new Fault(
      `it starts on ${nairobiDay(startsAt)}, after it ends on ${nairobiDay(endsAt)}`,
    );
  }
  return {
    ref: kept(record.ref, stored?.ref),
    headline,
    description: kept(record.description, stored?.description) ?? '',
    category,
    price,
    participants,
    pricePerParticipant: each ?? price,
    regularPrice: kept(record.regularPrice, stored?.regularPrice),
    stock: kept(record.stock, stored?.stock),
    images: kept(record.images, stored?.images) ?? [],
    startsAt,
    endsAt,
  };
}

/** What is allowed, but is more likely a slip than meant. Prices are doubted only when new. */
export function doubtsAbout(deal: DealValues, now: Date, stored?: DealValues): string[] {
  const { price, pricePerParticipant, regularPrice, endsAt } = deal;
  const priceDoubts = [
    pricePerParticipant > price && 'price_per_participant is more than the price for one alone',
    regularPrice !== null && regularPrice < price && 'regular_price is less than the price',
  ];
  return [
    ...(PRICES.every((name) => deal[name] === stored?.[name]) ? [] : priceDoubts),
    endsAt && endsAt < now && `it ended on ${nairobiDay(endsAt)}, so shoppers will not see it`,
  ].flatMap((doubt) => doubt || []);
}
