import type { Messages } from '../en/catalogue';
export const notifications: Messages['notifications'] = {
  heading: 'Arifa Zako',
  open: 'Fungua',
  viewInApp: 'Ona kwenye programu',
  alerts: 'Tahadhari zako',
  isNew: 'Mpya',
  unread: (count) => (count === 1 ? '1 haijasomwa' : `${count} hazijasomwa`),
  deleteOne: (title) => `Futa arifa: ${title}`,
  deleteAll: 'Futa arifa zote',
  deleteAllQuestion: 'Arifa zote zitafutwa. Hatua hii haiwezi kutenduliwa.',
  confirmDeleteAll: 'Futa zote',
  keepAll: 'Ziache',
  deleteFailed: (cause) => `Hakuna kilichofutwa. ${cause}`,
  emptyTitle: 'Hakuna arifa',
  emptyText: 'Penda ofa, nasi tutakuambia bei yake ikishuka au ikikaribia kuisha.',
};

export const alerts: Messages['alerts'] = {
  heading: 'Tahadhari zako',
  count: (count, limit) =>
    `Tahadhari ${count} kati ya ${limit} ${count === 1 ? 'inatumika' : 'zinatumika'}`,
  emptyTitle: 'Bado huna tahadhari',
  emptyText: 'Fuata biashara, au gusa kengele iliyo juu ya ofa, nasi tutakujulisha ofa mpya.',
  follow: 'Fuata',
  following: 'Unafuata',
  followed: (business) => `Tutakujulisha ofa mpya za ${business}.`,
  everyDeal: 'Kila ofa mpya',
  near: (area) => `Karibu na ${area}`,
  unnamedArea: 'Eneo ulilohifadhi',
  saveTitle: 'Nijulishe ofa mpya',
  saveHint: 'Utapata arifa ofa mpya ya hapa ikilingana na vichujio hivi.',
  save: 'Hifadhi tahadhari',
  saved: 'Tahadhari yako imehifadhiwa.',
  remove: (name) => `Ondoa tahadhari: ${name}`,
  removed: 'Tahadhari imeondolewa.',
  switchesTitle: 'Nijulishe kuhusu',
  switches: {
    'followed-business': 'Ofa mpya za biashara ninazofuata',
    'saved-area': 'Ofa mpya za maeneo na utafutaji niliohifadhi',
    'price-drop': 'Bei za ofa ninazopenda zikishuka',
    'deal-ending': 'Ofa ninazopenda zikikaribia kuisha',
  },
};
