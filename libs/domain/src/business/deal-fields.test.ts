import { businessMessages } from '../messages/en/business/catalogue';
import { BLANK_FIELDS, checkDeal, readAmount } from './deal-fields';

const { slips } = businessMessages.posting;
// A Tuesday, at noon in Nairobi.
const NOW = new Date('2031-01-07T09:00:00Z');
const GOOD = { ...BLANK_FIELDS, headline: 'Chai', category: 'Treats', price: '500' };
const on = (day, startTime, endTime) => [{ days: [day], spans: [{ startTime, endTime }] }];

test.each([
  ...['1500', '1,500', '1 500', 'KSh 1,500/=', 'kes1500.00'].map((typed) => [typed, 1500]),
  ...['1.500', '15,00', '-5', '1e3', 'KSh', '99999999999'].map((typed) => [typed, NaN]),
  [' ', null],
])('the amount %j is %s', (typed, amount) => expect(readAmount(typed)).toBe(amount));

test.each([
  [{ price: '0' }, {}],
  [{ regularPrice: '499' }, { regularPrice: slips.regularLower }],
  [{ participants: 3 }, { groupPrice: slips.noGroupPrice }],
  [{ participants: 3, groupPrice: '501' }, { groupPrice: slips.groupHigher }],
  [{ groupPrice: 'left over' }, {}],
  [{ stock: '2.5' }, { stock: slips.notCount }],
  [{ ends: '2031-01-07' }, {}],
  [{ ends: '2031-01-06' }, { ends: slips.endsInPast }],
  [{ starts: '2031-01-09', ends: '2031-01-08' }, { ends: slips.endsBeforeStart }],
  [{ valid: on('Saturday', '00:00', '24:00') }, {}],
  [{ valid: on('Saturday', '00:00', '24:00'), ends: '2031-01-10' }, { valid: slips.neverValid }],
  [{ valid: on('Tuesday', '08:00', '11:00'), ends: '2031-01-13' }, { valid: slips.neverValid }],
  [{ valid: on('Tuesday', '08:00', '11:00'), ends: '2031-01-14' }, {}],
])('%j has the slips %j', (fields, faults) => {
  expect(checkDeal({ ...GOOD, ...fields }, NOW, businessMessages)).toEqual(faults);
});
