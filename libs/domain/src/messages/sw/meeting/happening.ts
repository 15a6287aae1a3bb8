import type * as en from '../../en/meeting/happening';

export const happening: typeof en.happening = {
  time: {
    today: 'Leo',
    tomorrow: 'Kesho',
    weekdays: {
      Monday: 'Jumatatu',
      Tuesday: 'Jumanne',
      Wednesday: 'Jumatano',
      Thursday: 'Alhamisi',
      Friday: 'Ijumaa',
      Saturday: 'Jumamosi',
      Sunday: 'Jumapili',
    },
    // As a clock shows it. Spoken Swahili counts from dawn, so "saa 7" would be six hours off.
    clock: (hour, minute) => `${hour}:${String(minute).padStart(2, '0')}`,
    daysLeft: (days, hours) => `Siku ${days}${hours ? ` saa ${hours}` : ''}`,
  },

  toBeAgreed: 'Wakati haujapangwa',
  happening: 'Yanayoendelea karibu nawe',
  seatsLeft: (count) => `Nafasi ${count} ${count === 1 ? 'imebaki' : 'zimebaki'}`,
  nothingHappening: 'Bado hakuna mipango karibu nawe. Anzisha mmoja kwenye ofa yoyote ya kikundi.',
  notLoaded: 'Mipango haijapakia.',
};
