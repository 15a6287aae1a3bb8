import { messagesFor } from '../messages/messages-for';
import { pressingFact } from './pressing-fact';

// A Thursday, at half past midnight in Nairobi, while it is still Wednesday in UTC.
const NOW = new Date('2031-01-01T21:30:00Z');
const TONIGHT = '2031-01-02T20:59:59.999Z';
const SATURDAY = '2031-01-04T13:00:00Z';
const plan = { seatsLeft: 1, meetAt: SATURDAY, endsAt: SATURDAY };

const textOf = (deal, language = 'en') => pressingFact(deal, NOW, messagesFor(language))?.text;

test('the most pressing fact wins', () => {
  const facts = [{ soldOut: true }, { openGroup: plan }, { fewLeft: 3 }, { endsAt: TONIGHT }, {}];
  expect(facts.map((_, from) => textOf(Object.assign({}, ...facts.slice(from))))).toEqual([
    'Sold out',
    '1 seat left, Saturday 4 pm',
    '3 left',
    'Ends tonight',
    undefined,
  ]);
});

test("tonight is Nairobi's, and what has run out by the clock presses no more", () => {
  expect(textOf({ endsAt: '2031-01-03T20:59:59.999Z' })).toBeUndefined();
  expect(textOf({ endsAt: '2031-01-01T20:59:59.999Z', fewLeft: 3 })).toBe('Ended');
  expect(textOf({ openGroup: { ...plan, endsAt: NOW.toISOString() } })).toBeUndefined();
});

test('a group with no time, and Swahili', () => {
  expect(textOf({ openGroup: { ...plan, meetAt: null } })).toBe('1 seat left in a group');
  expect(textOf({ openGroup: plan }, 'sw')).toBe('Nafasi 1 imebaki, Jumamosi 16:00');
});
