import { iso1A2Code } from '@rapideditor/country-coder';
import { isInServedRegion } from './served-region';

const DEGREES_PER_KM = 1 / 111.2;

test('the region reaches 5 km over the border and no further', () => {
  // West of Busia, where the border runs roughly north to south.
  const latitude = 0.46;
  let border = 34.3;
  while (iso1A2Code([border, latitude]) === 'KE') border -= 0.001;
  const isServedAt = (km) =>
    isInServedRegion({ latitude, longitude: border - km * DEGREES_PER_KM }, ['KE']);
  expect([1, 4.5, 8].map(isServedAt)).toEqual([true, true, false]);
});
