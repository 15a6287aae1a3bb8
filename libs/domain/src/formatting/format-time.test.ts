import { endOfNairobiDay, nairobiDay, startOfNairobiDay } from './format-time';

test("Nairobi's day turns at 21:00 UTC", () => {
  const [end, start] = [endOfNairobiDay('2030-12-31'), startOfNairobiDay('2031-01-01')];
  expect([start.toISOString(), +start - +end]).toEqual(['2030-12-31T21:00:00.000Z', 1]);
  expect([end, start].map(nairobiDay)).toEqual(['2030-12-31', '2031-01-01']);
});
