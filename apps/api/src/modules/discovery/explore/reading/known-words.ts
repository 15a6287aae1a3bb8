import { sql } from 'kysely';
import { PREPARED, unseen } from '../../../../platform/database/prepared-statements';
import type { Store } from '../../../../platform/database/store';
import { isListed } from '../../community/people';
import { otherNumbers } from './word-list';

const MAX_WORDS = 24;
const MAX_OF_ONE_STEM = 10;
const SIMILAR_WORDS = 40;
const SHORTEST_HALF = 3;

/** By the function that splits the stored text, so that the two can never disagree. */
export async function splitWords({ db }: Store, keyword: string) {
  const { rows } = await sql<{ word: string }>`
    select unnest(search_words(${keyword})) as word ${PREPARED}`.execute(db);
  return rows.slice(0, MAX_WORDS).map((row) => row.word);
}

/** Each way to cut a word in two. */
export const halvesOf = (word: string, shortest = SHORTEST_HALF) =>
  Array.from({ length: Math.max(0, word.length - 2 * shortest + 1) }, (_, index) => [
    word.slice(0, shortest + index),
    word.slice(shortest + index),
  ]);

export type StockFacts = Awaited<ReturnType<typeof findStockFacts>>;

/** What the words of deals and businesses say of these words, and of those `related` to them. */
export async function findStockFacts({ db }: Store, words: string[], related: string[] = []) {
  const forms = words.flatMap((word, at) => [
    ...[word, word + (words[at + 1] ?? '')].flatMap((form) => [form, ...otherNumbers(form)]),
    ...halvesOf(word).flat(),
  ]);
  const asked = [...new Set([...forms, ...related])];
  const stemOf = (word: string) => sql`(ts_lexize('english_stem', ${sql.ref(word)}))[1]`;
  const { rows } = await sql<{ typed: string; known: string[]; kin: string[]; longer: string[] }>`
    select typed,
      array(select word from stock_words where word = any(${unseen(asked, 'text[]')}::text[])) as known,
      array(select word from stock_words where ${stemOf('word')} = ${stemOf('typed')}
        limit ${sql.lit(MAX_OF_ONE_STEM)}) as kin,
      array(select word from stock_words where word > typed and word < typed || chr(1114111)
        order by word limit 3) as longer
    from unnest(${unseen(words, 'text[]')}) as typed ${PREPARED}`.execute(db);
  const known = new Set(rows[0]?.known);
  const rowOf = (word: string) => rows.find(({ typed }) => typed === word);

  return {
    /** Only of the words asked about, their halves, and each joined to the next. */
    has: (word: string) => [word, ...otherNumbers(word)].some((form) => known.has(form)),
    /** Of a related word: no deal has ever had it. */
    lacks: (word: string) => !known.has(word) && isKept(word) && related.includes(word),
    /** The words with its stem, such as `grilled` for `grilling`. */
    kinOf: (word: string) => rowOf(word)?.kin ?? [],
    /** Short words and numbers are not kept, so anything may start with one. */
    startsAnother: (word: string) =>
      !isKept(word) || !!rowOf(word)?.longer.some((longer) => !otherNumbers(word).includes(longer)),
  };
}

export interface KnownWord {
  word: string;
  isStock: boolean;
}

/** Those of these words that the stock uses. */
export async function findInStock({ db }: Store, words: string[]) {
  const { rows } = await sql<{ word: string }>`
    select word from stock_words where word = any(${unseen(words, 'text[]')}::text[]) ${PREPARED}`.execute(
    db,
  );
  return rows.map(({ word }) => word);
}

/**
 * The words that share most trigrams with `typed`, and those of `spellings`, in the stock and in
 * the people whom this viewer may find.
 */
export async function findSimilar(
  store: Store,
  viewerId: string | undefined,
  typed: string,
  spellings: string[],
) {
  const similarIn = (table: string) => sql`(
    select word from ${sql.table(table)} where word = any(${spellings}::text[])
    union (
      select word from ${sql.table(table)} where word collate "default" % ${typed}
      group by word order by similarity(word, ${typed}) desc, word limit ${SIMILAR_WORDS})) as found`;
  const { rows } = await sql<KnownWord>`
    select word, true as is_stock from ${similarIn('stock_words')}
    union all
    select word, false from ${similarIn('user_words')} where exists (
      select from user_words join users on users.id = user_id
      where user_words.word = found.word and ${viewerId === undefined ? sql`false` : isListed(store, viewerId)} offset 0)`.execute(
    store.db,
  );
  return rows;
}

/** Whether `stock_words` would hold the word if a deal had it. */
const isKept = (word: string) => /^\D{3,}$/.test(word);
