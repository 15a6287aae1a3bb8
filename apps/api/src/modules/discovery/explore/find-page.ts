import { type Coordinates, type ExploreQuery, type Understood } from '@synchronia/domain';
import { sql } from 'kysely';
import { openPage, PAGE_SIZE } from '../../../platform/database/paging';
import { isOnOffer } from '../../catalogue';
import { positionIn } from '../../geo';
import type { Search } from './deal-conditions';
import { dealSource } from './deal-order';
import { findBest, type Match } from './rank-matches';
import type { Searcher } from './reading/corrections';
import { findInStock } from './reading/known-words';
import { readKeyword, type Reading } from './reading/read-keyword';
import { neededOf, queryUpTo } from './reading/terms';
import { isAccidental, matches } from './remoteness';
import { businessSource, CORRECTED_PERSON, personSource } from './sources';

const DEALS_PER_PERSON = 3;
/** Before the first person who is not what the keyword names. */
const DEALS_FIRST = 5;

/** Each is tried when those before it find no deal. */
const LOOSENINGS: Pick<Search, 'isAnyWord' | 'isAnywhere'>[] = [
  {},
  { isAnyWord: true },
  { isAnywhere: true },
  { isAnyWord: true, isAnywhere: true },
];

const ANY_WORD = 1;

// A cursor: how the list began, and how far people and deals have each got.
const REACHED = ['integer', 'integer', 'integer', 'text'] as const;
const CURSOR = ['text', 'integer', 'integer', ...REACHED, ...REACHED] as const;
type Reached = [taken: number, rank: number, merit: number, id: string];

const NOTHING = { best: [] as Match[], count: 0 };

export const hasDealFilters = (query: ExploreQuery) =>
  query.category !== 'All' ||
  !!(query['price[lte]'] || query.noOfParticipants) ||
  query.openNow ||
  query.endingSoon;

const isOrdered = ({ sort, nearestFirst }: ExploreQuery) => sort !== 'recommended' || nearestFirst;

