import { endOfNairobiDay, limits, startOfNairobiDay } from '@synchronia/domain';
import { SHORTENED } from './amounts';
import type { CellReader } from './cell-reader';
import { readCategory, readCount, readDay, readPrice, readText, readWords } from './cell-values';
import { type DealRecord, Fault, type Warn } from './records';

const MAX_IMAGES = 20;

export function understandDeal(cells: CellReader): DealRecord | undefined {
  const headline = cells.required('deal', readWords(limits.headlineLength), 'the deal headline');
  const category = cells.required('category', readCategory);
  const price = cells.required('price', readPrice);
  const details = {
    // Without its ref, a row could be taken for another deal.
    ref: cells.exact('ref', readRef),
    description: cells.exact('description', readWords(limits.descriptionLength)),
    participants: cells.optional('participants', readCount),
    pricePerParticipant: cells.optional('price_per_participant', readPrice),
    regularPrice: cells.optional('regular_price', readPrice),
    stock: cells.optional('stock', readCount),
    startsAt: cells.optional('starts', readInstant(startOfNairobiDay)),
    endsAt: cells.optional('ends', readInstant(endOfNairobiDay)),
    images: cells.optional('images', readImageNames),
  };
  if (headline === undefined || category === undefined || price === undefined) return undefined;
  return { headline: headline.replace(/\s+/g, ' '), category, price, ...details };
}

const readRef = (text: string) =>
  /^\d[.,]\d+E\+\d\d$/.test(text) ? new Fault(SHORTENED) : readText(limits.idLength)(text);

const readInstant = (instantOf: (day: string) => Date) => (text: string, warn: Warn) => {
  const day = readDay(text, warn);
  return day instanceof Fault ? day : instantOf(day);
};

function readImageNames(cell: string) {
  const text = readText(limits.descriptionLength)(cell);
  if (text instanceof Fault) return text;
  const names = text.split(/[|\r\n]|[,;]? (?=https:\/\/)/).flatMap((name) => name.trim() || []);
  return names.length > MAX_IMAGES ? new Fault(`lists more than ${MAX_IMAGES} pictures`) : names;
}
