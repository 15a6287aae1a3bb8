import { CATEGORIES, type Category } from '@synchronia/domain';
import { Fault, type Read, readCategory } from '../../catalogue';
import { TRADE_NAMES } from './trade-names';

const MAX_LENGTH = 1000;
const LONGEST_NAME = 3;
const BETWEEN_ITEMS = /[,;|/>•·\n]| - /;
const JOINING_WORDS = / (?:and|or|with|of|for|in|na|wa|ya|la|cha|za) /;

/** Not a word, only the same for a singular and its plural. */
const stem = (word: string) =>
  word
    .replace(/(?<=..)(es|s|e)$/, '')
    .replace(/ss$/, 's')
    .replace(/y$/, 'i');

const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replace(/&amp;|[&+]/g, ' and ')
    .match(/\p{L}+/gu) ?? [];

const keyOf = (words: string[]) => words.map(stem).join(' ');

/** They end the name of any trade: a coffee shop, a yoga studio. */
const PREMISES = new Set(
  wordsOf(`shop store studio centre center parlour parlor place spot joint house service company agency
    business outlet class lesson school academy activity experience venue option area ltd`).map(
    stem,
  ),
);

const TRADES = new Map(
  CATEGORIES.flatMap((category) =>
    [category, ...TRADE_NAMES[category].split(',')].map(
      (name) => [keyOf(wordsOf(name)), category] as const,
    ),
  ),
);

const unknownTrade = new Fault(
  `is not a trade that we know, nor one of ${CATEGORIES.join(', ')}: ` +
    'write one of these, or give such rows one with --set category=NAME',
);

/** By its last words, since an "Indian restaurant" is a restaurant and an "Indian tailor" is not. */
function tradeOf(words: string[]): Category | undefined {
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
    const category = TRADES.get(keyOf(words.slice(-count)));
    if (category) return category;
  }
  return PREMISES.has(stem(words.at(-1) ?? '')) ? tradeOf(words.slice(0, -1)) : undefined;
}

function tradesIn(item: string): Category[] {
  const words = wordsOf(item);
  const whole = TRADES.get(keyOf(words));
  if (whole) return [whole];
  return words
    .join(' ')
    .split(JOINING_WORDS)
    .flatMap((part) => tradeOf(part.split(' ')) ?? []);
}

/** A category, a trade's everyday name, or a list of them, in which the first that is known decides. */
export const readTrade: Read<Category> = (text, warn) => {
  const named = readCategory(text);
  if (!(named instanceof Fault)) return named;
  const [first, ...others] =
    text.length > MAX_LENGTH ? [] : text.split(BETWEEN_ITEMS).flatMap(tradesIn);
  if (!first) return unknownTrade;
  const other = others.find((category) => category !== first);
  if (other) warn?.(`was read as ${first}, though it also names ${other}`);
  return first;
};
