import type { Corrections } from './corrections';

/** A word of the keyword, as `search_words` gives it: it holds no quote and no backslash. */
export interface Term {
  typed: string;
  corrections?: Corrections;
}

// The marks of `search_document`. A name is a headline, a username or a business's name. A label
// adds a deal's business and category, or a profession.
const NAME = '^';
const LABEL = '+';
const ANYWHERE = '';

const whole = (mark: string, { typed, corrections }: Term) =>
  (corrections?.nearest.length ? corrections.nearest : [typed]).map((word) => `'${mark}${word}'`);

const loose = (mark: string, { typed, corrections }: Term) => [
  `'${mark}${typed}':*`,
  ...(corrections?.all ?? []).map((word) => `'${mark}${word}'`),
];

/**
 * Queries of type `tsquery`, the most relevant first. The last one matches all that the others do.
 * Unlike `ts_rank`, which must read every match, a tier can be read from its top and then left.
 */
export function relevanceTiers(terms: Term[]): string[] {
  const tier = (spellings: typeof whole, mark: string) =>
    terms.map((term) => `(${spellings(mark, term).join(' | ')})`).join(' & ');
  return [
    tier(whole, NAME),
    tier(whole, LABEL),
    tier(loose, NAME),
    tier(loose, LABEL),
    tier(loose, ANYWHERE),
  ];
}
