import { typoCost, typosForgiven } from '@synchronia/domain';
import type { Store } from '../../../../platform/database/store';
import {
  findSimilar,
  findSpellings,
  halvesOf,
  type KnownWord,
  type StockFacts,
} from './known-words';
import { RULE_WORDS } from './wish-rules';
import type { WordList } from './word-list';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
// Added to a guess's cost, to choose among guesses that are about as near.
const DOUBT = {
  unfinished: 0.5,
  unlisted: 0.15,
  unstocked: 0.15,
  personal: 0.45,
  otherInitial: 0.2,
};
/** No guess of two typos can do much better, and those are slow to find. */
const SURE = 1 + DOUBT.unlisted;
const SHORTEST_UNFINISHED = 5;

export interface Searcher {
  store: Store;
  list: WordList;
  viewerId: string;
}

/** Every spelling one typo away. In a short word one typo can spoil nearly all the trigrams. */
export function oneTypoAway(word: string): string[] {
  const letters = [...word];
  return [...letters, ''].flatMap((letter, index) => {
    const before = letters.slice(0, index).join('');
    const from = (skipped: number) => letters.slice(index + skipped).join('');
    return [
      before + from(1),
      before + (letters[index + 1] ?? '') + letter + from(2),
      ...ALPHABET.flatMap((other) => [before + other + from(0), before + other + from(1)]),
    ];
  });
}

const isListed = (list: WordList, word: string) => list.spellings.has(word) || list.has(word);

/** Whether the word is spelled as something that search knows, or starts such a word. */
export const isSpelledWell = (list: WordList, facts: StockFacts, word: string) =>
  RULE_WORDS.has(word) ||
  isListed(list, word) ||
  facts.has(word) ||
  facts.startsAnother(word) ||
  facts.kinOf(word).length > 0;

function bestGuess(list: WordList, typed: string, words: string[], known: KnownWord[]) {
  const stock = new Set(known.flatMap(({ word, isStock }) => (isStock ? word : [])));
  // A person's name is no typo of another's, but it may be one of a deal's word.
  const isSomeone = known.some(({ word, isStock }) => word === typed && !isStock);
  const guesses = [...new Set([...words, ...known.map(({ word }) => word)])].flatMap((word) => {
    const isCommon = isListed(list, word) || RULE_WORDS.has(word);
    if (word === typed || word.length < 3 || (isSomeone && !isCommon && !stock.has(word)))
      return [];
    const whole = typoCost(typed, word);
    const isUnfinished = whole > typosForgiven(typed);
    const start = Math.min(
      ...[0, 1].map((more) => typoCost(typed, word.slice(0, typed.length + more))),
    );
    if (isUnfinished && start > (typed.length < SHORTEST_UNFINISHED ? 0 : 1)) return [];
    const hasOtherInitial = typoCost(typed.charAt(0), word.charAt(0)) >= 1;
    // Nearly any three letters are one slip from some word.
    if (typed.length === 3 && (hasOtherInitial || (!isCommon && whole >= 1))) return [];
    const cost =
      (isUnfinished ? start + DOUBT.unfinished : whole) +
      (hasOtherInitial ? DOUBT.otherInitial : 0) +
      (list.has(word) || list.areaOf(word) ? 0 : DOUBT.unlisted) +
      (stock.has(word) ? 0 : isCommon ? DOUBT.unstocked : DOUBT.personal);
    return { word, cost };
  });
  // A letter is left out more often than one is added.
  guesses.sort(
    (a, b) => a.cost - b.cost || b.word.length - a.word.length || (a.word < b.word ? -1 : 1),
  );
  return guesses[0];
}

/** The word or two that someone who typed this most likely meant. It is itself when none is near. */
export async function correct(
  { store, list, viewerId }: Searcher,
  facts: StockFacts,
  typed: string,
) {
  if (!typosForgiven(typed)) return [typed];
  const isCommon = (word: string) => isListed(list, word) || RULE_WORDS.has(word);

  const spellings = [...new Set(oneTypoAway(typed))];
  const near = await findSpellings(store, viewerId, spellings);
  const slip = bestGuess(list, typed, spellings.filter(isCommon), near);
  if (slip && slip.cost <= SURE) return [slip.word];

  const halves = halvesOf(typed, 2).find(
    (pair) =>
      pair.every((half) => RULE_WORDS.has(half)) ||
      pair.every((half) => half.length > 2 && (isCommon(half) || facts.has(half))),
  );
  if (halves) return halves;

  const alike = [...list.spellings, ...RULE_WORDS].filter(
    (word) => word.length >= typed.length - 2 && typoCost(typed.charAt(0), word.charAt(0)) < 1,
  );
  const similar = await findSimilar(store, viewerId, typed);
  return [
    bestGuess(list, typed, [...alike, ...spellings.filter(isCommon)], [...near, ...similar])
      ?.word ?? typed,
  ];
}
