export const unsupported = {
  noScript: 'Synchronia needs JavaScript. Turn it on, or open this page in Chrome or Firefox.',
  tooOld:
    'This browser is too old for Synchronia. Update it, or open this page in Chrome or Firefox.',
  notStarted:
    'Synchronia has not started. Check your network connection and reload the page. If that does not help, update your browser.',
};
