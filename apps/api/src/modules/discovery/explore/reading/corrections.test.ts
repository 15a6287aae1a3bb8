import { typoCost, typosForgiven } from '@synchronia/domain';
import fc from 'fast-check';
import { oneTypoAway } from './corrections';

test('any word one typo away is forgiven, in whichever direction the typo was made', () => {
  const words = fc.stringMatching(/^[a-z]{5,12}$/);
  const property = fc.property(words, fc.nat(), (word, pick) => {
    const typos = oneTypoAway(word);
    const typed = typos[pick % typos.length];
    expect(oneTypoAway(typed)).toContain(word);
    expect(typoCost(typed, word)).toBeLessThanOrEqual(typosForgiven(typed));
  });
  fc.assert(property, { seed: 2031, numRuns: 50 });
});
