import { typoCost, typosForgiven } from './typos';

test.each([
  ['gim', 'gym', 'gin'],
  ['piza', 'pizza', 'pita'],
  ['kake', 'cake', 'lake'],
  ['suana', 'sauna', 'sound'],
])('%s is nearer to %s than to %s', (typed, meant, other) => {
  expect(typoCost(typed, meant)).toBeLessThan(typoCost(typed, other));
});

test.each([
  ['masaje', 'massage', true],
  ['yoag', 'yoga', true],
  ['arkitect', 'architect', true],
  ['bike', 'hire', false],
  ['tv', 'vr', false],
  ['ps4', 'ps5', false],
])('%s for %s is forgiven: %s', (typed, known, isForgiven) => {
  expect(typoCost(typed, known) <= typosForgiven(typed)).toBe(isForgiven);
});
