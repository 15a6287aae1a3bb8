import type { ExploreQuery } from '@synchronia/domain';
import { PAGE_SIZE, pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';
import { areaConditions } from './area-conditions';
import { correctionsOf, oneTypoAway, typosForgiven } from './corrections';
import { exploreSources } from './explore.repository';
import { rankMatches, type Tier } from './rank-matches';
import { relevanceTiers, type Term } from './relevance-tiers';
import { wordsRepository } from './words.repository';

const MAX_TERMS = 12;
// Nobody who types "massage in Nairobi" needs the word "in" to be there. "A" may be an initial.
const FILLERS = new Set('an and at for in of the with na ya wa'.split(' '));
const NOTHING = { count: 0, resultIds: [], businessIds: [] };

interface ExplorePage {
  /** Of people and deals, up to the page's cap. */
  count: number;
  resultIds: string[];
  businessIds: string[];
}

/** Searches for the keyword as typed. Only when that finds nothing at all is it corrected. */
export async function findExplorePage(
  store: Store,
  viewerId: string,
  { keyword, page, latitude, longitude }: ExploreQuery,
): Promise<ExplorePage> {
  const centre =
    latitude === undefined || longitude === undefined ? undefined : { latitude, longitude };
  const { people, deals, businesses } = exploreSources(store, viewerId, areaConditions(centre));
  const words = wordsRepository(store);
  const { offset, countCap } = pageWindow(page);

  async function findPage(tiers: Tier[]): Promise<ExplorePage | undefined> {
    const widest = tiers.at(-1);
    const [personCount, dealCount, businessCount] = await Promise.all([
      people.count(widest, countCap),
      deals.count(widest, countCap),
      keyword ? businesses.count(widest, PAGE_SIZE) : 0,
    ]);
    const count = Math.min(personCount + dealCount, countCap);
    if (count + businessCount === 0) return undefined;

    const sources = [...(personCount ? [people] : []), ...(dealCount ? [deals] : [])];
    const ranked = await rankMatches(sources, tiers, Math.min(count, offset + PAGE_SIZE));
    const businessIds = page === 1 ? await rankMatches([businesses], tiers, businessCount) : [];
    return { count, resultIds: ranked.slice(offset), businessIds };
  }

  async function correct({ typed }: Term): Promise<Term> {
    if (!typosForgiven(typed)) return { typed };
    const known = await words.findNear(typed, oneTypoAway(typed));
    return { typed, corrections: correctionsOf(typed, known) };
  }

  if (!keyword) return (await findPage([undefined])) ?? NOTHING;
  const terms = termsOf(await words.split(keyword));
  if (!terms.length) return NOTHING;
  return (
    (await findPage(relevanceTiers(terms))) ??
    (await findPage(relevanceTiers(await Promise.all(terms.map(correct))))) ??
    NOTHING
  );
}

function termsOf(words: string[]): Term[] {
  const telling = words.filter((word) => !FILLERS.has(word));
  const kept = new Set(telling.length ? telling : words);
  return [...kept].slice(0, MAX_TERMS).map((typed) => ({ typed }));
}
