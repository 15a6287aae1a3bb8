import { dealSaving } from './deal-saving';

test.each([
  [100, 71, null, { fromPrice: 100, percent: 29 }],
  [200, 100, 300, { fromPrice: 300, percent: 66 }],
  [500, 500, 400, null],
  [0, 0, null, null],
])(
  '%d alone, %d in a group and %s as a rule saves %j',
  (price, pricePerParticipants, regularPrice, saving) => {
    expect(dealSaving({ price, pricePerParticipants, regularPrice })).toEqual(saving);
  },
);
