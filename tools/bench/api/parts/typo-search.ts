import assert from 'node:assert/strict';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import { nearestWithWord, openBaselines, trigramSearch } from '../baselines';
import { OFFERS } from '../data/invented-stock';
import type { Databases } from '../data/open-databases';
import { pointInKenya } from '../data/places';
import { timeBoth } from '../timing';

const [CHECKS, RUNS] = [6, 20];

const wordsOf = (texts: string[]) => [
  ...new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g),
  ),
];

const misspell = (word: string) => word.slice(0, 4) + word.slice(5);

/** Words of headlines. None is like another word, so both ways take a typo of it alike. */
function longWords() {
  const known = wordsOf(OFFERS.flatMap(({ deal, description }) => [deal, description]));
  const hasNoTwin = (word: string) =>
    !known.some((other) => other !== word && other.startsWith(word.slice(0, 4)));
  return wordsOf(OFFERS.map(({ deal }) => deal)).filter(
    (word) => word.length >= 7 && hasNoTwin(word),
  );
}

export const typos = () => longWords().map(misspell);

export async function typoSearch({ large: { ours, url } }: Databases): Promise<Row[]> {
  const { slow } = await openBaselines(url);
  const random = seededRandom('typos');
  const asked = longWords().map((word) => ({
    word,
    typo: misspell(word),
    near: pointInKenya(random),
  }));
  // The baseline knows no distance, so its order cannot be compared with ours.
  for (const { word, typo, near } of asked.slice(0, CHECKS)) {
    assert.equal(
      (await trigramSearch(slow, typo)).length,
      20,
      `The baseline finds no page for ${typo}.`,
    );
    const { resultIds } = await ours.search(typo, near);
    assert.equal(resultIds.length, 20, `We find no page for ${typo}.`);
    const nearest = await nearestWithWord(slow, word, near);
    assert.ok(resultIds.includes(nearest), `Our page for ${typo} lacks the nearest ${word}.`);
  }
  const timed = await timeBoth(
    asked.slice(CHECKS, CHECKS + RUNS),
    0,
    ({ typo, near }) => ours.search(typo, near),
    ({ typo }) => trigramSearch(slow, typo),
  );
  const measure = 'Search with a typo against a trigram index';
  return [{ measure, ...timed(), target: { timesFaster: 30 } }];
}
