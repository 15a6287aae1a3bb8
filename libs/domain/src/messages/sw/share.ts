import type { share as english } from '../share';

export const share: typeof english = {
  action: 'Shiriki',
  whatsapp: 'Tuma kwa WhatsApp',
  copy: 'Nakili kiungo',
  copied: 'Kiungo kimenakiliwa.',
  copyFailed: (link) => `Kivinjari hiki hakikunakili kiungo. Kiungo ni ${link}`,
  deal: (headline, business) => `${headline} kwa ${business}`,
  business: (business) => `Ona ofa za ${business}`,
};
