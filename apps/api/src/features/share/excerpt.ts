// The longest escape in HTML or JSON, such as `&quot;`.
const ESCAPED_BYTES = 6;
const ELLIPSIS = '…';

/** As much of the text as takes `maxBytes` once escaped, so that no content can swell a page. */
export function excerpt(text: string, maxBytes: number): string {
  let kept = '';
  let bytes = 0;
  for (const character of text) {
    const isEscaped = character < ' ' || `&<>"'\\`.includes(character);
    bytes += isEscaped ? ESCAPED_BYTES : Buffer.byteLength(character);
    if (bytes > maxBytes) return kept.trimEnd() + ELLIPSIS;
    kept += character;
  }
  return kept;
}
