import { sql } from 'kysely';
import { PAGE_SIZE } from '../../../platform/database/paging';
import { isOnOffer } from '../../catalogue';
import { hasDealFilters, isOrdered, type Search } from './deal-conditions';
import { dealSource } from './deal-order';
import { findBest, type Match, type Source } from './rank-matches';
import type { Searcher } from './reading/corrections';
import { findInStock } from './reading/known-words';
import { readKeyword, type Reading } from './reading/read-keyword';
import { neededOf, queryUpTo } from './reading/terms';
import { isAccidental, matches } from './remoteness';
import { businessSource, personSource } from './sources';

/** A call, and how much of each list it needs. */
export interface Asked extends Pick<Search, 'query' | 'near' | 'circle'> {
  page: number;
  limit: number;
  cap: number;
  afterPerson?: Match;
  afterDeal?: Match;
}

/** Each is tried when those before it find no deal. */
const LOOSENINGS: Pick<Search, 'isAnyWord' | 'isAnywhere'>[] = [
  {},
  { isAnyWord: true },
  { isAnywhere: true },
  { isAnyWord: true, isAnywhere: true },
];
const ANY_WORD = 1;

const NOTHING = { best: [] as Match[], count: 0 };

/** The people, deals and businesses that one reading finds, at one of the `LOOSENINGS`. */
export async function findMatches(
  { store, viewerId }: Searcher,
  asked: Asked,
  reading: Reading,
  loosening = 0,
) {
  const { query, circle, page, limit, cap } = asked;
  const search = { ...asked, reading, ...LOOSENINGS[loosening] };
  const isDealsOnly = hasDealFilters(query) || isOrdered(query);
  const isUsual =
    page === 1 && !isDealsOnly && !circle && reading.terms.length === 1 && !reading.parts.length;
  const find = (source: Source, after?: Match, most = limit) =>
    findBest(store, source, { limit: most, cap, after, isUsual });

  // Punctuation alone is not the same as no keyword.
  const isBlank = !!query.keyword && !reading.words.length;
  const [deals, people, businesses] = await Promise.all([
    isBlank ? NOTHING : find(dealSource(store, search), asked.afterDeal),
    isBlank || isDealsOnly || viewerId === undefined
      ? NOTHING
      : find(personSource(store, viewerId, search), asked.afterPerson),
    !reading.words.length || isDealsOnly || page > 1
      ? NOTHING
      : find(businessSource(store, search), undefined, PAGE_SIZE),
  ]);
  return { reading, loosening, people, deals, businesses };
}

/** Reads the keyword, and asks for less and less of it until a deal is found. */
export async function findClosestMatches(searcher: Searcher, asked: Asked) {
  const { query, near } = asked;
  const { keyword, exact } = query;
  const reading = await readKeyword(searcher, keyword, {
    near,
    meant: exact ? keyword : undefined,
  });
  const found = await findMatches(searcher, asked, reading);
  const { people, deals, businesses } = found;
  const needed = neededOf(reading.terms).length;
  if (!needed) return found;

  const [best] = deals.best;
  if (best) {
    // In a sentence, a deal about two of the words beats one that merely mentions all three.
    const isSentence =
      reading.terms.length > 2 && needed > 1 && !reading.isCheapFirst && !isOrdered(query);
    if (!isSentence || !isAccidental(best.rank)) return found;
    const loose = await findMatches(searcher, asked, reading, ANY_WORD);
    return (loose.deals.best[0]?.rank ?? Infinity) < best.rank ? loose : found;
  }

  const doubted = exact || businesses.count ? [] : await findWordsOfNothing(searcher, reading);
  if (doubted.length) {
    const retried = await findMatches(
      searcher,
      asked,
      await readKeyword(searcher, keyword, { near, doubted }),
    );
    if (retried.deals.count) return retried;
  }
  // Whoever was found by name was what the shopper looked for.
  if (people.best[0]?.rank === 0 || (businesses.count && reading.namedIds.length)) return found;

  for (const [loosening, { isAnyWord, isAnywhere }] of LOOSENINGS.entries()) {
    if (
      !loosening ||
      (isAnyWord && needed < 2 && !reading.isCheapFirst) ||
      (isAnywhere && !reading.place)
    )
      continue;
    const loose = await findMatches(searcher, asked, reading, loosening);
    if (loose.deals.count) return loose;
  }
  return found;
}

/** The stock's words are never forgotten, so a typo in a deal long gone still looks like a word. */
async function findWordsOfNothing({ store }: Searcher, { terms, typed }: Reading) {
  const known = await findInStock(store, typed);
  const doubtful = terms.filter(({ phrase, isListed }) => !isListed && known.includes(phrase));
  const unused = doubtful.map(async (term) => {
    const { rows } = await sql`
      with found as materialized (select from deals where ${matches(queryUpTo(term))} and ${isOnOffer(store)})
      select from found limit 1`.execute(store.db);
    return rows.length ? [] : term.phrase;
  });
  return (await Promise.all(unused)).flat();
}
