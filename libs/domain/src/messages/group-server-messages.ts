/** What the server says about groups and vouchers. Each refusal is named by its code. */
export const groupServerMessages = {
  groupNotFound: 'This group was not found.',
  voucherNotFound: 'This voucher was not found.',
  refusals: {
    'deal-ended': 'This deal has ended.',
    'not-a-group-deal': 'This deal is for one shopper, so it has no groups.',
    'sold-out': 'There is not enough of this deal left.',
    'group-full': 'This group is full.',
    'group-closed': 'This group has closed.',
    'cannot-join': 'You cannot join this group. You can start your own.',
    'confirm-email': 'This deal is limited, so confirm your email to get it.',
    'already-in-group': 'You already sit in an open group for this deal. Leave that one first.',
    'already-claimed':
      'This deal is limited to one voucher for each shopper, and you have had yours.',
    'already-redeemed': 'This voucher has already been redeemed.',
    'voucher-closed': 'This voucher has expired or was cancelled.',
  },
  mailboxUsed:
    'This deal is limited to one voucher for each shopper, and another account with your mailbox has it.',
  priceChanged: (price: string) => `The price has gone up to ${price}, so nothing was taken.`,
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
  dealEnded: {
    title: (business: string) => `The deal at ${business} has ended`,
    content: (headline: string) => `${headline} ended before your group filled. You owe nothing.`,
  },
  dealHidden: {
    title: (business: string) => `The deal at ${business} was taken down`,
    content: (headline: string) =>
      `${headline} was taken down before your group filled. You owe nothing.`,
  },
  withdrawn: {
    title: (business: string) => `A deal at ${business} was withdrawn`,
    voucher: (headline: string, reason: string) =>
      `Your voucher for ${headline} is cancelled. The reason: ${reason}`,
    group: (headline: string, reason: string) =>
      `Your group for ${headline} is cancelled. The reason: ${reason}`,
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
