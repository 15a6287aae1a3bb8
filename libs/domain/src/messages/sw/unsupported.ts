import type { unsupported as english } from '../unsupported';

export const unsupported: typeof english = {
  noScript:
    'Synchronia inahitaji JavaScript. Iwashe, au fungua ukurasa huu katika Chrome au Firefox.',
  tooOld:
    'Kivinjari hiki ni cha zamani mno kwa Synchronia. Kisasishe, au fungua ukurasa huu katika Chrome au Firefox.',
  notStarted:
    'Synchronia haijaanza. Angalia mtandao wako kisha upakie ukurasa upya. Isiposaidia, sasisha kivinjari chako.',
};
