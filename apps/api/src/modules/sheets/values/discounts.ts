import { Fault, plainTyping, RULES } from '../../catalogue';
import { readPrice } from './amounts';

export type Discount = { percent: number } | { shillings: number };

const MAX_LENGTH = 60;
const FILLER =
  /^(?:save|less|get|discount(?: of)?|punguzo(?: la)?):? | ?(?:off|discount|punguzo)[.!]?$/g;
const PERCENT = /^-? ?(?:(\d+(?:[.,]\d+)?) ?(?:%|per ?cent|pc)|asilimia (\d+))$/;

/** Shops show a whole percentage, rounded either way. */
const SHOWN_WITHIN_POINTS = 1;

const unclear = new Fault('may be a percentage or shillings: write it as 20% or as KSh 200 off');

export function readDiscount(cell: string): Discount | Fault {
  const typed = cell.length > MAX_LENGTH ? '' : plainTyping(cell);
  if (/^(half (price|off)|nusu bei)$/.test(typed)) return { percent: 50 };
  const text = typed.replace(FILLER, '');
  const [, english, swahili] = PERCENT.exec(text) ?? [];
  const digits = english ?? swahili ?? (text === '0' ? text : undefined);
  if (digits) {
    const percent = Number(digits.replace(',', '.'));
    return percent > 100 ? new Fault('is more than 100%') : { percent };
  }
  const shillings = /\d/.test(text) && readPrice(text.replace(/^- ?/, ''));
  if (typeof shillings !== 'number') return new Fault('is not a percentage such as 20%');
  // Without "off" or a minus, an amount may as well be the new price.
  const isTakenOff = /off|^(save|less|-)/.test(typed) && !/^-? ?[\d.,]+$/.test(text);
  return isTakenOff ? { shillings } : unclear;
}

/** Rounded to the cent, half up. */
export function discounted(regularPrice: number, discount: Discount): number | Fault {
  const price =
    'percent' in discount
      ? (regularPrice * (100 - discount.percent)) / 100
      : regularPrice - discount.shillings;
  return price < 0
    ? new Fault('is more than the regular price')
    : RULES.price(price, () => undefined);
}

export const agreesWith = (price: number, calculated: number, regularPrice: number) =>
  Math.abs(price - calculated) <= (regularPrice * SHOWN_WITHIN_POINTS) / 100;
