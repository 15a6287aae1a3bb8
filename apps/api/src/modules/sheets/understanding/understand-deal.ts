import { endOfNairobiDay, limits, startOfNairobiDay } from '@synchronia/domain';
import type { DayColumn } from '../source-row';
import { SHORTENED } from './amounts';
import type { CellReader } from './cell-reader';
import { readCategory, readCount, readDay, readPrice, readText, readWords } from './cell-values';
import { type DealRecord, Fault } from './records';

const MAX_IMAGES = 20;

export function understandDeal(
  cells: CellReader,
  monthFirst: DayColumn[] = [],
): DealRecord | undefined {
  const headline = cells.required('deal', readWords(limits.headlineLength), 'the deal headline');
  const category = cells.required('category', readCategory);
  const price = cells.required('price', readPrice);
  const instant = (column: DayColumn, instantOf: (day: string) => Date) =>
    cells.exact(column, (text, warn) => {
      const day = readDay(text, warn, monthFirst.includes(column) ? 'month' : 'day');
      return day instanceof Fault ? day : instantOf(day);
    });
  const details = {
    // Without its ref, a row could be taken for another deal.
    ref: cells.exact('ref', readRef),
    description: cells.exact('description', readWords(limits.descriptionLength)),
    // Left empty, any of these would offer more than the business meant to.
    participants: cells.exact('participants', readCount),
    pricePerParticipant: cells.exact('price_per_participant', readPrice),
    stock: cells.exact('stock', readCount),
    startsAt: instant('starts', startOfNairobiDay),
    endsAt: instant('ends', endOfNairobiDay),
    regularPrice: cells.optional('regular_price', readPrice),
    images: cells.optional('images', readImageNames),
  };
  if (headline === undefined || category === undefined || price === undefined) return undefined;
  return { headline: headline.replace(/\s+/g, ' '), category, price, ...details };
}

const readRef = (text: string) =>
  /^\d[.,]\d+E\+\d\d$/.test(text) ? new Fault(SHORTENED) : readText(limits.idLength)(text);

function readImageNames(cell: string) {
  const text = readText(limits.descriptionLength)(cell);
  if (text instanceof Fault) return text;
  const names = text.split(/[|\r\n]|[,;]? (?=https:\/\/)/).flatMap((name) => name.trim() || []);
  return names.length > MAX_IMAGES ? new Fault(`lists more than ${MAX_IMAGES} pictures`) : names;
}
