import type { landing as english } from '../landing';

export const landing: typeof english = {
  title: 'Synchronia · Ofa karibu nawe nchini Kenya',
  login: 'Ingia',
  getStarted: 'Anza Sasa',
  busy: 'subiri kidogo',
  openMenu: 'Fungua menyu',
  closeMenu: 'Funga menyu',
  menu: 'Menyu',
  eyebrow: 'Imeundwa kwa ajili ya Kenya',
  tagline: 'Huduma za kiwango cha juu,',
  taglineEnd: 'hapo hapo mtaani kwako',
  description:
    'Pata ofa za chakula, mazoezi, safari na mengine karibu nawe. Nenda peke yako, au ungana na marafiki na kila mmoja alipe kidogo.',
  heroPicture: 'Ofa za chakula, safari na afya zilizotiwa alama mtaani',
  storeBadgeLead: 'Ipate kwenye',
  storeBadge: 'Google Play',
  featuresTitle: 'UKIWA NA SYNCHRONIA UNAWEZA',
  features: {
    explore: {
      title: 'Kupata vilivyo karibu',
      description: 'Gundua huduma zilizo karibu, ukichuja kwa eneo, bei na idadi ya washiriki.',
    },
    brand: {
      title: 'Kumjua anayekuuzia',
      description:
        'Ifahamu biashara kwa undani: habari zake, maoni ya wateja, mahali ilipo na ujumbe wa moja kwa moja.',
    },
    save: {
      title: 'Kuhifadhi kwa baadaye',
      description: 'Hifadhi ofa unazozipenda kwa kugusa moyo mara moja.',
    },
    preserve: {
      title: 'Kutunza unavyovipenda',
      description: 'Weka vipendwa vyako mahali pamoja, tayari wakati wowote.',
    },
  },
  screenshot: (feature) => `Skrini ya programu ya: ${feature}`,
};
