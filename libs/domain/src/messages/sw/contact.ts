import type { contact as english } from '../contact';

export const contact: typeof english = {
  title: 'WASILIANA NASI',
  lead: 'Una wazo, tatizo, au biashara tunayopaswa kuijua? Tunasoma kila ujumbe.',
  username: 'Jina la mtumiaji',
  email: 'Barua pepe',
  message: 'Ujumbe',
  submit: 'Tuma',
  usernameTooShort: 'Jina la mtumiaji liwe na angalau herufi 6',
  sent: 'Asante kwa maoni yako.',
  restore: 'Rejesha',
  copyright: '© 2024 Synchronia. Haki zote zimehifadhiwa.',
  youtube: 'Synchronia kwenye YouTube',
  instagram: 'Synchronia kwenye Instagram',
  facebook: 'Synchronia kwenye Facebook',
};
