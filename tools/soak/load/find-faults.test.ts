import { findFaults, findGaps } from './find-faults';

const ledger = {
  likes: new Map([
    ['d1 u1', true],
    ['d1 u2', false],
  ]),
  seats: new Set(['g1 u1', 'g2 u3']),
  imports: new Map([
    ['Done', { rows: 5, isAcknowledged: true }],
    ['Cut', { rows: 5, isAcknowledged: false }],
  ]),
  messages: [
    { line: 'c1 1 k1 m1 u1 Hello', after: 0 },
    { line: 'c1 2 k2 m2 u2 Sasa', after: 1 },
    { line: 'c1 2 k2 m2 u2 Sasa', after: 1 },
  ],
  claims: new Set(['AAA', 'BBB']),
  redemptions: new Set(['AAA key1 1000']),
  refusals: new Set(['AAA key2']),
};
const [hello, sasa] = ledger.messages.map(({ line }) => line);
const sound = {
  likes: ['d1 u1', 'd2 u1'],
  seats: ['g1 u1', 'g1 u2', 'g2 u3'],
  groups: ['g1 complete 2', 'g2 open 2'],
  vouchers: ['g1 u1', 'g1 u2'],
  notices: ['g1 u1', 'g1 u2'],
  businesses: ['Done 5'],
  photos: ['p1'],
  messages: [sasa, hello],
  claims: ['AAA', 'BBB'],
  redemptions: ['AAA key1 1000'],
};

test('a write that got no answer may be stored or not', () => {
  expect(findFaults(ledger, sound)).toEqual([]);
  expect(findFaults(ledger, { ...sound, businesses: ['Done 5', 'Cut 5'] })).toEqual([]);
  const unanswered = {
    messages: [hello, sasa, 'c1 3 k3 m3 u1 Poa', 'c2 1 k4 m4 u1 Poa'],
    claims: [...sound.claims, 'CCC'],
    redemptions: [...sound.redemptions, 'BBB key3 2000'],
  };
  expect(findFaults(ledger, { ...sound, ...unanswered })).toEqual([]);
});

test.each([
  ['Lost likes', { likes: [] }],
  ['Lost likes', { likes: ['d1 u1', 'd1 u2'] }],
  ['Lost seats', { seats: ['g1 u1', 'g1 u2', 'g2 u4'] }],
  ['Groups whose status and seats disagree', { seats: [...sound.seats, 'g2 u4'] }],
  ['Groups whose status and seats disagree', { groups: [...sound.groups, 'g3 open 2'] }],
  ['Groups whose status and seats disagree', { groups: ['g1 complete 3', 'g2 open 2'] }],
  ['Missing or surplus vouchers', { vouchers: ['g1 u1'] }],
  ['Missing or surplus vouchers', { vouchers: [...sound.vouchers, 'g1 u1'] }],
  ['Missing or surplus notifications', { notices: ['g1 u2'] }],
  ['Lost or partial imports', { businesses: [] }],
  ['Lost or partial imports', { businesses: ['Done 5', 'Cut 4'] }],
  ['Lost or partial imports', { businesses: ['Done 5', 'Cut 0'] }],
  ['Lost or altered messages', { messages: [hello] }],
  ['Lost or altered messages', { messages: [hello, 'c1 2 k2 m2 u2 Other'] }],
  ['Lost or altered messages', { messages: [hello, 'c1 2 k2 m9 u2 Sasa'] }],
  ['Lost or altered messages', { messages: ['c1 2 k1 m1 u1 Hello', 'c1 1 k2 m2 u2 Sasa'] }],
  ['Messages stored twice', { messages: [hello, sasa, 'c1 3 k2 m3 u2 Sasa'] }],
  ['Positions that are shared or follow a gap', { messages: [hello, sasa, 'c1 2 k3 m3 u1 Poa'] }],
  ['Positions that are shared or follow a gap', { messages: [hello, sasa, 'c1 4 k3 m3 u1 Poa'] }],
  ['Lost vouchers', { claims: ['AAA'] }],
  ['Lost or altered redemptions', { redemptions: ['AAA key1 1001'] }],
  ['Lost or altered redemptions', { redemptions: ['AAA key3 1000'] }],
])('%s are found in %j', (kind, damage) => {
  expect(findFaults(ledger, { ...sound, ...damage })).toEqual([expect.stringContaining(kind)]);
});

const TWICE = ['Lost or altered redemptions', 'Vouchers redeemed twice'];
const REFUSED = ['Redemptions refused though no other had the voucher'];

test.each([
  [
    'a message put before an earlier one',
    { messages: [{ line: hello, after: 2 }] },
    ['Messages out of order'],
  ],
  [
    'a redemption that left no row',
    { redemptions: new Set(['BBB key3 2000']) },
    ['Lost or altered redemptions'],
  ],
  [
    'a 200 for each of two keys',
    { redemptions: new Set(['AAA key3 900', 'AAA key1 1000']) },
    TWICE,
  ],
  [
    'a repeat that redeemed anew',
    { redemptions: new Set(['AAA key1 900', 'AAA key1 1000']) },
    TWICE,
  ],
  ['a refusal of the key that redeemed', { refusals: new Set(['AAA key1']) }, REFUSED],
  ['a refusal of an unused voucher', { refusals: new Set(['BBB key3']) }, REFUSED],
])('%s is found among the answers', (_, answers, kinds) => {
  const faults = findFaults({ ...ledger, ...answers }, sound);
  expect(faults.map((line) => line.split(':')[0])).toEqual(kinds);
});

test.each([
  ['message', { messages: [] }],
  ['redemption', { redemptions: new Set() }],
])('a run with no acknowledged %s fails, whatever is stored', (kind, lack) => {
  expect(findGaps(ledger, sound)).toEqual([]);
  expect(findGaps({ ...ledger, ...lack }, sound)).toEqual([expect.stringContaining(kind)]);
});
