import { type Choices, NO_CHOICES } from '../../choices';
import type { Line } from '../line';
import { keyOf, MAX_TITLE_LENGTH, meaningOf } from './meanings';

/** How many rows of titles and notes may stand above the header. */
export const MAX_TITLE_ROWS = 50;

/** No title or note names this many columns, with a price among them. */
const SURE_SCORE = 5;
/** One known word may be chance, such as a cell that says "Restaurant". */
export const LEAST_SCORE = 2;

/** How many different columns some texts name. */
export function namedColumns(texts: string[], { map }: Choices = NO_CHOICES) {
  const mapped = new Map([...map].map(([header, column]) => [keyOf(header), column]));
  const headings = [...new Set(texts)].flatMap((text) => {
    if (text.length > MAX_TITLE_LENGTH) return [];
    return (mapped.size && mapped.get(keyOf(text))) || (meaningOf(text)?.heading ?? []);
  });
  return new Set<string>(headings);
}

/** How much a row looks like a header. A deal sheet's goes before that of a list of places. */
function headerScore(texts: string[], choices?: Choices) {
  const named = namedColumns(texts, choices);
  const isPriced = named.has('price') || named.has('discount');
  const score = Math.min(named.size, SURE_SCORE - 1) + Number(isPriced);
  const hasFigures = texts.some((text) => /^-?\d+\.\d+$|^\d{3,}$/.test(text));
  return hasFigures && score < SURE_SCORE - 1 ? 0 : score;
}

/** The index of the header among a table's first filled lines. With no known word, it is the first full one. */
export function findHeader(lines: Line[], choices?: Choices) {
  const top = lines.slice(0, MAX_TITLE_ROWS + 1);
  let [index, score] = [0, 0];
  for (const [at, { texts }] of top.entries()) {
    const own = headerScore(texts, choices);
    if (own > score) [index, score] = [at, own];
    if (score >= SURE_SCORE) break;
  }
  if (score >= LEAST_SCORE) return { index, score };
  const widths = top.map(({ texts }) => texts.filter((text) => text.trim()).length);
  const widest = Math.max(...widths);
  return { index: widths.findIndex((width) => width > widest / 2), score };
}
