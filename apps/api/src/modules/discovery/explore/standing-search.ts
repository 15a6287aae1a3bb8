import { type Coordinates, EXPLORE_RADIUS_METRES } from '@synchronia/domain';
import type { Services } from '../../../platform/services';
import { readKeyword } from './reading/read-keyword';
import { anyOf, queryOfAll } from './reading/terms';
import { wordListFor } from './reading/word-list';

/**
 * A keyword as an alert keeps it: a `tsquery` and filters, for deals that are yet to be posted. A
 * word that no deal has may be a typo or just what the shopper is waiting for, so both are kept.
 */
export async function standingSearch(
  { store, settings }: Pick<Services, 'store' | 'settings'>,
  keyword: string,
  near: Coordinates,
) {
  const searcher = { store, list: wordListFor(settings), viewerId: '' };
  const asTyped = await readKeyword(searcher, keyword, { near, meant: keyword, isStanding: true });
  const corrected = await readKeyword(searcher, keyword, { near, isStanding: true });
  // A guess counts only if it is a listed word: "sushi" must not wait for a "sash".
  const isSure = corrected.terms.every(
    ({ phrase, isListed }) => isListed || asTyped.phrases.includes(phrase),
  );
  const { place, maxPrice, participants, terms } = isSure ? corrected : asTyped;
  const queries = [queryOfAll(asTyped.terms), queryOfAll(terms)];
  return {
    keyword,
    query: queries[1] ? anyOf(queries.filter(Boolean)) : null,
    area: place && {
      name: place.name,
      latitude: place.latitude,
      longitude: place.longitude,
      radiusMetres: EXPLORE_RADIUS_METRES,
    },
    maxPrice,
    participants,
  };
}
