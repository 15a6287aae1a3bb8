// Most browsers also claim to be the ones after them, so the first match wins.
const BROWSERS = {
  Opera: /OPR\/|OPT\/|Opera/,
  'Samsung Internet': /SamsungBrowser/,
  Edge: /Edg\w*\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};
const nameIn = (names: Record<string, RegExp>, userAgent: string | null) =>
  Object.entries(names).find(([, pattern]) => pattern.test(userAgent ?? ''))?.[0] ?? '';

/** Each is empty when it is none that we know. */
export const readUserAgent = (userAgent: string | null) => ({
  browser: nameIn(BROWSERS, userAgent),
  system: nameIn(SYSTEMS, userAgent),
});
