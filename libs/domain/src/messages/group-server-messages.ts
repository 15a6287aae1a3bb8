/** What the server says about groups and vouchers. Each refusal is named by its code. */
export const groupServerMessages = {
  groupNotFound: 'This group was not found.',
  voucherNotFound: 'This voucher was not found.',
  refusals: {
    'deal-ended': 'This deal has ended.',
    'not-a-group-deal': 'This deal is for one shopper, so it has no groups.',
    'sold-out': 'There is not enough of this deal left.',
    'group-full': 'This group is full.',
    'group-closed': 'This group has closed. You can start a new one.',
    'already-in-group': 'You already sit in an open group for this deal. Leave that one first.',
    'already-claimed':
      'This deal is limited to one voucher for each shopper, and you have had yours.',
    'already-redeemed': 'This voucher has already been redeemed.',
    'voucher-closed': 'This voucher has expired or was cancelled.',
  },
  complete: {
    title: (business: string) => `Your group at ${business} is full`,
    content: (headline: string, price: string) =>
      `Your voucher for ${headline} is ready, at ${price}.`,
  },
  expired: {
    title: (business: string) => `Your group at ${business} ran out of time`,
    content: (headline: string) =>
      `The group for ${headline} did not fill. You owe nothing, and can start a new one while the deal lasts.`,
  },
  completeMail: {
    subject: 'Your group is full, and your voucher is ready',
    text: (voucher: {
      headline: string;
      business: string;
      price: string;
      code: string;
      link: string;
    }) =>
      `Your voucher is here:\n\n${voucher.link}\n\n${voucher.headline}\n${voucher.business}\nCode: ${voucher.code}\n\nYou pay ${voucher.price} to the business, on the spot. Synchronia takes no money.\n`,
  },
};
