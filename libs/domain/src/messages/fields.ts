import { formatNumber } from '../formatting/format-number';

export const fields = {
  tooLong: (field: string, max: number) =>
    `${field} must be at most ${formatNumber(max)} characters`,
  unstorable: (field: string) => `${field} holds a character that is not text`,
  outOfRange: (field: string, min: number, max: number) =>
    `${field} must be a number from ${formatNumber(min)} to ${formatNumber(max)}`,
  notWhole: (field: string) => `${field} must be a whole number`,
  notFlag: (field: string) => `${field} must be true or false`,
  required: 'This field is required',
  invalidEmail: 'Enter a valid email address',
};
