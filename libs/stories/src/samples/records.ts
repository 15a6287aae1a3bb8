import { type Failure, FALLBACK_COORDINATES, type Language } from '@synchronia/domain';
import { offerSamples } from './offers';
import { peopleSamples } from './people';
import { wordsFor } from './words';

/** `long` has the longest text and prices, and `none` has nothing in any list. */
export type SampleSet = 'usual' | 'long' | 'none';

/** Where the sample shopper is. */
export const SAMPLE_POSITION = FALLBACK_COORDINATES;

/** An address that fails as a picture, and asks no server. */
export const BROKEN_PICTURE = 'data:,';

/** What a story draws from, and what its line answers with. */
export function samplesFor(set: SampleSet, language: Language) {
  const words = wordsFor(language, set === 'long');
  const failure: Failure = { code: 'sample', message: words.sentence };
  return {
    words,
    failure,
    /** `items`, or none of them in an empty state. */
    listOf: <Item>(...items: Item[]) => (set === 'none' ? [] : items),
    ...offerSamples(words, set === 'long' ? 1_250_000 : 1500),
    ...peopleSamples(words),
  };
}

export type Samples = ReturnType<typeof samplesFor>;
