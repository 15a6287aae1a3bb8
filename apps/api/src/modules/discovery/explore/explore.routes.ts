import { type ExploreQuery, type ExploreResult, listExploreResults } from '@synchronia/domain';
import { sql } from 'kysely';
import { openPage, PAGE_SIZE, pageWindow } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { positionIn } from '../../geo';
import { toPerson } from '../../accounts';
import { findPeople } from '../community/people';
import { dealCards } from '../deals/deal-cards';
import { correctionsOf, oneTypoAway, typosForgiven } from './corrections';
import { countEmptySearch } from './empty-searches';
import { type Progress, rankMatches, relevanceTiers, type Term, type Tier } from './rank-matches';
import { areaConditions, exploreSources, findBusinesses } from './sources';

export function exploreRoutes(route: Route, { store, log }: Pick<Services, 'store' | 'log'>) {
  route(listExploreResults, async ({ query, actor, origin }) => {
    const { paging, resultIds, businessIds } = await findExplorePage(store, actor.id, query);
    if (query.keyword && !paging.totalPages && paging.currentPage === 1 && !businessIds.length) {
      // A search must still answer while nothing can be written.
      await countEmptySearch(store, query.keyword, positionIn(query)).catch((error: unknown) =>
        log.warn({ err: error }, 'An empty search was not counted'),
      );
    }
    const [people, deals, businesses] = await Promise.all([
      findPeople(store, resultIds),
      dealCards(store, { actor, origin }, resultIds),
      findBusinesses(store, businessIds),
    ]);
    const results: ExploreResult[] = [...people.map((row) => toPerson(origin, row)), ...deals];
    return {
      ...paging,
      results: results.sort((a, b) => resultIds.indexOf(a._id) - resultIds.indexOf(b._id)),
      businesses: businesses.map(({ id, name, city, logo }) => ({
        _id: id,
        name,
        city,
        logo: pictureUrl(origin, logo),
      })),
    };
  });
}

const MAX_TERMS = 12;
// Nobody who types "massage in Nairobi" needs the word "in" to be there. "A" may be an initial.
const FILLERS = new Set('an and at for in of the with na ya wa'.split(' '));
// A cursor: whether the keyword was corrected, the tier, and how far people and deals have each got.
const REACHED = ['integer', 'integer', 'text'] as const;
type Reached = [taken: number, merit: number, id: string];
type Key = [isCorrected: number, tierIndex: number, ...people: Reached, ...deals: Reached];

function toKey(isCorrected: boolean, { tierIndex, reached }: Progress): Key {
  const of = (at: number): Reached => {
    const { taken = 0, merit = 0, id = '' } = reached[at] ?? {};
    return [taken, merit, id];
  };
  return [Number(isCorrected), tierIndex, ...of(0), ...of(1)];
}

function toProgress([, tierIndex, ...parts]: Key): Progress {
  const reached = [parts.slice(0, 3), parts.slice(3)] as Reached[];
  return {
    tierIndex,
    reached: reached.map(([taken, merit, id]) => (taken ? { taken, merit, id } : undefined)),
  };
}

/** Searches for the keyword as typed. Only when that finds nothing at all is it corrected. */
export async function findExplorePage(
  store: Store,
  viewerId: string,
  { keyword, latitude, longitude, ...place }: ExploreQuery,
) {
  const centre = positionIn({ latitude, longitude });
  const { people, deals, businesses } = exploreSources(store, viewerId, areaConditions(centre));
  const { page, key, offset, answer } = openPage(
    place,
    ['explore', keyword],
    ['integer', 'integer', ...REACHED, ...REACHED],
  );
  const { countCap } = pageWindow(page);
  const nothing = { paging: answer(0, undefined), resultIds: [], businessIds: [] };

  async function findPage(tiers: Tier[], isCorrected = false) {
    const widest = tiers.at(-1);
    const [personCount, dealCount, businessCount] = await Promise.all([
      people.count(widest, countCap),
      deals.count(widest, countCap),
      keyword ? businesses.count(widest, PAGE_SIZE) : 0,
    ]);
    const count = Math.min(personCount + dealCount, countCap);
    if (count + businessCount === 0) return undefined;

    const sources = [personCount ? people : undefined, dealCount ? deals : undefined];
    // After a cursor the count no longer says what is left, so one match more is asked for.
    const limit = key ? PAGE_SIZE + 1 : Math.min(count, offset + PAGE_SIZE);
    const ranked = await rankMatches(sources, tiers, limit, key && toProgress(key));
    const shown = ranked.slice(offset, offset + PAGE_SIZE);
    const last = shown.at(-1);
    const likelyLeft = ranked.length > PAGE_SIZE ? count - (page - 1) * PAGE_SIZE : 0;
    const left = key ? Math.max(ranked.length, likelyLeft) : count;
    const named = page === 1 ? await rankMatches([businesses], tiers, businessCount) : [];
    return {
      paging: answer(left, last && toKey(isCorrected, last.progress)),
      resultIds: shown.map(({ id }) => id),
      businessIds: named.map(({ id }) => id),
    };
  }

  async function correct({ typed }: Term): Promise<Term> {
    if (!typosForgiven(typed)) return { typed };
    const known = await findNear(store, typed);
    return { typed, corrections: correctionsOf(typed, known) };
  }

  if (!keyword) return (await findPage([undefined])) ?? nothing;
  const terms = termsOf(await splitWords(store, keyword));
  if (!terms.length) return nothing;
  const corrected = async () =>
    findPage(relevanceTiers(await Promise.all(terms.map(correct))), true);
  // A list goes on as it began, also when the exact matches have come or gone meanwhile.
  if (key) return (await (key[0] ? corrected() : findPage(relevanceTiers(terms)))) ?? nothing;
  return (await findPage(relevanceTiers(terms))) ?? (await corrected()) ?? nothing;
}

function termsOf(words: string[]): Term[] {
  const telling = words.filter((word) => !FILLERS.has(word));
  const kept = new Set(telling.length ? telling : words);
  return [...kept].slice(0, MAX_TERMS).map((typed) => ({ typed }));
}

const SIMILAR_WORDS = 40;

/** By the function that splits the stored text, so that the two can never disagree. */
async function splitWords({ db }: Store, keyword: string) {
  const { rows } = await sql<{ word: string }>`
    select unnest(search_words(${keyword})) as word`.execute(db);
  return rows.map((row) => row.word);
}

/** The known words that share most trigrams with `typed`, and those that are one typo away. */
async function findNear({ db }: Store, typed: string) {
  const spellings = oneTypoAway(typed);
  const nearIn = (table: string) => sql`
    select word from ${sql.table(table)} where word = any(${spellings}::text[])
    union (
      select word from ${sql.table(table)} where word collate "default" % ${typed}
      group by word order by similarity(word, ${typed}) desc, word limit ${SIMILAR_WORDS})`;
  const { rows } = await sql<{ word: string }>`
    ${nearIn('stock_words')} union ${nearIn('user_words')}`.execute(db);
  return rows.map((row) => row.word);
}
