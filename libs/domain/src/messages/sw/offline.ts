import type { offline as english } from '../offline';

export const offline: typeof english = {
  notice: 'Huna mtandao. Ofa, vipendwa na vocha zako za mwisho bado zipo.',
  screenTitle: 'Huna mtandao',
  screenText: 'Skrini hii inahitaji mtandao. Itafunguka mara tu utakapoupata.',
};
