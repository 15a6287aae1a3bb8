import { formatNumber } from '../../../formatting/format-number';
import type * as en from '../../en/meeting/push';

export const push: typeof en.push = {
  heading: 'Arifa za papo hapo',
  device: {
    title: 'Kwenye kifaa hiki',
    off: 'Jua kikundi chako kinapojaa au rafiki anapoandika, hata Synchronia ikiwa imefungwa.',
    on: 'Arifa za papo hapo zimewashwa kwenye kifaa hiki. Ukitoka kwenye akaunti, zinazimwa.',
    refused:
      'Kivinjari hiki kinazuia arifa za Synchronia. Ziruhusu katika mipangilio yake ya tovuti, kisha urudi hapa.',
    unsupported:
      'Kivinjari hiki hakiwezi kuonyesha arifa za papo hapo. Bado utapata kila kitu kwenye Arifa.',
    'needs-home-screen':
      'Kwenye iPhone au iPad, kwanza weka Synchronia kwenye skrini ya mwanzo: gusa Share, kisha Add to Home Screen, na uifungue hapo. Inahitaji iOS 16.4 au mpya zaidi.',
  },
  demo: 'Akaunti ya majaribio hutumiwa na wageni wengi, kwa hivyo arifa zake hukoma saa moja baada ya kufungua programu mara ya mwisho.',
  turnOn: 'Washa kwenye kifaa hiki',
  turnOff: 'Zima kwenye kifaa hiki',
  turnedOn: 'Arifa za papo hapo zimewashwa kwenye kifaa hiki.',
  notAllowed: 'Arifa za papo hapo hazijawashwa, kwa sababu hazikuruhusiwa.',
  deviceFailed:
    'Kivinjari hiki hakikufikia huduma yake ya arifa. Angalia mtandao wako kisha ujaribu tena.',
  switchesTitle: 'Utumiwe nini',
  switchesHint: 'Kwa vifaa vyako vyote. Unachozima bado kinaonekana kwenye Arifa.',
  switches: {
    group: { name: 'Vikundi', hint: 'Kikundi chako kinapojaa, au kufungwa kabla ya kujaa' },
    message: { name: 'Ujumbe', hint: 'Rafiki au mwanakikundi anapoandika' },
    reminder: { name: 'Vikumbusho', hint: 'Saa mbili kabla ya mpango, na mpango unapobadilika' },
    'friend-request': { name: 'Maombi ya urafiki', hint: 'Mtu anapokuomba, au anapokubali' },
    withdrawal: {
      name: 'Vocha zilizoondolewa',
      hint: 'Biashara inapoghairi vocha au kikundi chako',
    },
    alerts: {
      name: 'Tahadhari za ofa',
      hint: 'Ofa mpya na bei zilizoshuka. Hazitumwi kuanzia saa tatu usiku hadi saa moja asubuhi, saa za Nairobi',
    },
  },
  offer: {
    text: 'Jua kuhusu majibu na vikundi vilivyojaa hata programu ikiwa imefungwa.',
    accept: 'Washa arifa',
    how: 'Ona jinsi',
    dismiss: 'Hapana, asante',
  },
  digest: {
    heading: 'Ofa mpya kwa ajili yako',
    summary: (count, moment) => `${formatNumber(count)} zililingana na tahadhari zako · ${moment}`,
    part: (count) => `${formatNumber(count)} zinaonyeshwa`,
    manage: 'Simamia tahadhari',
    emptyTitle: 'Ofa hizi hazipo tena',
    emptyText: 'Zimeondolewa, au arifa yake imefutwa.',
  },
};

export const pushServer: typeof en.pushServer = {
  badEndpoint:
    'Huduma ya arifa ya kivinjari hiki haitumiki hapa. Anwani yake iwe ya https, kwa Google, Mozilla, Microsoft au Apple',
  badPublicKey: 'keys.p256dh iwe ufunguo wa umma wa P-256, katika base64url',
  badSecret: 'keys.auth iwe baiti 16, katika base64url',
  alerts: (count) => `Tahadhari ${formatNumber(count)} za ofa`,
  digestNotFound: 'Arifa hiyo haipo tena.',
};
