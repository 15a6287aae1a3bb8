import type { RowCounts } from './row-limit';

const [QUOTE, LF, CR, SPACE] = [34, 10, 13, 32];

/** Counts filled rows. As in the parser, a quote opens only at the start of a cell. */
export async function* csvRowCounts(text: AsyncIterable<string>, separator: string): RowCounts {
  const state = { isQuoted: false, mayOpen: true, isFilled: false };

  function countIn(piece: string) {
    const separatorCode = separator.charCodeAt(0);
    let { isQuoted, mayOpen, isFilled } = state;
    let count = 0;
    for (let index = 0; index < piece.length; index++) {
      const code = piece.charCodeAt(index);
      if (code === QUOTE && (isQuoted || mayOpen)) {
        // A doubled quote closes, and opens again.
        isQuoted = !isQuoted;
        mayOpen = true;
      } else if (!isQuoted && (code === LF || code === CR)) {
        if (isFilled) count++;
        isFilled = false;
        mayOpen = true;
      } else {
        mayOpen = !isQuoted && code === separatorCode;
        isFilled ||= !mayOpen && code > SPACE && (code < 127 || piece.charAt(index).trim() !== '');
      }
    }
    Object.assign(state, { isQuoted, mayOpen, isFilled });
    return count;
  }

  let isFirst = true;
  for await (const piece of text) {
    yield countIn(isFirst ? piece.replace(/^"?sep=.*/i, '') : piece);
    isFirst = false;
  }
  yield countIn('\n');
}
