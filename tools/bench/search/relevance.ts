import {
  type AnswerOf,
  type Coordinates,
  type Deal,
  type ExploreResult,
  FALLBACK_COORDINATES,
  formatDistance,
  type listExploreResults,
  metresBetween,
} from '@synchronia/domain';
import type { Row } from '../report';
import type { DemoSearch } from './demo-search';
import { type LabelledSearch, NEAR_METRES, readSearches, readUnanswerable } from './labels';

const TOP = 5;

export type MissListener = (description: string) => void;

const isDeal = (result: ExploreResult): result is Deal => !('username' in result);
const percent = (count: number, total: number) => ({ value: (100 * count) / total, unit: '%' });

function describe(heading: string, near: Coordinates, answer: AnswerOf<typeof listExploreResults>) {
  const top = answer.results.slice(0, TOP).map((result) => {
    if (!isDeal(result)) return `${result.username} (a person)`;
    const distance = formatDistance(metresBetween(near, result.dealLocationCoordinates));
    return `${result.adTitle}, ${result.title}, ${distance}`;
  });
  const understood = 'understood' in answer ? [JSON.stringify(answer.understood)] : [];
  return [heading, ...understood, ...top].join('\n    ');
}

const headingOf = ({ kind, town, keyword, offers }: LabelledSearch) =>
  `"${keyword}" (${kind}, from ${town}) wants ${offers}`;

/** How many searches of a file have an answer in the top five, and how many of those five are far. */
export async function relevance(
  { areas, search }: DemoSearch,
  { file, name, atLeast }: { file: string; name: string; atLeast?: number },
  onMiss: MissListener,
): Promise<Row[]> {
  const searches = readSearches(file, areas);
  const areFar: boolean[][] = [];
  let answered = 0;
  for (const labelled of searches) {
    const { keyword, near, named, accepts } = labelled;
    const answer = await search(keyword, near);
    const deals = answer.results.slice(0, TOP).filter(isDeal);
    if (deals.some(accepts)) answered += 1;
    else onMiss(describe(headingOf(labelled), near, answer));
    const isFar = (deal: Deal) => metresBetween(near, deal.dealLocationCoordinates) > NEAR_METRES;
    if (!named) areFar.push(deals.map(isFar));
  }
  const shareFar = (flags: boolean[]) => percent(flags.filter(Boolean).length, flags.length);
  return [
    {
      measure: `An answer in the top five, of ${searches.length} searches ${name}`,
      ...percent(answered, searches.length),
      target: atLeast === undefined ? undefined : { atLeast },
    },
    {
      measure: `Top-five deals over 25 km away with no place named, ${name}`,
      // No target: where a town has one match, far ones rightly fill the other four places.
      ...shareFar(areFar.flat()),
    },
    {
      measure: `First deals over 25 km away with no place named, ${name}`,
      ...shareFar(areFar.flatMap((flags) => flags.slice(0, 1))),
      target: { atMost: 5 },
    },
  ];
}

/** How often a keyword with no answer finds anything at all. */
export async function falseFinds({ search }: DemoSearch, onMiss: MissListener): Promise<Row[]> {
  async function measure(kind: string, name: string, atMost: number): Promise<Row> {
    const keywords = readUnanswerable().filter((row) => row.kind === kind);
    let found = 0;
    for (const { keyword } of keywords) {
      const answer = await search(keyword, FALLBACK_COORDINATES);
      if (!answer.results.length && !answer.businesses.length) continue;
      found += 1;
      onMiss(describe(`"${keyword}" (${kind}) wants nothing`, FALLBACK_COORDINATES, answer));
    }
    const measure = `Something is found, of ${keywords.length} ${name}`;
    return { measure, ...percent(found, keywords.length), target: { atMost } };
  }

  return [
    await measure('nonsense', 'nonsense keywords', 5),
    await measure('unsold', 'things that the demo does not sell', 25),
  ];
}
