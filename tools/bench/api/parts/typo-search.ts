import assert from 'node:assert/strict';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import { openBaselines, trigramSearch } from '../baselines';
import { OFFERS } from '../data/invented-stock';
import type { Databases } from '../data/open-databases';
import { pointInKenya } from '../data/places';
import { timeBoth } from '../timing';

const CHECKS = 6;

const wordsOf = (texts: string[]) => [
  ...new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g),
  ),
];

/** Words of headlines, each missing a letter. None is like another word, so both ways agree. */
export function typos(missing = 4) {
  const known = wordsOf(OFFERS.flatMap(({ deal, description }) => [deal, description]));
  const hasNoTwin = (word: string) =>
    !known.some((other) => other !== word && other.startsWith(word.slice(0, 4)));
  return wordsOf(OFFERS.map(({ deal }) => deal))
    .filter((word) => word.length >= 7 && hasNoTwin(word))
    .map((word) => word.slice(0, missing) + word.slice(missing + 1));
}

export async function typoSearch({ large: { ours, url } }: Databases): Promise<Row[]> {
  const { slow } = await openBaselines(url);
  const random = seededRandom('typos');
  const fromAnywhere = (typo: string) => ({ typo, near: pointInKenya(random) });
  const [warmUps, asked] = [typos(5).map(fromAnywhere), typos().map(fromAnywhere)];
  // The baseline knows no distance, so our order is held to that of sorting every match instead.
  for (const { typo, near } of asked.slice(0, CHECKS)) {
    const [ids, baseline] = [await ours.sortedSearch(typo, near), await trigramSearch(slow, typo)];
    assert.deepEqual([ids.length, baseline.length], [20, 20], `There is no page for ${typo}.`);
    assert.deepEqual({ typo, ids: (await ours.search(typo, near)).resultIds }, { typo, ids });
  }
  const timed = await timeBoth(
    [...warmUps, ...asked.slice(CHECKS)],
    warmUps.length,
    ({ typo, near }) => ours.search(typo, near),
    ({ typo }) => trigramSearch(slow, typo),
  );
  const measure = 'Search with a typo against a trigram index';
  return [{ measure, ...timed(), target: { timesFaster: 30 } }];
}
