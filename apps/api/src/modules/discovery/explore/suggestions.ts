import { type Coordinates, metresBetween, type SearchSuggestion } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { isOnOffer, isVisibleBusiness } from '../../catalogue';
import type { Searcher } from './reading/corrections';
import { findStockFacts, splitWords } from './reading/known-words';
import { allOf, NAME, phraseQuery, queryOfAll, REMOTENESS, termsOf } from './reading/terms';
import { RULE_WORDS, tidyAmounts } from './reading/wish-rules';
import { readWishes } from './reading/wishes';
import { wordsOf } from './reading/word-list';
import { matches } from './remoteness';

const MOST = { all: 6, areas: 2, businesses: 2, tried: 10 };
const SHORTEST_START = 2;
const SAMPLE = 200;

/** Ways to finish the last word. Apart from a place, each is offered only if it finds something. */
export async function suggest({ store, list }: Searcher, keyword: string, near: Coordinates) {
  const words = await splitWords(store, tidyAmounts(keyword));
  const [before, start] = [words.slice(0, -1), words.at(-1) ?? ''];
  if (words.join('').length < SHORTEST_START) return [];

  const facts = await findStockFacts(store, before);
  const queryOf = (all: string[], remoteness?: number) =>
    queryOfAll(termsOf(readWishes(all, list, near).phrases, list, facts), remoteness);
  const [inHeadlines, businesses] = await Promise.all([
    findHeadlineWords(store, queryOf(before), start),
    findBusinessNames(store, words),
  ]);

  // A listed phrase may have begun a word or two ago.
  const finished = words.flatMap((_, at) => {
    const begun = words.slice(at).join(' ');
    const isFinished = (phrase: string) =>
      begun.length >= SHORTEST_START && phrase.startsWith(begun);
    return [...list.phrases]
      .filter(isFinished)
      .map((phrase) => ({ phrase, earlier: words.slice(0, at) }));
  });
  const ofWord = (word: string) => ({ phrase: word, earlier: before });
  const isLonger = ({ earlier }: (typeof finished)[number]) => earlier.length < before.length;
  const things = finished.filter(({ phrase }) => list.has(phrase));

  // One name for each thing: that of the headlines, or else the list's first.
  const meanings = new Set<string>();
  const distinct = [
    ...things.filter(isLonger),
    ...inHeadlines.filter(list.has).map(ofWord),
    ...things,
  ].filter(({ phrase }) => {
    const [meaning = phrase] = list.meaningOf(phrase).synonyms;
    return !meanings.has(meaning) && meanings.add(meaning);
  });
  const useful = distinct.slice(0, MOST.tried).map(async ({ phrase, earlier }) => {
    const all = [...earlier, ...phrase.split(' ')];
    const isFound =
      inHeadlines.includes(phrase) || (await hasDeal(store, queryOf(all, REMOTENESS.related)));
    return isFound ? all.join(' ') : [];
  });
  const unlisted = inHeadlines.filter(
    (word) => !list.has(word) && !list.areaOf(word) && !RULE_WORDS.has(word),
  );
  const phrases = [
    ...(await Promise.all(useful)).flat(),
    ...unlisted.map((word) => [...before, word].join(' ')),
  ];
  const isAfterIn = /^(in|at|near|around)$/.test(before.at(-1) ?? '');
  const areas = finished
    .flatMap(({ phrase, earlier }) => {
      const area = list.areaOf(phrase);
      // Two letters of a nickname would bring up a name that looks unrelated.
      const isMeant =
        start.length > SHORTEST_START || wordsOf(area?.name ?? '').join(' ') === phrase;
      return area && isMeant && (isAfterIn || !list.has(phrase)) ? { area, earlier } : [];
    })
    .sort((a, b) => metresBetween(near, a.area) - metresBetween(near, b.area))
    .map(({ area, earlier }) => [...earlier, area.name].join(' '));

  const ofKind = (kind: SearchSuggestion['kind'], texts: string[], most: number) =>
    [...new Set(texts)]
      .filter((text) => text.toLowerCase() !== words.join(' '))
      .slice(0, most)
      .map((text) => ({ kind, text }));
  if (isAfterIn && areas.length) return ofKind('area', areas, MOST.all);
  const named = [
    ...ofKind('area', areas, MOST.areas),
    ...ofKind('business', businesses, MOST.businesses),
  ];
  return [...ofKind('words', phrases, MOST.all - named.length), ...named];
}

const dealsMatching = (store: Store, query: string) => sql`
  with found as materialized (select search from deals where ${matches(query)} and ${isOnOffer(store)})`;

async function hasDeal(store: Store, query: string) {
  const { rows } = await sql`${dealsMatching(store, query)} select from found limit 1`.execute(
    store.db,
  );
  return rows.length > 0;
}

/** The words with this start in the headlines of some deals that match, the commonest first. */
async function findHeadlineWords(store: Store, query: string, start: string) {
  const both = allOf([query, phraseQuery(start, NAME, true)].filter(Boolean));
  const { rows } = await sql<{ word: string }>`${dealsMatching(store, both)}
    select substr(word, 2) as word
    from (select * from found limit ${SAMPLE}) deal, unnest(tsvector_to_array(search)) word
    where starts_with(word, ${NAME + start}) group by 1 order by count(*) desc, 1`.execute(
    store.db,
  );
  return rows.map(({ word }) => word);
}

async function findBusinessNames(store: Store, words: string[]) {
  const { rows } = await sql<{ name: string }>`
    with found as materialized (
      select name from businesses where ${matches(phraseQuery(words.join(' '), NAME, true))}
        and removed_at is null and ${isVisibleBusiness(store)})
    select name from (select * from found limit ${SAMPLE}) business
    group by name order by length(name), name limit ${MOST.businesses}`.execute(store.db);
  return rows.map(({ name }) => name);
}
