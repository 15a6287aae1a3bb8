import { typoCost, typosForgiven } from '@synchronia/domain';
import type { Store } from '../../../../platform/database/store';
import { findSimilar, findInStock, halvesOf, type KnownWord, type StockFacts } from './known-words';
import { ASIDES, RULE_WORDS } from './wish-rules';
import type { WordList } from './word-list';

export interface Searcher {
  store: Store;
  list: WordList;
  /** Undefined for a visitor, who finds no people, and is corrected to no word of theirs. */
  viewerId: string | undefined;
}

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
/** Added to a guess's cost, to choose among guesses that are about as near. */
const DOUBT = {
  unfinished: 0.5,
  unlisted: 0.15,
  unstocked: 0.15,
  personal: 0.45,
  otherInitial: 0.2,
};
/** No guess of two typos can do much better, and those are slow to find. */
const SURE = 1 + DOUBT.unlisted;
const MAX_CORRECTED_WORDS = 6;
/** So short a word is one slip from many. */
const SHORT = 4;
/** Sheng puts Swahili's infinitive or plural before any word: kuswim, madrinks. */
const SHENG_PREFIX = /^(ku|ma)(?=.{4})/;

/** Every spelling one typo away. In a short word one typo can spoil nearly all the trigrams. */
export function oneTypoAway(word: string): string[] {
  const letters = [...word];
  return [...letters, ''].flatMap((letter, index) => {
    const before = letters.slice(0, index).join('');
    const [rest, afterOne, afterTwo] = [0, 1, 2].map((skipped) =>
      letters.slice(index + skipped).join(''),
    );
    return [
      before + afterOne,
      before + (letters[index + 1] ?? '') + letter + afterTwo,
      ...ALPHABET.flatMap((other) => [before + other + rest, before + other + afterOne]),
    ];
  });
}

const isCommon = (list: WordList, word: string) => list.words.has(word) || RULE_WORDS.has(word);

/** Whether the word is spelled as something that search knows, or starts such a word. */
const isSpelledWell = (list: WordList, facts: StockFacts, word: string) =>
  isCommon(list, word) ||
  list.has(word) ||
  !!list.areaOf(word) ||
  facts.has(word) ||
  facts.startsAnother(word) ||
  facts.kinOf(word).length > 0;

const soundsAlike = (a: string, b: string) => typoCost(a.charAt(0), b.charAt(0)) < 1;

/** Infinity when it is not forgiven. The shorter the start of a word, the truer it must be. */
function slipCost(typed: string, word: string) {
  const whole = typoCost(typed, word);
  if (whole <= typosForgiven(typed)) return whole;
  const start = Math.min(
    ...[0, 1].map((more) => typoCost(typed, word.slice(0, typed.length + more))),
  );
  return start <= Math.min(1, 0.6 * (typed.length - SHORT)) || !start
    ? start + DOUBT.unfinished
    : Infinity;
}

/** `common` are listed words, and `known` those of the database. */
function bestGuess(list: WordList, typed: string, common: string[], known: KnownWord[]) {
  const stock = new Set(known.flatMap(({ word, isStock }) => (isStock ? word : [])));
  // A person's name is no typo of another's, but it may be one of a deal's word.
  const isSomeone = known.some(({ word, isStock }) => word === typed && !isStock);
  const others = known.flatMap(({ word, isStock }) => (isStock || !isSomeone ? word : []));

  const guesses = [...new Set([...common, ...others])].flatMap((word) => {
    const slip = word === typed || word.length < 3 ? Infinity : slipCost(typed, word);
    if (slip === Infinity) return [];
    const isListed = list.has(word) || !!list.areaOf(word);
    if (typed.length < SHORT && !(soundsAlike(typed, word) && (isListed || slip < 1))) return [];
    const source = stock.has(word) ? 0 : common.includes(word) ? DOUBT.unstocked : DOUBT.personal;
    const doubt =
      (soundsAlike(typed, word) ? 0 : DOUBT.otherInitial) + (isListed ? 0 : DOUBT.unlisted);
    return { word, cost: slip + source + doubt };
  });
  // A letter is left out more often than one is added.
  return guesses.sort(
    (a, b) => a.cost - b.cost || b.word.length - a.word.length || (a.word < b.word ? -1 : 1),
  )[0];
}

/** The word or two that someone who typed this most likely meant, if any is near. */
async function correct({ store, list, viewerId }: Searcher, facts: StockFacts, typed: string) {
  const spellings = [...new Set(oneTypoAway(typed))];
  const common = spellings.filter((word) => isCommon(list, word) || list.spellings.has(word));
  const near = (await findInStock(store, spellings)).map((word) => ({ word, isStock: true }));
  const slip = bestGuess(list, typed, common, near);
  if (slip && slip.cost <= SURE) return [slip.word];

  const bare = typed.replace(SHENG_PREFIX, '');
  if (bare !== typed && list.has(bare)) return [bare];

  // An aside may be missing from a match, which would leave "airtime" as mere air.
  const isWord = (half: string) =>
    half.length > 2 &&
    !ASIDES.has(half) &&
    (isCommon(list, half) || list.has(half) || facts.has(half));
  const halves = halvesOf(typed, 2).find(
    (pair) => pair.every(isWord) || pair.every((half) => RULE_WORDS.has(half)),
  );
  if (halves) return halves;

  const alike = [...list.words, ...RULE_WORDS].filter(
    (word) => word.length >= typed.length - 2 && soundsAlike(typed, word),
  );
  const similar = await findSimilar(store, viewerId, typed, spellings);
  const guess = bestGuess(list, typed, [...common, ...alike], similar);
  return guess && [guess.word];
}

/** Each word as it was most likely meant. `doubted` ones are corrected although the stock has had them. */
export async function correctWords(
  searcher: Searcher,
  facts: StockFacts,
  words: string[],
  doubted: string[],
) {
  const { list } = searcher;
  const joinsWell = (first = '', second = '') =>
    !!first && !!second && (facts.has(first + second) || list.spellings.has(first + second));
  const isMisspelled = (word: string, at: number) =>
    typosForgiven(word) > 0 &&
    !(joinsWell(words[at - 1], word) || joinsWell(word, words[at + 1])) &&
    (doubted.includes(word) ? !isCommon(list, word) : !isSpelledWell(list, facts, word));

  const misspelled = words.filter(isMisspelled).slice(0, MAX_CORRECTED_WORDS);
  const guesses = await Promise.all(misspelled.map((word) => correct(searcher, facts, word)));
  // Beside a word that is like no other, a short one is more likely nonsense than a typo.
  const isDoubtful = guesses.includes(undefined);
  return words.flatMap(
    (word) => ((!isDoubtful || word.length > SHORT) && guesses[misspelled.indexOf(word)]) || word,
  );
}
