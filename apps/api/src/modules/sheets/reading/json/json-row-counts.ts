import type { RowCounts } from '../row-limit';
import { isJsonLines, LIST_NAMES } from './json-entries';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [34, 92, 91, 93, 123, 125];
const LONGEST_WORD = 8;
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
