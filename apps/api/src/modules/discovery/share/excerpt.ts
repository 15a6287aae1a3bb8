import { charactersOf } from '@synchronia/domain';

const ESCAPED = /[^ -\u{10FFFF}]|[&<>"'\\]/gu;
// In HTML or JSON.
const LONGEST_ESCAPE = '&quot;';
const ELLIPSIS = '…';

/** As much of the text as takes `maxBytes` once escaped, so that no content can swell a page. */
export function excerpt(text: string, maxBytes: number): string {
  let kept = '';
  let bytes = 0;
  // No character takes less than a byte for each of its units, so the rest cannot be kept.
  for (const character of charactersOf(text.slice(0, maxBytes + 2))) {
    bytes += Buffer.byteLength(character.replace(ESCAPED, LONGEST_ESCAPE));
    if (bytes > maxBytes) return kept.trimEnd() + ELLIPSIS;
    kept += character;
  }
  return kept;
}
