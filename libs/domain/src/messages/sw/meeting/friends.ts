import type * as en from '../../en/meeting/friends';

export const friends: typeof en.friends = {};

export const friendsServer: typeof en.friendsServer = {
  notYourself: 'Huwezi kuwa rafiki yako mwenyewe',
  tooManyRequests: (limit) =>
    `Unaweza kutuma maombi ${limit} ya urafiki kwa siku. Jaribu tena kesho.`,
  linkNotFound: 'Kiungo hiki hakifanyi kazi tena. Mwombe rafiki yako kipya.',
  requested: {
    title: (name) => `${name} anataka kuwa rafiki yako`,
    content: 'Marafiki wanaweza kutumiana ujumbe. Ukikataa, haambiwi.',
  },
  accepted: {
    title: (name) => `${name} sasa ni rafiki yako`,
    content: 'Msalimie, au mtumie ofa.',
  },
};
