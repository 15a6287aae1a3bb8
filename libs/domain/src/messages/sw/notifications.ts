import type { notifications as english } from '../notifications';

export const notifications: typeof english = {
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
