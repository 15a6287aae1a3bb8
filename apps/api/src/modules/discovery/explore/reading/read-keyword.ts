import type { Coordinates } from '@synchronia/domain';
import { sql } from 'kysely';
import { PREPARED, unseen } from '../../../../platform/database/prepared-statements';
import { isVisibleBusiness } from '../../../catalogue';
import { correctWords, type Searcher } from './corrections';
import { findStockFacts, splitWords } from './known-words';
import { allOf, NAME, phraseQuery, relatedWords, type Term, termsOf } from './terms';
import { LINKS, RULE_WORDS, tidyAmounts } from './wish-rules';
import { readWishes, type Wishes } from './wishes';
import { wordsOf } from './word-list';

export interface Reading extends Wishes {
  typed: string[];
  /** `typed`, corrected. */
  words: string[];
  terms: Term[];
  /** The businesses that the keyword names, which are never too far. */
  namedIds: string[];
}

interface ReadingOptions {
  near: Coordinates;
  /** The keyword as it is already known to be meant. Nothing is then corrected. */
  meant?: string;
  /** Words to correct although the stock has had them, since nothing on offer does. */
  doubted?: string[];
  /** The terms must also match words that the stock is yet to have. */
  isStanding?: boolean;
}

const MAX_NAMESAKES = 200;

export async function readKeyword(
  searcher: Searcher,
  keyword: string,
  { near, meant, doubted = [], isStanding }: ReadingOptions,
): Promise<Reading> {
  const { store, list } = searcher;
  const typed = keyword ? await splitWords(store, tidyAmounts(keyword)) : [];
  let words = meant === undefined || meant === keyword ? typed : await splitWords(store, meant);
  const factsOf = (all: string[]) =>
    findStockFacts(
      store,
      all,
      isStanding ? [] : relatedWords(readWishes(all, list, near).phrases, list),
    );
  let facts = await factsOf(words);
  if (meant === undefined) {
    const corrected = await correctWords(searcher, facts, words, doubted);
    if (corrected.join() !== words.join()) [words, facts] = [corrected, await factsOf(corrected)];
  }

  const named = await findNamed(searcher, words);
  let wishes = readWishes(words, list, near);
  // "Free Spirit Yoga" asks for no price.
  const kept = wishes.phrases.flatMap((phrase) => phrase.split(' '));
  const broken = named.filter(({ name }) =>
    name.some((word) => !kept.includes(word) && !LINKS.has(word)),
  );
  if (broken.length)
    wishes = readWishes(
      words,
      list,
      near,
      broken.map(({ name }) => name.join(' ')),
    );

  const terms = termsOf(wishes.phrases, list, facts, !!wishes.place);
  return {
    ...wishes,
    typed,
    words,
    terms,
    namedIds: named.map(({ id }) => id),
  };
}

/** A keyword names a business when it has all of the name, or all that is not an everyday word. */
async function findNamed({ store, list }: Searcher, words: string[]) {
  const isOwn = (word: string) =>
    !RULE_WORDS.has(word) && !list.words.has(word) && !list.has(word) && !/\d/.test(word);
  const telling = (all: string[]) => all.filter((word) => !LINKS.has(word));
  const sought = words.some(isOwn) ? words.filter(isOwn) : telling(words);
  if (!words.some(isOwn) && sought.length < 2) return [];

  const query = allOf(sought.map((word) => phraseQuery(word, NAME)));
  const { rows } = await sql<{ id: string; name: string }>`
    with found as materialized (
      select id, name from businesses
      where search @@ ${unseen(query, 'tsquery')} and removed_at is null and ${isVisibleBusiness(store)})
    select * from found limit ${sql.lit(MAX_NAMESAKES)} ${PREPARED}`.execute(store.db);
  return rows
    .map(({ id, name }) => ({ id, name: wordsOf(name) }))
    .filter(({ name }) =>
      (name.some(isOwn) ? name.filter(isOwn) : telling(name)).every((word) => words.includes(word)),
    );
}
