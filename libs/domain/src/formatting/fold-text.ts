/** The form in which two texts are compared: no case, no accents, no apostrophes. */
export const foldText = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()
    .trim();
