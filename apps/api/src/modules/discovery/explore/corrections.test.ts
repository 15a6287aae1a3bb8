import fc from 'fast-check';
import { correctionsOf, oneTypoAway } from './corrections';

test('the nearest words come first, and far ones are left out', () => {
  const known = ['restrain', 'restaurants', 'restaurant', 'rest'];
  expect(correctionsOf('resturant', known)).toEqual({
    nearest: ['restaurant'],
    all: ['restaurant', 'restaurants'],
  });
});

test('any word one typo away is offered, in whichever direction the typo was made', () => {
  const words = fc.stringMatching(/^[a-z]{5,12}$/);
  const property = fc.property(words, fc.nat(), (word, pick) => {
    const typos = oneTypoAway(word);
    const typed = typos[pick % typos.length];
    expect(oneTypoAway(typed)).toContain(word);
    expect(correctionsOf(typed, [word]).nearest).toEqual([word]);
  });
  fc.assert(property, { seed: 2031, numRuns: 50 });
});
