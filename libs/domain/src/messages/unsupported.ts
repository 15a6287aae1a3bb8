/** For a page whose script cannot run, and so cannot choose a language. */
export const UNSUPPORTED_MESSAGES = {
  en: {
    noScript: 'Synchronia needs JavaScript. Turn it on, or open this page in Chrome or Firefox.',
    tooOld:
      'This browser is too old for Synchronia. Update it, or open this page in Chrome or Firefox.',
    notStarted:
      'Synchronia has not started. Check your network connection and reload the page. If that does not help, update your browser.',
  },
  sw: {
    noScript:
      'Synchronia inahitaji JavaScript. Iwashe, au fungua ukurasa huu katika Chrome au Firefox.',
    tooOld:
      'Kivinjari hiki ni cha zamani mno kwa Synchronia. Kisasishe, au fungua ukurasa huu katika Chrome au Firefox.',
    notStarted:
      'Synchronia haijaanza. Angalia mtandao wako kisha upakie ukurasa upya. Isiposaidia, sasisha kivinjari chako.',
  },
};
