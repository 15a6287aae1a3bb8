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

// Overrides, embeddings and isolates, which also turn round the text that is drawn after them.
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;
// U+2800 is Braille's blank. NUL is left in, to be refused by name.
const VISIBLE = /\0|[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Trimmed, free of direction overrides, and empty if nothing of it would show. */
export const cleanText = (text: string) =>
  VISIBLE.test(text) ? text.replace(DIRECTION_CONTROLS, '').trim() : '';

/** The form in which two texts are compared: no case, no accents, no apostrophes. */
export const foldText = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()
    .trim();
