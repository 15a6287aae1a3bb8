/** A name or headline without case or spacing. Two that share it are the same. */
export const matchKey = (text: string) =>
  text.normalize('NFKC').toLowerCase().replace(/\s+/g, '').replaceAll('’', "'");
