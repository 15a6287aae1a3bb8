import type { terms as english } from '../en/terms';

export const terms: typeof english = {
  // In full, since few people read the short forms.
  days: {
    Monday: 'Jumatatu',
    Tuesday: 'Jumanne',
    Wednesday: 'Jumatano',
    Thursday: 'Alhamisi',
    Friday: 'Ijumaa',
    Saturday: 'Jumamosi',
    Sunday: 'Jumapili',
  },
  everyDay: 'Kila siku',
  hours: 'Wakati wa kuitumia',
  about: 'Kuhusu ofa hii',
  where: 'Mahali ilipo',
  allReviews: 'Ona maoni yote',
  conditions: 'Masharti',
  validOn: (hours) => `Inatumika: ${hours}`,
  notNow: (next) => `Haiwezi kutumika sasa hivi. Wakati ujao: ${next}.`,
  notAgain: 'Saa zake zimepita.',
  askAnyway: 'Mhudumu bado anaweza kuikubali, kwa kuskani msimbo.',
  mpesa: {
    title: 'Lipa kwa M-Pesa',
    till: 'Nambari ya Till (Buy Goods)',
    paybill: 'Nambari ya Paybill',
    pochi: 'Nambari ya Pochi la Biashara',
    account: 'Akaunti',
    copy: 'Nakili',
    copyOf: (what) => `Nakili: ${what}`,
    copied: 'Imenakiliwa',
    notCopied: 'Kivinjari hiki hakikunakili. Bonyeza na ushikilie nambari.',
    check: 'Lipa ukiwa kaunta, na uhakikishe jina ambalo M-Pesa inaonyesha.',
  },
};
