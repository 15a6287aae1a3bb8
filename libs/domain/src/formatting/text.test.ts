import { charactersOf, cutText, foldText } from './text';

const WHOLE = ['🇰🇪', '🇹🇿', '👩🏾‍🍳', '👨‍👩‍👧‍👦', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '🏳️‍🌈', '1️⃣', '❤️', 'i\u0303', 'K', ' '];

test('an emoji, a flag and an accented letter are each one character', () => {
  expect(charactersOf(WHOLE.join(''))).toEqual(WHOLE);
  expect(charactersOf('')).toEqual([]);
});

test('a cut at any length keeps the most whole characters that fit', () => {
  const starts = WHOLE.map((_, count) => WHOLE.slice(0, count + 1).join(''));
  for (let length = 1; length <= 40; length++) {
    const longest = starts.findLast((start) => [...start].length <= length) ?? '';
    expect(cutText(WHOLE.join(''), length)).toBe(longest);
  }
});

test('case, accents and apostrophes fold away', () => {
  expect([' Murang’a ', "MURANG'A", 'Mũranga'].map(foldText)).toEqual(Array(3).fill('muranga'));
});
