import { foldText } from './fold-text';

test('case, accents and apostrophes fold away', () => {
  expect([' Murang’a ', "MURANG'A", 'Mũranga'].map(foldText)).toEqual(Array(3).fill('muranga'));
});
