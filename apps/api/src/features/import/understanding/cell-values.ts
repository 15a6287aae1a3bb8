import { CATEGORIES, type Category, characterCount, isStorableText } from '@synchronia/domain';
import { Fault } from './records';

// Each reader takes a trimmed cell that is not empty. A fault's reason follows the cell's text.

const MAX_PRICE = 9_999_999_999.99;
const MAX_COUNT = 1_000_000_000;

export const readText = (maxLength: number) => (text: string) => {
  if (text.length > maxLength && characterCount(text) > maxLength) {
    return new Fault(`is longer than ${maxLength.toLocaleString('en')} characters`);
  }
  return isStorableText(text) ? text : new Fault('holds a character that is not text');
};

export function readPrice(text: string) {
  if (!/^\d+(\.\d{1,2})?$/.test(text)) return new Fault('is not a number such as 1500 or 99.50');
  return Number(text) > MAX_PRICE ? new Fault('is ten billion or more') : Number(text);
}

export function readCount(text: string) {
  if (!/^\d+$/.test(text)) return new Fault('is not a whole number');
  return Number(text) > MAX_COUNT ? new Fault('is more than a billion') : Number(text);
}

export const readDegrees = (text: string) =>
  /^[+-]?(\d+(\.\d*)?|\.\d+)(e-\d+)?$/i.test(text)
    ? Number(text) || 0
    : new Fault('is not in decimal degrees, such as -1.2841');

export function readDay(text: string) {
  const isDay = /^[12]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
  return isDay ? text : new Fault('is not a day such as 2031-01-31');
}

const categoryKey = (text: string) => text.toLowerCase().replace(/\band\b|[\s&-]/g, '');
const categoriesByKey = new Map(CATEGORIES.map((category) => [categoryKey(category), category]));

export const readCategory = (text: string): Category | Fault =>
  categoriesByKey.get(categoryKey(text)) ?? new Fault(`is not one of ${CATEGORIES.join(', ')}`);
