import { type Coordinates, metresBetween } from '@synchronia/domain';
import { matchKey } from '../values/typed-values';

const MAX_KEY_LENGTH = 200;

/** Most names have nothing to fold, and an import asks several times for each row. */
const MAY_FOLD = /[^ -~]|[&'`]|the|and/i;

const folded = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|['`‘’ʼ]/g, '')
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .replace(/(?<![a-z0-9])(the|and)(?![a-z0-9])/g, '');

/** A name without case, spacing, `&`, "and", "The", apostrophes or accents. SQL's `twin_key` is the same. */
export function twinKey(name: string) {
  const key = folded(name).replace(/[ &]/g, '');
  return key.length > MAX_KEY_LENGTH ? [...key].slice(0, MAX_KEY_LENGTH).join('') : key;
}

/** Two names are one if they share any of these. The first is the exact one. */
export function keysOfName(name: string) {
  if (!MAY_FOLD.test(name)) return [matchKey(name)];
  const [exact, loose] = [matchKey(name), twinKey(name)];
  return loose && loose !== exact ? [exact, loose] : [exact];
}

export interface Listing extends Coordinates {
  name: string;
  whatsapp: string;
}

/** A pin that is set by hand is often a street off. */
export const NAMESAKE_WITHIN_METRES = 250;
const ALIKE_WITHIN_METRES = 100;
const LEAST_TYPO_LENGTH = 6;

/** They say what a business is, and not which. */
const COMMON_WORDS = new Set(
  `ltd limited co company enterprises kenya restaurant restaurants cafe hotel bar grill lounge kitchen
  shop salon spa gym club resort lodge house centre center studio`.split(/\s+/),
);

const wordsOf = (name: string): string[] =>
  folded(name)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Short keys, of which two names that are alike share at least one. */
export function likenessKeys({ name, whatsapp }: Listing) {
  const words = wordsOf(name);
  const own = words.filter((word) => !COMMON_WORDS.has(word));
  const starts = [words.join(''), ...own.slice(0, 3)].map((word) => word.slice(0, 3));
  return [...new Set([...starts, `-${own.join('').slice(-3)}`, ...(whatsapp ? [whatsapp] : [])])];
}

/** One letter added, lost or changed, or two swapped. "Stall 12" and "Stall 13" are no slip. */
function isTypo(a: string, b: string) {
  if (Math.max(a.length, b.length) < LEAST_TYPO_LENGTH) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  const isOneEdit = isSwap || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1);
  return isOneEdit && a.replace(/\D/g, '') === b.replace(/\D/g, '');
}

/** How two names that are not one resemble each other, if they do. */
export function likenessOfNames(a: string, b: string) {
  const [fewer = [], more = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  if (fewer.join('') === more.join('')) return fewer.length ? 'the same name' : undefined;
  if (isTypo(fewer.join(''), more.join(''))) return 'nearly the same name';
  const isWithin =
    fewer.every((word) => more.includes(word)) && fewer.some((word) => !COMMON_WORDS.has(word));
  const addsNumber = more.some((word) => /\d/.test(word) && !fewer.includes(word));
  return isWithin && !addsNumber ? 'the same name but for a word' : undefined;
}

/** Why two listings may be one business, if they may. */
export function likeness(a: Listing, b: Listing) {
  const metres = metresBetween(a, b);
  if (metres > NAMESAKE_WITHIN_METRES) return undefined;
  const ofNames = likenessOfNames(a.name, b.name);
  if (metres > ALIKE_WITHIN_METRES) return ofNames === 'the same name' ? ofNames : undefined;
  return ofNames ?? (a.whatsapp && a.whatsapp === b.whatsapp ? 'the same phone' : undefined);
}
