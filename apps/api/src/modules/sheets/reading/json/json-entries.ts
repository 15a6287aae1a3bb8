import { JSONParser, TokenType } from '@streamparser/json';
import { MAX_ROW_LENGTH, tooMany, UnusableFile } from '../unusable-file';

const MAX_DEPTH = 100;
export const LIST_NAMES =
  /^(elements|features|deals|offers|places|rows|records|items|results|data|values)$/i;

export const isJsonLines = (head: string) => /^\s*\{.*\}[ \r]*\n\s*\{/.test(head);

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
