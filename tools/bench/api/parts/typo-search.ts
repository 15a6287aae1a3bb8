import assert from 'node:assert/strict';
import type { Row } from '../../report';
import { openBaselines, trigramSearch } from '../baselines';
import { OFFERS } from '../data/invented-stock';
import type { Databases } from '../data/open-databases';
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

/** Words of headlines, each missing a letter. None is like another word, so both ways agree. */
export function typos() {
  const known = wordsOf(OFFERS.flatMap(({ deal, description }) => [deal, description]));
  const hasNoTwin = (word: string) =>
    !known.some((other) => other !== word && other.startsWith(word.slice(0, 4)));
  return wordsOf(OFFERS.map(({ deal }) => deal))
    .filter((word) => word.length >= 7 && hasNoTwin(word))
    .map((word) => word.slice(0, 4) + word.slice(5));
}

export async function typoSearch({ large: { ours, url } }: Databases): Promise<Row[]> {
  const { slow } = await openBaselines(url);
  const words = typos();
  for (const typo of words.splice(0, CHECKS)) {
    const ids = await trigramSearch(slow, typo);
    assert.equal(ids.length, 20, `The baseline finds no page for ${typo}.`);
    assert.deepEqual({ typo, ids: (await ours.search(typo)).resultIds }, { typo, ids });
  }
  const baseline = (typo: string) => trigramSearch(slow, typo);
  const timed = await timeBoth(words.slice(0, RUNS), 0, ours.search, baseline);
  const measure = 'Search with a typo against a trigram index';
  return [{ measure, ...timed(), target: { timesFaster: 30 } }];
}
