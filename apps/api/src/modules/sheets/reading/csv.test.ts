import fc from 'fast-check';
import { guardFormula, unguardFormula } from './csv';

test('guarded text never starts a formula, and comes back whole', () => {
  const texts = fc.string({ unit: fc.constantFrom(..."'=+-@\t\r a1") });
  const holds = fc.property(texts, (text) => {
    expect(guardFormula(text)).not.toMatch(/^[=+\-@\t\r]/);
    expect(unguardFormula(guardFormula(text))).toBe(text);
  });
  fc.assert(holds, { seed: 1 });
});

test('an apostrophe that guards nothing is kept', () => {
  expect(unguardFormula("'Tis the season")).toBe("'Tis the season");
});
