import { JSONParser, TokenType } from '@streamparser/json';
import { MAX_ROW_LENGTH, tooMany, UnusableFile } from './limits';
import type { RowCounts } from './sheet-rows';

const MAX_DEPTH = 100;
const LIST_NAMES =
  /^(elements|features|deals|offers|places|rows|records|items|results|data|values|restaurants|hotels|businesses|stores|products|venues)$/i;

const isJsonLines = (head: string) => /^\s*\{.*\}[ \r]*\n\s*\{/.test(head);

export type ReadEntries = () => AsyncIterable<{ row: number; entry: unknown }>;

/** The entries of a list, bare or inside an object, or else the file's objects, one to a line. */
export function jsonEntries(text: () => AsyncIterable<string>, head: string): ReadEntries {
  return async function* () {
    if (/^\s*\[/.test(head)) return yield* entriesAt('$.*', text());
    if (isJsonLines(head) || !(yield* entriesAt('$.*.*', text()))) yield* entriesAt('$', text());
  };
}

/** Returns how many there were. */
async function* entriesAt(path: '$' | '$.*' | '$.*.*', text: AsyncIterable<string>) {
  const separator = path === '$' ? '' : undefined;
  const parser = new JSONParser({ paths: [path], keepStack: false, separator });
  const entries: unknown[] = [];
  let row = 0;
  let entryLength = 0;
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (token !== TokenType.LEFT_BRACE && token !== TokenType.LEFT_BRACKET) return;
    if (++depth > MAX_DEPTH) throw tooMany(MAX_DEPTH, 'levels of nesting');
  };
  parser.onValue = ({ value, key, stack }) => {
    entryLength = 0;
    const isListed = typeof key === 'number' && LIST_NAMES.test(String(stack[1]?.key));
    if (path !== '$.*.*' || isListed) entries.push(value);
  };
  function parse(step: () => void) {
    try {
      step();
    } catch (error) {
      if (error instanceof UnusableFile) throw error;
      throw new UnusableFile(`is not valid JSON after entry ${row + entries.length}`);
    }
  }

  for await (const piece of text) {
    entryLength += piece.length;
    parse(() => parser.write(piece));
    if (entryLength > MAX_ROW_LENGTH) throw new UnusableFile(`has over 1 MB in entry ${row + 1}`);
    for (const entry of entries.splice(0)) yield { row: ++row, entry };
  }
  if (!parser.isEnded) parse(() => parser.end());
  return row;
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [34, 92, 91, 93, 123, 125];
const LONGEST_WORD = 11;
const ELEMENT_TYPES = ['node', 'way', 'relation'];
const TAG_KEYS = ['tags', 'metadata', 'name'];

/** Counts the entries that hold any text, without Overpass's untagged elements. */
export async function* jsonRowCounts(text: AsyncIterable<string>, head: string): RowCounts {
  const entryDepth = /^\s*\[/.test(head) ? 2 : isJsonLines(head) ? 1 : 3;
  let depth = 0;
  let isListed = entryDepth < 3;
  let [hasText, isElement, isTagged] = [false, false, false];
  // The start of a string that is still open, and whether a backslash was its last character.
  let word: string | undefined;
  let isEscaped = false;

  function endString(whole: string) {
    if (depth === 1 && entryDepth === 3) isListed = LIST_NAMES.test(whole);
    if (depth !== entryDepth) return;
    hasText ||= whole.trim() !== '';
    isElement ||= ELEMENT_TYPES.includes(whole);
    isTagged ||= TAG_KEYS.includes(whole);
  }

  function countIn(piece: string) {
    let count = 0;
    let start = 0;
    const wordUpTo = (end: number) =>
      word + piece.slice(start, Math.min(end, start + LONGEST_WORD + 1));
    for (let index = 0; index < piece.length; index++) {
      const code = piece.charCodeAt(index);
      if (word !== undefined) {
        if (code === QUOTE && !isEscaped) {
          endString(wordUpTo(index));
          word = undefined;
        }
        isEscaped = code === BACKSLASH && !isEscaped;
      } else if (code === QUOTE) {
        word = '';
        start = index + 1;
      } else if (code === OPEN || code === OPEN_LIST) {
        if (++depth === entryDepth) hasText = isElement = isTagged = false;
      } else if ((code === CLOSE || code === CLOSE_LIST) && depth-- === entryDepth) {
        if (isListed && hasText && (isTagged || !isElement)) count++;
      }
    }
    if (word !== undefined) word = wordUpTo(piece.length);
    return count;
  }

  for await (const piece of text) yield countIn(piece);
}
