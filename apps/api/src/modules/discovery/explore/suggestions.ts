import { FALLBACK_COORDINATES, type SearchSuggestion } from '@synchronia/domain';
import { sql } from 'kysely';
import { isOnOffer, isVisibleBusiness } from '../../catalogue';
import type { Searcher } from './reading/corrections';
import { findStockFacts, splitWords } from './reading/known-words';
import { allOf, NAME, phraseQuery, queryUpTo, REMOTENESS, termsOf } from './reading/terms';
import { RULE_WORDS, tidyAmounts } from './reading/wish-rules';
import { readWishes } from './reading/wishes';
import { matches } from './remoteness';

const MOST = { all: 6, areas: 2, businesses: 2, listed: 6 };
const SHORTEST_START = 2;
const SAMPLED_DEALS = 200;

const shortestFirst = (a: string, b: string) => a.length - b.length || (a < b ? -1 : 1);

/** Ways to finish the last word. Apart from a place, each is only offered if it finds something. */
export async function suggest(
  { store, list }: Searcher,
  keyword: string,
): Promise<SearchSuggestion[]> {
  const words = await splitWords(store, tidyAmounts(keyword));
  const [before, start] = [words.slice(0, -1), words.at(-1) ?? ''];
  if (words.join('').length < SHORTEST_START) return [];

  const facts = await findStockFacts(store, before);
  const queriesOf = (all: string[], remoteness?: number) =>
    termsOf(readWishes(all, list, FALLBACK_COORDINATES).phrases, list, facts).map((term) =>
      queryUpTo(term, remoteness),
    );
  const onOffer = (query: string) => sql`with found as materialized (
    select search from deals where ${matches(query)} and ${isOnOffer(store)})`;

  async function fromHeadlines() {
    const query = allOf([...queriesOf(before), phraseQuery(start, NAME, true)]);
    const { rows } = await sql<{ word: string }>`${onOffer(query)}
      select substr(word, 2) as word
      from (select * from found limit ${SAMPLED_DEALS}) deal, unnest(tsvector_to_array(search)) word
      where starts_with(word, ${NAME + start}) group by 1 order by count(*) desc, 1 limit ${MOST.all}`.execute(
      store.db,
    );
    return rows.flatMap(({ word }) => (RULE_WORDS.has(word) ? [] : [...before, word].join(' ')));
  }

  /** A listed phrase may have begun a word or two ago. */
  const finished = words.flatMap((_, at) => {
    const begun = words.slice(at).join(' ');
    const phrases =
      begun.length < SHORTEST_START
        ? []
        : [...list.phrases].filter((phrase) => phrase.startsWith(begun));
    return phrases.sort(shortestFirst).map((phrase) => ({ phrase, earlier: words.slice(0, at) }));
  });

  async function fromList() {
    const things = finished.filter(({ phrase }) => list.has(phrase)).slice(0, MOST.listed);
    const useful = things.map(async ({ phrase, earlier }) => {
      const all = [...earlier, ...phrase.split(' ')];
      const query = allOf(queriesOf(all, REMOTENESS.related));
      const { rows } = await sql`${onOffer(query)} select from found limit 1`.execute(store.db);
      return rows.length ? all.join(' ') : [];
    });
    return (await Promise.all(useful)).flat();
  }

  async function fromBusinesses() {
    const { rows } = await sql<{ name: string }>`
      with found as materialized (
        select name from businesses where ${matches(phraseQuery(words.join(' '), NAME, true))}
          and removed_at is null and ${isVisibleBusiness(store)})
      select name from (select * from found limit ${SAMPLED_DEALS}) business
      group by name order by length(name), name limit ${MOST.businesses}`.execute(store.db);
    return rows.map(({ name }) => name);
  }

  const [headlines, listed, businesses] = await Promise.all([
    fromHeadlines(),
    fromList(),
    fromBusinesses(),
  ]);
  const areas = finished.flatMap(({ phrase, earlier }) => {
    const area = list.areaOf(phrase);
    return area && !list.has(phrase) ? [...earlier, area.name].join(' ') : [];
  });
  const ofKind = (kind: SearchSuggestion['kind'], texts: string[], most: number) =>
    [...new Set(texts)]
      .filter((text) => text.toLowerCase() !== words.join(' '))
      .slice(0, most)
      .map((text) => ({ kind, text }));
  const named = [
    ...ofKind('area', areas, MOST.areas),
    ...ofKind('business', businesses, MOST.businesses),
  ];
  const isPlace = (text: string) => areas.some((area) => area.toLowerCase() === text);
  const phrases = [
    ...listed.filter((text) => headlines.includes(text)),
    ...headlines.slice(0, 2),
    ...listed,
    ...headlines,
  ];
  return [
    ...ofKind(
      'words',
      phrases.filter((text) => !isPlace(text)),
      MOST.all - named.length,
    ),
    ...named,
  ];
}
