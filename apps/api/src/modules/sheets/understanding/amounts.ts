import { Fault, type Warn } from './records';
import { plainTyping } from './typed-text';

const MAX_PRICE = 9_999_999_999.99;
const MAX_COUNT = 1_000_000_000;
const MAX_LENGTH = 60;

const SHILLINGS = String.raw`(?:kes|k\.? ?shs?|shs?|(?:kenyan? )?shillings?|bob)\.?`;
const PRICE = new RegExp(
  String.raw`^(?:${SHILLINGS}:? ?)?\+?(.*?)(k)? ?(?:/ ?[=-]|[.,]-|=)? ?(?:${SHILLINGS})?(?: only)?$`,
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

export const SHORTENED =
  'was shortened by a spreadsheet, and may have lost digits: format the column as text and type it again';

export function readPrice(cell: string, warn?: Warn): number | Fault {
  const text = cell.length > MAX_LENGTH ? '' : plainTyping(cell);
  if (/^(free( of charge| entry)?|no charge|bure)[.!]?$/.test(text)) return 0;
  if (OTHER_CURRENCY.test(text)) return new Fault('is not in Kenyan shillings');
  const [, digits = '', thousands] = PRICE.exec(text) ?? [];
  const number = readNumber(digits.trim()) ?? new Fault('is not a number such as 1500 or 99.50');
  if (number instanceof Fault) return number;

  const exact = thousands ? number * 1000 : number;
  // Half a cent goes up, as a spreadsheet shows it, although 1.005 is stored a little below that.
  const price = Math.round(Number((exact * 100).toPrecision(15))) / 100;
  if (price > MAX_PRICE) return new Fault('is ten billion or more');
  // Less than this is the noise of a spreadsheet's arithmetic.
  if (Math.abs(price - exact) < 1e-6) return price;
  if (!warn) return new Fault('has a part of a cent');
  warn(`was rounded to ${price}`);
  return price;
}

export function readCount(cell: string): number | Fault {
  const text = cell.length > MAX_LENGTH ? '' : plainTyping(cell);
  const count = readNumber(text.replace(/ ?(people|persons?|pax|seats?|pcs|pieces|units?)$/, ''));
  if (count instanceof Fault) return count;
  if (count === undefined || !Number.isInteger(count)) return new Fault('is not a whole number');
  return count > MAX_COUNT ? new Fault('is more than a billion') : count;
}
