const MAX_LENGTH = 1000;
const HIDDEN = '[hidden]';

const PRIVATE = [
  // An email address, or an address with a password in it.
  /(?<![^\s<>"(,])[^\s<>"(,]*[^\s<>"(,/]@[^\s<>",)]+/g,
  // A coordinate, but no part of an IP address.
  /(?<![\d.])-?\d{1,3}\.\d{3,}(?!\.?\d)/g,
  // A query string.
  /(?<=\?)[^\s"=?]+=[^\s"]*/g,
  // A token: long, not part of a path, and not a name in lower case such as a constraint's.
  /(?<![\w/-])(?![a-z_]+(?![\w-]))[\w-]{24,}/g,
];

/** Text fit for the log. A library's message may repeat whatever it was given. */
export const logText = (text: string) =>
  PRIVATE.reduce((rest, pattern) => rest.replace(pattern, HIDDEN), text.slice(0, MAX_LENGTH));

/** For a message that may quote a value, such as the JSON that would not parse. */
export const withoutQuoted = (text: string) => text.replace(/".*"/s, `"${HIDDEN}"`);
