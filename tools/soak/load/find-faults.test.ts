import { findFaults } from './find-faults';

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
};
const sound = {
  likes: ['d1 u1', 'd2 u1'],
  seats: ['g1 u1', 'g1 u2', 'g2 u3'],
  groups: ['g1 complete 2', 'g2 open 2'],
  vouchers: ['g1 u1', 'g1 u2'],
  notices: ['g1 u1', 'g1 u2'],
  businesses: ['Done 5'],
};

test('a write that got no answer may be stored or not', () => {
  expect(findFaults(ledger, sound)).toEqual([]);
  expect(findFaults(ledger, { ...sound, businesses: ['Done 5', 'Cut 5'] })).toEqual([]);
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
])('%s are found in %j', (kind, damage) => {
  expect(findFaults(ledger, { ...sound, ...damage })).toEqual([expect.stringContaining(kind)]);
});
