/** No number, day or timetable is this long, and the patterns that read them need not face more. */
export const MAX_TYPED_LENGTH = 500;

/** One spelling for what keyboards and word processors vary: case, spaces, dashes, unseen marks. */
export const plainTyping = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'/, '')
    .toLowerCase();
