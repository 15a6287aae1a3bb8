import { CATEGORIES, type Category, cleanText, cutText } from '@synchronia/domain';
import { invalidInput } from '../../../platform/errors';

// What people type for a value, whether in a sheet, on the command line or in a partner's JSON.

/** Why a value cannot be used. It is returned and not thrown: a million stack traces are slow. */
export class Fault {
  constructor(
    readonly reason: string,
    /** The value's title, as sheets and the partner API spell it. */
    readonly title = '',
  ) {}
}

/** Hears why a value that was read deserves a look. A reader without one refuses such a value. */
export type Warn = (reason: string) => void;

/** Takes a trimmed text that is not empty. A fault's reason is a sentence that the text starts. */
export type Read<Value> = (text: string, warn?: Warn) => Value | Fault;

/** No number, day or timetable is this long, and the patterns that read them need not face more. */
export const MAX_TYPED_LENGTH = 500;

export const SHORTENED =
  'was shortened by a spreadsheet, and may have lost digits: format the column as text and type it again';

const QUOTED_LENGTH = 60;
const NOTHING = /^([-–—]+|n\/?a|none|nil|null)$/i;

/** What else people type for no value. Free text is taken at its word, and "none" may be a stock of 0. */
const EMPTY_WORDS: Partial<Record<string, RegExp>> = {
  whatsapp: NOTHING,
  hours: NOTHING,
  logo: NOTHING,
  images: NOTHING,
  participants: NOTHING,
  price_per_participant: NOTHING,
  regular_price: NOTHING,
  starts: NOTHING,
  ends: new RegExp(`${NOTHING.source}|^(never|ongoing|no end( date)?|no expiry)$`, 'i'),
  stock: /^(n\/?a|null|unlimited|no limit)$/i,
};

/** A user's text inside a message: on one line, short, and with nothing that a terminal obeys. */
export const quote = (text: string) =>
  `"${cutText(text, QUOTED_LENGTH).replace(/\p{Cc}/gu, ' ')}${text.length > QUOTED_LENGTH ? '…' : ''}"`;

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

/** A name or headline without case or spacing. Two that share it are the same. */
export const matchKey = (text: string) =>
  text.normalize('NFKC').toLowerCase().replace(/\s+/g, '').replaceAll('’', "'");

/** Null when nothing was typed. Its faults and warnings name the title and quote the text. */
export function readTyped<Value>(title: string, typed: string, read: Read<Value>, warn?: Warn) {
  const text = cleanText(typed);
  if (!text || EMPTY_WORDS[title]?.test(text)) return null;
  const named = (reason: string) => `${title} ${quote(text)} ${reason}`;
  const value = read(text, warn && ((reason) => warn(named(reason))));
  return value instanceof Fault ? new Fault(named(value.reason), title) : value;
}

export const refusal = (faults: Fault[]) =>
  invalidInput(Object.fromEntries(faults.map(({ title, reason }) => [title, reason])));

/** For a single change, in which what an import would warn of is a fault. Undefined and null pass. */
export function readStrictly<Value>(
  title: string,
  typed: string | null | undefined,
  read: Read<Value>,
) {
  if (typeof typed !== 'string') return typed;
  const doubts: Fault[] = [];
  const value = readTyped(title, typed, read, (reason) => doubts.push(new Fault(reason, title)));
  return doubts[0] ?? value;
}

const categoryKey = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\band\b|&amp;|[^\p{L}\p{N}]/gu, '');

const categoriesByKey = new Map(CATEGORIES.map((category) => [categoryKey(category), category]));

export const readCategory: Read<Category> = (text) =>
  (text.length > MAX_TYPED_LENGTH ? undefined : categoriesByKey.get(categoryKey(text))) ??
  new Fault(`is not one of ${CATEGORIES.join(', ')}`);
