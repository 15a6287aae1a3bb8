import { halvesOf, type StockFacts } from './known-words';
import { ASIDES, LINKS } from './wish-rules';
import { keyOf, otherNumbers, type Phrase, type WordList } from './word-list';

// The marks of `search_document`, narrowest first. A name is a headline, a username or a business's
// name. A label adds a deal's business and category, or a profession.
export const NAME = '^';
export const LABEL = '+';
export const ANYWHERE = '';

/**
 * How many times further a match seems for being of this kind. So one in a description comes after
 * every headline in town, and a near synonym comes before the very word across town.
 */
export const REMOTENESS = {
  exact: 1,
  spelling: 1.2,
  synonym: 1.6,
  label: 2.5,
  related: 4,
  start: 5,
  detail: 10,
};

/** One way in which a word of the keyword can match. */
interface Way {
  remoteness: number;
  mark: string;
  phrases: Phrase[];
  isStart?: boolean;
}

/** A word or phrase of the keyword. */
export interface Term {
  phrase: Phrase;
  /** The nearest first. */
  ways: Way[];
  /** It is in the word list, and so likely to be what the search is about. */
  isListed: boolean;
  /** A `tsquery` for the categories in which it usually is, or empty. */
  home: string;
  /** A match may lack it. */
  isAside: boolean;
}

const MAX_TERMS = 12;

const inBothNumbers = (phrases: Phrase[]) =>
  phrases.flatMap((phrase) => [phrase, ...otherNumbers(phrase)]);

function termOf(phrase: Phrase, list: WordList, facts: StockFacts): Term {
  const isListed = list.has(phrase);
  // Stems would make bowls of bowling, so the list has the forms of its own words.
  const kin = isListed ? [] : facts.kinOf(phrase);
  const { synonyms, finds, homes, categories } = list.meaningOf(kin.find(list.has) ?? phrase);
  const splits = halvesOf(phrase).filter((halves) => halves.every(facts.has));
  const own = inBothNumbers([phrase, keyOf(phrase)]);
  const spellings = [...own, ...synonyms.filter((other) => own.includes(keyOf(other)))];
  const same = inBothNumbers([...kin, ...synonyms, ...synonyms.map(keyOf)]).filter(
    (other) => !spellings.includes(other),
  );
  const kinds = inBothNumbers(finds);
  // Whoever types "tea" does not mean a team.
  const starts = facts.startsAnother(phrase) && !(isListed && phrase.length <= 3) ? [phrase] : [];

  const { exact, spelling, synonym, label, related, start, detail } = REMOTENESS;
  const ways: Way[] = [
    { remoteness: exact, mark: NAME, phrases: [phrase] },
    {
      remoteness: spelling,
      mark: NAME,
      phrases: [...spellings, ...inBothNumbers(splits.map((halves) => halves.join(' ')))],
    },
    { remoteness: synonym, mark: NAME, phrases: same },
    { remoteness: synonym, mark: LABEL, phrases: categories },
    // A hike with a packed lunch is less about food than anything in a restaurant.
    { remoteness: label, mark: NAME, phrases: categories.length ? [] : kinds },
    { remoteness: label, mark: LABEL, phrases: spellings },
    { remoteness: related, mark: LABEL, phrases: [...same, ...kinds] },
    { remoteness: start, mark: LABEL, phrases: starts, isStart: true },
    { remoteness: detail, mark: ANYWHERE, phrases: [...spellings, ...same] },
    { remoteness: detail, mark: ANYWHERE, phrases: isListed ? [] : starts, isStart: true },
  ];
  // An index pays for each word that it is asked.
  const isUsed = (other: Phrase) => other === phrase || !other.split(' ').some(facts.lacks);
  return {
    phrase,
    ways: ways
      .map((way) => ({ ...way, phrases: way.phrases.filter(isUsed) }))
      .filter(({ phrases }) => phrases.length),
    isListed,
    home: anyOf(homes.map((category) => phraseQuery(category, LABEL))),
    isAside: ASIDES.has(phrase),
  };
}

/** Two words that the stock writes as one are one term. */
export function termsOf(
  phrases: Phrase[],
  list: WordList,
  facts: StockFacts,
  hasPlace = false,
): Term[] {
  const joined: Phrase[] = [];
  for (const phrase of phrases) {
    const last = joined.at(-1);
    if (last && facts.has(last + phrase)) joined.splice(-1, 1, `${last} ${phrase}`);
    else joined.push(phrase);
  }
  const terms = joined.slice(0, MAX_TERMS).map((phrase) => termOf(phrase, list, facts));
  // With nothing else to go by, an aside is what is wanted.
  return hasPlace || neededOf(terms).length
    ? terms
    : terms.map((term) => ({ ...term, isAside: false }));
}

/** The words that terms of these phrases may look for. */
export const relatedWords = (phrases: Phrase[], list: WordList) =>
  phrases.flatMap((phrase) => {
    const { synonyms, finds } = list.meaningOf(phrase);
    const named = [phrase, ...synonyms];
    return inBothNumbers([...named, ...named.map(keyOf), ...finds]).flatMap((other) =>
      other.split(' '),
    );
  });

export const neededOf = (terms: Term[]) => terms.filter(({ isAside }) => !isAside);

// Each of the rest gives a `tsquery`. A folded word holds no quote and no backslash.

export const allOf = (queries: string[]) => queries.map((query) => `(${query})`).join(' & ');
export const anyOf = (queries: string[]) => [...new Set(queries)].join(' | ');

export function phraseQuery(phrase: Phrase, mark: string, isStart = false) {
  const words = phrase.split(' ');
  // "For two" is more than "two".
  const telling = words.filter((word, at) => !LINKS.has(word) || (word === 'for' && !at));
  return (telling.length ? telling : words)
    .map((word) => `'${mark}${word}'${isStart ? ':*' : ''}`)
    .join(' & ');
}

/** What matches in any of these ways. A wider mark stands for the narrower ones before it. */
export function queryOf(ways: Way[]) {
  const widest = new Map<string, string>();
  for (const { phrases, mark, isStart } of ways) {
    for (const phrase of phrases)
      widest.set(`${phrase}${isStart ? '*' : ''}`, phraseQuery(phrase, mark, isStart));
  }
  return anyOf([...widest.values()]);
}

/** What matches the term no more remotely than this. */
export const queryUpTo = ({ ways }: Term, remoteness = Infinity) =>
  queryOf(ways.filter((way) => way.remoteness <= remoteness));

/** What has every needed term, no more remotely than this. Empty when none is needed. */
export const queryOfAll = (terms: Term[], remoteness?: number) =>
  allOf(neededOf(terms).map((term) => queryUpTo(term, remoteness)));
