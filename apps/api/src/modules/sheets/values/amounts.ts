import { Fault, plainTyping, RULES, SHORTENED, type Warn } from '../../catalogue';

const MAX_LENGTH = 60;

const SHILLINGS = String.raw`(?:kes|k\.? ?shs?|shs?|(?:kenyan? )?shillings?|bob)\.?`;
const EACH = String.raw`(?:p\.?p\.?|each|(?:per |/ ?)(?:person|head|pax)|kwa (?:kila )?mtu)`;
const PRICE = new RegExp(
  String.raw`^(?:${SHILLINGS}:? ?)?\+?(.*?)(k)? ?(?:/ ?[=-]|[.,]-|=)? ?(?:${SHILLINGS})?(?: only)?(?: ?${EACH})?$`,
);
const OTHER_CURRENCY = /[$€£]|usd|eur|gbp|ugx|tzs|[ut]sh|dollar/;
const GROUPED = /^[1-9]\d{0,2}([ ,.'’])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,](\d+))?$/;

/** A comma before three digits groups thousands, as Kenyans write it. Any other is a decimal mark. */
function readNumber(text: string): number | Fault | undefined {
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    return new Fault(`may mean ${text.replace('.', '')} or ${Number(text)}`);
  }
  const [grouped, mark = '', fraction = ''] = GROUPED.exec(text) ?? [];
  if (grouped) {
    const whole = fraction ? text.slice(0, -fraction.length - 1) : text;
    return Number(`${whole.replaceAll(mark, '')}.${fraction}`);
  }
  if (/^\d+,\d{3,4}$/.test(text)) return new Fault('has a comma that may mark thousands or cents');
  if (/^\d+([.,]\d+)?e[+-]?\d+$/.test(text)) return new Fault(SHORTENED);
  return /^(\d+([.,]\d*)?|\.\d+)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

/**
 * Whether `874.125` is a formula's result, and has no mark of thousands. A spreadsheet writes no
 * last zero, and an offer is not above its regular price. Without one, only an odd half cent tells.
 */
function isCalculated(text: string, regularPrice?: number) {
  if (!regularPrice) return /^([1-9]\d\d\.\d\d|[1-9]\d?\.00)5$/.test(text);
  if (!/^[1-9]\d{0,2}[.,]\d\d[1-9]$/.test(text)) return false;
  const amount = Number(text.replace(',', '.'));
  // A tenth of it at the least, or the regular price is the one that is wrong.
  return amount >= regularPrice / 10 && amount * 1000 > regularPrice;
}

export function readPrice(cell: string, warn?: Warn, regularPrice?: number): number | Fault {
  const text = cell.length > MAX_LENGTH ? '' : plainTyping(cell);
  if (/^(free( of charge| entry)?|no charge|bure)[.!]?$/.test(text)) return 0;
  if (OTHER_CURRENCY.test(text)) return new Fault('is not in Kenyan shillings');
  const [, digits = '', thousands] = PRICE.exec(text) ?? [];
  const number = isCalculated(digits.trim(), regularPrice)
    ? Number(digits.replace(',', '.'))
    : (readNumber(digits.trim()) ?? new Fault('is not a number such as 1500 or 99.50'));
  return number instanceof Fault ? number : RULES.price(thousands ? number * 1000 : number, warn);
}

const ONLY_SHILLINGS = new RegExp(`^(?:${SHILLINGS}|/[=-])?$`);

/** Whether a cell under "Currency" names ours, or none. */
export const isShillings = (cell: string) => ONLY_SHILLINGS.test(plainTyping(cell));

export function readCount(cell: string): number | Fault {
  const text = cell.length > MAX_LENGTH ? '' : plainTyping(cell);
  const count = readNumber(text.replace(/ ?(people|persons?|pax|seats?|pcs|pieces|units?)$/, ''));
  if (count instanceof Fault) return count;
  if (count === undefined || !Number.isInteger(count)) return new Fault('is not a whole number');
  return RULES.stock(count);
}
