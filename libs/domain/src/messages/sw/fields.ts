import { formatNumber } from '../../formatting/format-number';
import type { fields as english } from '../fields';

export const fields: typeof english = {
  tooLong: (field, max) => `${field} isizidi herufi ${formatNumber(max)}`,
  unstorable: (field) => `${field} ina alama ambayo si maandishi`,
  outOfRange: (field, min, max) =>
    `${field} iwe nambari kuanzia ${formatNumber(min)} hadi ${formatNumber(max)}`,
  notWhole: (field) => `${field} iwe nambari kamili`,
  notFlag: (field) => `${field} iwe true au false`,
  required: 'Sehemu hii inahitajika',
  invalidEmail: 'Weka anwani sahihi ya barua pepe',
};
