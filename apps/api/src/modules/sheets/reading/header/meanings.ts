import { isDealColumn } from '../../source-row';
import {
  HEADER_NAMES,
  type Heading,
  LEADING_WORDS,
  OF_BUSINESS,
  OF_DEAL,
  TRAILING_WORDS,
} from './header-names';

export interface Meaning {
  heading: Heading;
  /** The plainest header has 0. */
  rank: number;
  /** It holds a piece of the value, as `Image 2` does. */
  isPart?: boolean;
}

export const MAX_TITLE_LENGTH = 100;
const REMARK = /\([^()]*\)|\[[^[\]]*\]|(\bin )?(?<![a-z])(kes|kshs?)\b/gi;
const DAY_OF_HOURS = /^opening.?hours\W\d\W(day|hours)$/i;
const RANK_PER_WORD = 100;

export const keyOf = (title: string) =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const wordsOf = (title: string) =>
  title
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|['’]s\b/gu, ' ')
    .toLowerCase()
    .match(/\p{L}+|\p{N}+/gu) ?? [];

const MEANINGS = new Map(
  (Object.entries(HEADER_NAMES) as [Heading, string][]).flatMap(([heading, names]) =>
    names.split(',').map((name, rank): [string, Meaning] => [keyOf(name), { heading, rank }]),
  ),
);

/** What a header means, whatever its case, spacing, remark, prefix and path. */
export function meaningOf(title: string): Meaning | undefined {
  if (title.length > MAX_TITLE_LENGTH) return undefined;
  if (DAY_OF_HOURS.test(title)) return { heading: 'hours', rank: RANK_PER_WORD, isPart: true };
  const bare = title.replace(REMARK, '');
  const meaning = MEANINGS.get(keyOf(title)) ?? MEANINGS.get(keyOf(bare)) ?? ofWords(wordsOf(bare));
  return meaning?.heading === 'images' ? { ...meaning, isPart: true } : meaning;
}

/** Sheds as few words as it can, from either end, until a known header is left. */
function ofWords(given: string[]): Meaning | undefined {
  // "Name of the business" is "business name".
  const at = given.indexOf('of');
  const words = at > 0 ? [...given.slice(at + 1), ...given.slice(0, at)] : given;
  const firstKept = words.findIndex(
    (word) => ![LEADING_WORDS, OF_BUSINESS, OF_DEAL].some((set) => set.has(word)),
  );
  const lastKept = words.findLastIndex((word) => !TRAILING_WORDS.has(word) && !/^\d/.test(word));
  for (let start = 0; start <= (firstKept < 0 ? words.length - 1 : firstKept); start++) {
    for (let end = words.length; end > Math.max(start, lastKept); end--) {
      const known = MEANINGS.get(words.slice(start, end).join(''));
      const heading = known && within(known.heading, words.slice(0, start), words.slice(end));
      if (!heading) continue;
      return { heading, rank: known.rank + RANK_PER_WORD * (words.length - end + start) };
    }
  }
  return undefined;
}

/** What the shed words make of a heading. A "Shop URL" is no shop, and a "Product location" no place. */
function within(heading: Heading, before: string[], after: string[]): Heading | undefined {
  const [isBusinesses, isDeals] = [OF_BUSINESS, OF_DEAL].map((owners) =>
    before.some((word) => owners.has(word)),
  );
  if (heading === 'figure') return undefined;
  if (heading === 'name' || heading === 'business' || heading === 'deal') {
    if (after.some((word) => !['name', 'text', 'en'].includes(word))) return undefined;
    if (heading !== 'name') return heading;
    if (isBusinesses || isDeals) return isDeals ? 'deal' : 'business';
    // A contact's name is a person's.
    return before.some((word) => /^(contact|addr|your|full)/.test(word)) ? undefined : heading;
  }
  const isLink = after.some((word) => /^(url|link)/.test(word));
  if (isLink && !/^(location|place|logo|images|whatsapp)$/.test(heading)) return undefined;
  if (heading === 'category') return heading;
  return (isDealColumn(heading) ? isBusinesses && !isDeals : isDeals) ? undefined : heading;
}
