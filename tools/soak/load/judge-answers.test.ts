import { judgeAnswers } from './judge-answers';

test('any outcome that a case does not expect is a fault', () => {
  const outcomes = ['200', '409 group-full', '503 unavailable', '500 unexpected', 'hang'];
  const timings = new Map(outcomes.map((outcome) => [outcome, [1, 2]]));
  expect(judgeAnswers({ timings }, ['503 unavailable']).faults).toEqual([
    '2 calls ended in: 500 unexpected',
    '2 calls ended in: hang',
  ]);
});
