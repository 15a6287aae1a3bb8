import { rowNotes } from './row-notes';

test('warnings past a million are not kept, and the last one says so', () => {
  const notes = rowNotes();
  for (let row = 1; row <= 1_000_500; row++) notes.warn({ row, reason: 'odd' });
  expect(notes.inRowOrder().warnings.slice(999_999)).toEqual([
    { row: 1_000_000, reason: 'odd' },
    { row: 1_000_001, reason: 'only the first 1,000,000 warnings are listed' },
  ]);
});

test("a rejected row's overlong name is not kept", () => {
  const notes = rowNotes();
  notes.reject({ row: 2, reason: 'too long' }, { business: 'ﷺ'.repeat(100_000), deal: 'Day pass' });
  expect(notes.named).toEqual([{ nameKey: '', headlineKey: 'daypass', ref: '' }]);
});
