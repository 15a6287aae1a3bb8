import type * as en from '../../en/meeting/friends';

export const friends: typeof en.friends = {
  sections: 'Sehemu za jumuiya',
  tabs: { nearby: 'Karibu', friends: 'Marafiki', plans: 'Mipango' },
  waiting: (count) => (count === 1 ? 'Ombi 1 linasubiri' : `Maombi ${count} yanasubiri`),
  incoming: 'Maombi',
  accepted: 'Marafiki zako',
  outgoing: 'Uliowaomba',
  none: 'Bado huna marafiki hapa. Mwombe mtu aliye karibu, au sambaza kiungo chako.',
  findPeople: 'Ona watu walio karibu',
  more: 'Onyesha zaidi',
  add: 'Omba urafiki',
  accept: 'Kubali',
  decline: 'Kataa',
  withdraw: 'Ghairi ombi',
  remove: 'Ondoa rafiki',
  about: (action, name) => `${action}: ${name}`,
  states: {
    outgoing: 'Ombi limetumwa',
    accepted: 'Marafiki',
    incoming: 'Anataka kuwa rafiki yako',
  },
  declined: (name) => `Umekataa. ${name} haambiwi.`,
  nowFriends: (name) => `Wewe na ${name} sasa ni marafiki.`,
  removeQuestion: (name) => `Wewe na ${name} hamtaweza tena kuandikiana. Haambiwi.`,
  confirmRemove: 'Ndiyo, ondoa',
  keep: 'Baki marafiki',
  confirmFirst: 'Thibitisha barua pepe yako ili utume maombi ya urafiki.',
  confirmTitle: 'Thibitisha barua pepe yako',
  link: {
    title: 'Sambaza kiungo chako',
    hint: 'Anayekifungua na kuingia anaona wasifu wako, na anaweza kukuomba urafiki.',
    invitation: 'Niongeze kwenye Synchronia, tuungane tupate bei za kikundi.',
    whatsapp: 'Tuma kwa WhatsApp',
    renew: 'Tengeneza kiungo kipya',
    renewed: 'Kiungo chako cha zamani hakifanyi kazi tena.',
    own: 'Hiki ni kiungo chako mwenyewe. Kitume kwa rafiki.',
  },
};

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
