// Overrides, embeddings and isolates, which also turn round the text that is drawn after them.
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;
// U+2800 is Braille's blank. NUL is left in, to be refused by name.
const VISIBLE = /\0|[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Trimmed, free of direction overrides, and empty if nothing of it would show. */
export const cleanText = (text: string) =>
  VISIBLE.test(text) ? text.replace(DIRECTION_CONTROLS, '').trim() : '';