/** One page of people and deals, and the businesses beside the first. */
export async function findExplorePage(searcher: Searcher, query: ExploreQuery, near: Coordinates) {
  const { store, viewerId } = searcher;
  const { keyword, sort, nearestFirst } = query;
  const centre = positionIn(query);
  const circle = centre && { ...centre, radiusMetres: query.distance };
  const list = ['explore', keyword, query.near, sort, nearestFirst];
  const { page, key, offset, countCap: cap, answer } = openPage(query, list, [...CURSOR]);
  const reached = [key?.slice(3, 7), key?.slice(7)].map(
    (part) => (part ?? [0, 0, 0, '']) as Reached,
  );
  const [afterPerson, afterDeal] = reached.map(([taken, rank, merit, id]) =>
    taken ? { rank, merit, id } : undefined,
  );
  const limit = offset + PAGE_SIZE;

  const findDeals = (reading: Reading, loosening: number) =>
    findBest(store, dealSource(store, { reading, query, near, circle, ...LOOSENINGS[loosening] }), {
      limit,
      cap,
      after: afterDeal,
    });

  async function findAll(reading: Reading, loosening = 0) {
    const search = { reading, query, near, circle };
    // Punctuation alone is not the same as no keyword.
    const isBlank = !!keyword && !reading.words.length;
    const isDealsOnly = isBlank || hasDealFilters(query) || isOrdered(query);
    const [people, deals, businesses] = await Promise.all([
      isDealsOnly
        ? NOTHING
        : findBest(store, personSource(store, viewerId, search), {
            limit,
            cap,
            after: afterPerson,
          }),
      isBlank ? NOTHING : findDeals(reading, loosening),
      isDealsOnly || !keyword || page > 1
        ? NOTHING
        : findBest(store, businessSource(store, search), { limit: PAGE_SIZE, cap }),
    ]);
    return { reading, loosening, people, deals, businesses };
  }

  async function findAfresh() {
    const meant = query.exact ? keyword : undefined;
    const found = await findAll(await readKeyword(searcher, keyword, { near, meant }));
    const { reading, people, deals, businesses } = found;
    const needed = neededOf(reading.terms).length;
    if (!needed) return found;
    if (deals.count) {
      // In a sentence, a deal about two of the words beats one that merely mentions all three.
      const isSentence =
        reading.terms.length > 2 && needed > 1 && !reading.isCheapFirst && !isOrdered(query);
      if (!isSentence || !isAccidental(deals.best[0]?.rank ?? 0)) return found;
      const loose = await findDeals(reading, ANY_WORD);
      const isBetter = (loose.best[0]?.rank ?? Infinity) < (deals.best[0]?.rank ?? 0);
      return isBetter ? { ...found, loosening: ANY_WORD, deals: loose } : found;
    }

    const doubted =
      query.exact || businesses.count ? [] : await findWordsOfNothing(searcher, reading);
    if (doubted.length) {
      const retried = await findAll(await readKeyword(searcher, keyword, { near, doubted }));
      if (retried.deals.count) return retried;
    }
    // Whoever was found by name was what the shopper looked for.
    if (people.best[0]?.rank === 0 || (businesses.count && reading.namedIds.length)) return found;
    for (const [loosening, { isAnyWord, isAnywhere }] of LOOSENINGS.entries()) {
      if (!loosening || (isAnyWord && needed < 2) || (isAnywhere && !reading.place)) continue;
      const loose = await findDeals(reading, loosening);
      if (loose.count) return { ...found, loosening, deals: loose };
    }
    return found;
  }

  // A list goes on as it began, also when better matches have come or gone meanwhile.
  const { reading, loosening, people, deals, businesses } = key
    ? await findAll(await readKeyword(searcher, keyword, { near, meant: key[0] }), key[1])
    : await findAfresh();
  const dealsFirst = key?.[2] ?? (people.best[0]?.rank === 0 ? 0 : DEALS_FIRST);
  const turns = takeTurns([people.best, deals.best], reached, dealsFirst).slice(offset, limit);
  const [lastPerson, lastDeal] = turns.at(-1)?.reached ?? [];

  const personRank = people.best[0]?.rank;
  const isByCorrection =
    !!key || deals.count + businesses.count > 0 || personRank === CORRECTED_PERSON;
  return {
    paging: answer(
      Math.min(people.count + deals.count, cap),
      lastPerson &&
        lastDeal && [reading.words.join(' '), loosening, dealsFirst, ...lastPerson, ...lastDeal],
    ),
    resultIds: turns.map(({ id }) => id),
    businessIds: businesses.best.map(({ id }) => id),
    understood: describe(reading, isByCorrection, loosening > 0),
  };
}

/** A person, then three deals, and so on, each with how far both lists have then got. */
function takeTurns(lists: Match[][], from: Reached[], dealsFirst: number) {
  const turns = lists.flatMap((matches, side) =>
    matches.map((match, index) => {
      const before = (from[side]?.[0] ?? 0) + index;
      const turn = side === 0 ? dealsFirst + before * DEALS_PER_PERSON : before + 0.5;
      return { ...match, side, turn, taken: before + 1 };
    }),
  );
  let reached = from;
  return turns
    .sort((a, b) => a.turn - b.turn)
    .map(({ id, rank, merit, side, taken }) => {
      reached = reached.with(side, [taken, rank, merit, id]);
      return { id, reached };
    });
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

function describe(reading: Reading, isByCorrection: boolean, isPartial: boolean): Understood {
  const { typed, words, terms, place, maxPrice, participants, when, isCheapFirst, parts } = reading;
  const isCorrected = typed.join() !== words.join();
  // A guess that found nothing is not worth showing, unless it became a filter.
  const isShown = !isCorrected || isByCorrection || parts.length > 0;
  return {
    words: isShown ? terms.flatMap(({ phrase }) => phrase.split(' ')) : typed,
    corrected: isCorrected && isShown ? words.join(' ') : null,
    ...{ area: place?.name ?? null, maxPrice, participants, when, isCheapFirst, isPartial, parts },
  };
}
