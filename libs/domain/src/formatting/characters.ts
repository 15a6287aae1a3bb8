// A flag, or a code point with its accents, skin tone, tags and whatever a joiner ties to it.
// `Intl.Segmenter` knows more scripts, but older phones and React Native do not have it.
const CHARACTER =
  /[\u{1F1E6}-\u{1F1FF}]{2}|[^](?:[\p{M}\u{1F3FB}-\u{1F3FF}\u{E0020}-\u{E007F}]|\u200D[^]?)*/gu;

/** The characters that a reader sees. Cut text only between two of them. */
export const charactersOf = (text: string): string[] => text.match(CHARACTER) ?? [];

/** As many whole characters as fit in `maxLength` code points, which is how limits count. */
export function cutText(text: string, maxLength: number) {
  let kept = '';
  let length = 0;
  for (const [character] of text.matchAll(CHARACTER)) {
    length += Array.from(character).length;
    if (length > maxLength) break;
    kept += character;
  }
  return kept;
}
