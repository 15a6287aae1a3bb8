import { CATEGORIES, type Category, cleanText, cutText } from '@synchronia/domain';
import { invalidInput, type Words, wordsFor } from '../../../platform/errors';

// What people type for a value, whether in a sheet, on the command line or in a partner's JSON.

/** Plain text is for what only the operator reads, such as a fault of a sheet's own. */
type Reason = string | ((say: Words['posting']['faults']) => string);

const ENGLISH = wordsFor('en').posting.faults;

const sayReason = (reason: Reason, say = ENGLISH) =>
  typeof reason === 'string' ? reason : reason(say);

/** Why a value cannot be used. It is returned and not thrown: a million stack traces are slow. */
export class Fault {
  /** In English, for an import's report. */
  readonly reason: string;

  constructor(
    readonly wording: Reason,
    /** The value's title, as sheets and the partner API spell it. */
    readonly title = '',
  ) {
    this.reason = sayReason(wording);
  }
}

/** A fault whose sentence starts with the value's title, and then with what was typed, if given. */
export const faultOf = (title: string, reason: Reason, typed?: string) =>
  new Fault(
    (say) =>
      typed === undefined
        ? say.about(title, sayReason(reason, say))
        : say.aboutValue(title, quote(typed), sayReason(reason, say)),
    title,
  );

/** Hears why a value that was read deserves a look. A reader without one refuses such a value. */
export type Warn = (reason: Reason) => void;

/** Takes a trimmed text that is not empty. A fault's reason is a sentence that the text starts. */
export type Read<Value> = (text: string, warn?: Warn) => Value | Fault;

/** No number, day or timetable is this long, and the patterns that read them need not face more. */
export const MAX_TYPED_LENGTH = 500;

export const SHORTENED: Reason = (say) => say.shortened;

const QUOTED_LENGTH = 60;
const NOTHING = /^([-–—]+|n\/?a|none|nil|null|nan|\[\]|\{\})$/i;
const NO_REDUCTION = new RegExp(`${NOTHING.source}|^(no( [a-z]+){1,3}|not available)$`, 'i');

/** What else people type for no value. Free text is taken at its word, and "none" may be a stock of 0. */
const EMPTY_WORDS: Partial<Record<string, RegExp>> = {
  whatsapp: NOTHING,
  hours: NOTHING,
  valid: new RegExp(`${NOTHING.source}|^(any ?time|any day|always|all times)$`, 'i'),
  logo: NOTHING,
  images: NOTHING,
  participants: NOTHING,
  price_per_participant: NOTHING,
  regular_price: NO_REDUCTION,
  discount: NO_REDUCTION,
  location: NOTHING,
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
export function readTyped<Value>(
  title: string,
  typed: string,
  read: Read<Value>,
  onDoubt?: (doubt: Fault) => void,
) {
  const text = cleanText(typed);
  if (!text || EMPTY_WORDS[title]?.test(text)) return null;
  const value = read(text, onDoubt && ((reason) => onDoubt(faultOf(title, reason, text))));
  return value instanceof Fault ? faultOf(title, value.wording, text) : value;
}

export const refusal = (faults: Fault[]) =>
  invalidInput(
    Object.fromEntries(
      faults.map(({ title, wording }) => [
        title,
        (say: Words) => sayReason(wording, say.posting.faults),
      ]),
    ),
  );

/** For a single change, in which what an import would warn of is a fault. Undefined and null pass. */
export function readStrictly<Value>(
  title: string,
  typed: string | null | undefined,
  read: Read<Value>,
) {
  if (typeof typed !== 'string') return typed;
  const doubts: Fault[] = [];
  const value = readTyped(title, typed, read, (doubt) => doubts.push(doubt));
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
  new Fault((say) => say.notACategory(CATEGORIES.join(', ')));
