import { staffLimits } from '../../../staff/staff';

export const staff = {};

export const staffServer = {
  signInNeeded:
    'This device is not signed in. Open your link, or send a partner key as "Authorization: Bearer KEY".',
  operatorNeeded: "This device is not signed in. Open an operator's link.",
  ownersOnly: 'Only an owner can do this.',
  businessRemoved: 'This business is no longer on Synchronia. Its vouchers can still be redeemed.',
  linkClosed: 'This link has been used, or is too old. Ask for a new one.',
  alreadyOwner:
    "This device is already an owner's, and the link is for staff. Open it on their phone.",
  personNotFound: 'This person is not in your team.',
  deviceNotFound: 'This device is not signed in to your business.',
  lastOwner: 'A business needs an owner. Invite another one first, and let them join.',
  teamFull: `A team has at most ${staffLimits.people} people. Remove someone first.`,
  wrongCode: 'That is not the code that we mailed, or it is too old.',
  invitationMail: {
    subject: (business: string) => `${business} is on Synchronia`,
    text: (business: string, link: string) =>
      `Karibu! Open this link on your phone to post deals for ${business}, and to redeem its vouchers:\n\n${link}\n\nIt works once, within ${staffLimits.invitationDays} days. Whoever opens it runs your business here, so do not pass it on.\n`,
  },
  recoveryMail: {
    subject: 'Get back into your business on Synchronia',
    text: (businesses: string, link: string) =>
      `Open this link on the phone that you want to use for ${businesses}:\n\n${link}\n\nIt works once, within ${staffLimits.recoveryMinutes} minutes. If you lost a phone, sign that one out under Team.\n\nIf you did not ask for this, do nothing.\n`,
  },
  codeMail: {
    subject: 'Your Synchronia code',
    text: (code: string) =>
      `Type ${code} in Synchronia Business to confirm this email. The code works for ${staffLimits.codeMinutes} minutes.\n\nIf you did not ask for it, do nothing, and give it to nobody.\n`,
  },
  emailChangedMail: {
    subject: 'Your email on Synchronia was changed',
    text: (business: string, email: string, link: string) =>
      `Mail about ${business} now goes to ${email}, and so does the link that gets you back in.\n\nIf that was not you, write to us at once through the contact form:\n\n${link}\n`,
  },
  ownerJoinedMail: {
    subject: (business: string) => `A device now has an owner's access to ${business}`,
    text: (who: string, link: string) =>
      `It signed in as: ${who}\n\nIf you do not know it, sign it out here:\n\n${link}\n`,
  },
};
