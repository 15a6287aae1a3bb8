import type { Coordinates, ExploreQuery, Understood } from '@synchronia/domain';
import { openPage, PAGE_SIZE } from '../../../platform/database/paging';
import { positionIn } from '../../geo';
import { findClosestMatches, findMatches } from './find-matches';
import type { Match } from './rank-matches';
import type { Searcher } from './reading/corrections';
import { readKeyword, type Reading } from './reading/read-keyword';
import { CORRECTED_PERSON } from './sources';

const DEALS_PER_PERSON = 3;
/** Before the first person who is not what the keyword names. */
const DEALS_FIRST = 5;

// A cursor: the keyword as it was taken, how it was loosened, how many deals came first, and how
// far people and deals have each got.
const REACHED = ['integer', 'integer', 'integer', 'text'] as const;
const CURSOR = ['text', 'integer', 'integer', ...REACHED, ...REACHED] as const;
type Reached = [taken: number, rank: number, merit: number, id: string];

/** One page of people and deals, and the businesses beside the first. */
export async function findExplorePage(searcher: Searcher, query: ExploreQuery, near: Coordinates) {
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
  const asked = {
    query,
    near,
    circle,
    page,
    limit: offset + PAGE_SIZE,
    cap,
    afterPerson,
    afterDeal,
  };

  // A list goes on as it began, also when better matches have come or gone meanwhile.
  const { reading, loosening, people, deals, businesses } = key
    ? await findMatches(
        searcher,
        asked,
        await readKeyword(searcher, keyword, { near, meant: key[0] }),
        key[1],
      )
    : await findClosestMatches(searcher, asked);
  const personRank = people.best[0]?.rank;
  const dealsFirst = key?.[2] ?? (personRank === 0 ? 0 : DEALS_FIRST);
  const turns = takeTurns([people.best, deals.best], reached, dealsFirst).slice(
    offset,
    asked.limit,
  );
  const [lastPerson, lastDeal] = turns.at(-1)?.reached ?? [];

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
