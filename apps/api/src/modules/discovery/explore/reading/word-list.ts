import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Area, CATEGORIES, foldText, messagesFor } from '@synchronia/domain';
import { parse } from 'csv-parse/sync';
import { OperatorError } from '../../../../platform/errors';
import { ASSETS_DIR } from '../../../../platform/package-root';
import type { Settings } from '../../../../platform/settings';
import { AREAS } from '../../../geo';

/** One word or several, folded, with a space between them. */
export type Phrase = string;

interface Meaning {
  /** Other names for the same thing. */
  synonyms: Phrase[];
  /** Kinds or examples of it. They do not find it in turn. */
  finds: Phrase[];
  /** The categories in which it is most likely what a shopper means. */
  homes: Phrase[];
  /** The categories that it names. */
  categories: Phrase[];
}

export const wordsOf = (text: string) => foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The singulars and plurals that English spelling allows. One that is no word merely finds nothing. */
export function otherNumbers(phrase: Phrase): Phrase[] {
  if (!/[a-z]{3}$/.test(phrase)) return [];
  const rules: [RegExp, string][] = [
    [/(?<=[a-z]{2}[^s])s$/, ''],
    [/(?<=[a-z](ss|x|z|ch|sh|[a-z]o|us))es$/, ''],
    [/(?<=[a-z]{2})ies$/, 'y'],
    [/(?<=[^s])$/, 's'],
    [/(?<=ss|x|z|ch|sh|to|go|us)$/, 'es'],
    [/(?<=[^aeiou])y$/, 'ies'],
    [/(?<=[al])f$|(?<=ni)fe$/, 'ves'],
    [/(?<=[al])ves$/, 'f'],
    [/(?<=ni)ves$/, 'fe'],
  ];
  return rules.flatMap(([ending, other]) =>
    ending.test(phrase) ? phrase.replace(ending, other) : [],
  );
}

/** Joined and split spellings share a key. */
export const keyOf = (phrase: Phrase) => phrase.replaceAll(' ', '');

const phraseOf = (text: string) => wordsOf(text).join(' ');

const COLUMNS = ['words', 'finds', 'usually in', 'category', 'area'];

interface Row extends Meaning {
  area?: Area;
}

function readRows(path: string): Row[] {
  const phrasesIn = (cell = '') => cell.split('|').map(phraseOf).filter(Boolean);
  return parse<Row, Record<string, string>>(readFileSync(path), {
    bom: true,
    delimiter: [',', ';', '\t'],
    relax_column_count_less: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    columns(header: string[]) {
      const names = header.map(phraseOf);
      if (names.includes('words') && names.every((name) => !name || COLUMNS.includes(name)))
        return names;
      throw new Error(`its first line must name columns out of ${COLUMNS.join(', ')}`);
    },
    on_record(cells, { lines }) {
      function oneOf<Choice>(
        choices: readonly Choice[],
        nameOf: (it: Choice) => string,
        kind: string,
      ) {
        return phrasesIn(cells[kind]).map((phrase) => {
          const choice = choices.find(
            (it) => phraseOf(nameOf(it)) === phrase.replace(' and ', ' '),
          );
          if (!choice)
            throw new Error(`line ${lines} has "${phrase}" under ${kind}, which is not known`);
          return choice;
        });
      }
      const synonyms = phrasesIn(cells['words']);
      if (!synonyms.length) throw new Error(`line ${lines} has no words`);
      return {
        synonyms,
        finds: phrasesIn(cells['finds']),
        homes: oneOf(CATEGORIES, String, 'usually in').map(phraseOf),
        categories: oneOf(CATEGORIES, String, 'category').map(phraseOf),
        area: oneOf(AREAS, ({ name }) => name, 'area')[0],
      };
    },
  });
}

function readOwnRows(path: string) {
  try {
    return readRows(path);
  } catch (error) {
    throw new OperatorError(
      `The file in SEARCH_WORDS cannot be used: ${(error as Error).message}.`,
    );
  }
}

export type WordList = ReturnType<typeof loadWordList>;

/** What shoppers call things and places: the words that ship, and those of the operator's file. */
function loadWordList(ownPath?: string) {
  const plain = { finds: [], homes: [], categories: [] };
  const rows: Row[] = [
    ...AREAS.map((area) => ({ ...plain, synonyms: [phraseOf(area.name)], area })),
    ...CATEGORIES.flatMap((name) =>
      [name, messagesFor('sw').deals.categories[name]].map((shown) => ({
        ...plain,
        synonyms: [phraseOf(shown)],
        categories: [phraseOf(name)],
      })),
    ),
    ...readRows(join(ASSETS_DIR, 'search/words.csv')),
    ...(ownPath ? readOwnRows(ownPath) : []),
  ];
  const areas = new Map<string, Area>();
  const meanings = new Map<string, Meaning[]>();
  for (const row of rows) {
    for (const key of row.synonyms.map(keyOf)) {
      if (row.area) areas.set(key, row.area);
      else meanings.set(key, [...(meanings.get(key) ?? []), row]);
    }
  }
  const phrases = new Set(rows.flatMap(({ synonyms }) => synonyms));
  const rowsOf = (phrase: Phrase) =>
    [phrase, ...otherNumbers(phrase)].map((form) => meanings.get(keyOf(form))).find(Boolean) ?? [];
  const synonymsOf = (phrase: Phrase) => rowsOf(phrase).flatMap(({ synonyms }) => synonyms);

  return {
    /** Of things and of places. */
    phrases,
    words: new Set([...phrases].flatMap((phrase) => phrase.split(' '))),
    /** Each phrase as one word. */
    spellings: new Set([...phrases].map(keyOf)),
    areaOf: (phrase: Phrase) => areas.get(keyOf(phrase)),
    has: (phrase: Phrase) => rowsOf(phrase).length > 0,

    meaningOf(phrase: Phrase): Meaning {
      const finds = rowsOf(phrase).flatMap((row) => row.finds);
      return {
        synonyms: synonymsOf(phrase),
        finds: [...finds, ...finds.flatMap(synonymsOf)],
        homes: rowsOf(phrase).flatMap(({ homes }) => homes),
        categories: rowsOf(phrase).flatMap(({ categories }) => categories),
      };
    },
  };
}

const loaded = new WeakMap<object, WordList>();

/** Read once for a server's settings. */
export function wordListFor(settings: Pick<Settings, 'searchWords'>) {
  const list = loaded.get(settings) ?? loadWordList(settings.searchWords);
  loaded.set(settings, list);
  return list;
}
