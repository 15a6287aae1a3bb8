export const share = {
  action: 'Share',
  whatsapp: 'Send on WhatsApp',
  copy: 'Copy link',
  copied: 'The link is copied.',
  copyFailed: (link: string) => `This browser would not copy the link. It is ${link}`,
  deal: (headline: string, business: string) => `${headline} at ${business}`,
  business: (business: string) => `See the deals at ${business}`,
};
