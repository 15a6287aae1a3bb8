import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';

const SIMILAR_WORDS = 40;

export function wordsRepository({ db }: Store) {
  return {
    /** By the function that splits the stored text, so that the two can never disagree. */
    async split(keyword: string): Promise<string[]> {
      const { rows } = await sql<{ word: string }>`
        select unnest(search_words(${keyword})) as word`.execute(db);
      return rows.map(({ word }) => word);
    },

    /** The known words that share most trigrams with `word`, and those among `spellings`. */
    async findNear(word: string, spellings: string[]): Promise<string[]> {
      const nearIn = (table: string) => sql`
        select word from ${sql.table(table)} where word = any(${spellings}::text[])
        union (
          select word from ${sql.table(table)} where word collate "default" % ${word}
          group by word order by similarity(word, ${word}) desc, word limit ${SIMILAR_WORDS})`;
      const { rows } = await sql<{ word: string }>`
        ${nearIn('stock_words')} union ${nearIn('user_words')}`.execute(db);
      return rows.map((row) => row.word);
    },
  };
}
