import { applicationLimits } from '../../applications/application-limits';
import { consoleLimits } from '../../console/console-limits';
import { conversationLimits } from '../../conversations/conversation-limits';
import { limits } from '../../limits';
import { staffLimits } from '../../staff/staff';

export const terms = {
  title: 'Terms and Conditions',
  paragraphs: [
    'Synchronia shows offers made by businesses. The business is responsible for its offer, its price and its service. You pay the business directly: Synchronia takes no money.',
    'Keep your password to yourself, give true details, and treat other people with respect. An account that is used to deceive or harass can be closed.',
    'We store your email, your profile, your approximate position and what you like and view, in order to show you deals and people nearby. Other shoppers never see your email or your position.',
    'For a question about these terms or your data, use the contact form on the front page.',
  ],
};

export const privacy = {
  title: 'Privacy notice',
  who: {
    title: 'Who holds your data',
    unnamed: 'The operator of this site.',
    registration: (number: string) =>
      `Registered with the Office of the Data Protection Commissioner as ${number}.`,
    write: 'Write to us about your data:',
    contactForm: 'the contact form on the front page',
  },
  shoppers: {
    title: 'If you have an account',
    lead: 'We keep these to give you the service that you signed up for. Unless a time is given, we keep them until you delete your account.',
    items: {
      account:
        'Your email, a scrambled form of your password, your language, and your profile: name, photo, profession and what you write about yourself.',
      position:
        'Your position, or the area that you chose, as of your last sign-in, and when you were last online. Other shoppers see only a distance, worked out from a spot of about 1 km. You can hide from them in your profile.',
      activity:
        'The deals that you like and open, your groups and vouchers, the businesses and areas that you follow, the searches that you ask to be told about, and the people whom you block.',
      reviews:
        'Your reviews, which other shoppers see with your name and photo, marked if you used a voucher there.',
      notifications: 'Your notifications, for 180 days, and mail to you until it has been sent.',
      signIns:
        'Each sign-in, with its browser and IP address, for 30 days. To tell you from someone who guesses your password, we keep a scrambled form of those for 180 days.',
      reports: `Reports that you send. A report about you keeps a copy of what was reported for ${limits.reportKeptDays} days, also if you delete your account.`,
    },
  },
  meeting: {
    title: 'If you meet people here',
    items: {
      friends:
        'Your friends, the requests that you send or decline, and your personal link. Someone whom you decline is not told.',
      plans:
        "A plan's time and who may join it, your note, and any group that you were removed from. Fellow members see your name and photo only if you chose that for your seat. Other shoppers nearby can read the note of a public plan.",
      messages: `Your messages, for ${conversationLimits.keptDays} days, and how far you have read. They are stored on our server without end-to-end encryption. We read one only when it is reported, with a few around it, and that copy stays for ${limits.reportKeptDays} days.`,
      push: "If you turn notifications on for a device, its address at your browser's push service (Google, Mozilla, Microsoft or Apple), until you sign out there. That service learns when we send one, and cannot read it.",
    },
  },
  businesses: {
    title: 'If you run or work at a business',
    items: {
      application: `An application: the business's name, place, phone and email, until ${applicationLimits.keptDays} days after we have decided on it.`,
      staff: `Your name, your role and an owner's email, until you are taken out of the team. Each device's kind of browser and last use, until it is signed out or has gone unused for ${staffLimits.sessionDays} days.`,
      actions: `What you change, with your name and device, for ${consoleLimits.auditKeptDays} days. The last 20 changes of the M-Pesa details stay with the business, and a voucher keeps which device redeemed it.`,
      page: "What you put on the business's page is public. Its M-Pesa details are shown to shoppers who hold a voucher. We hold no money, and see no payment.",
    },
  },
  everyone: {
    title: 'For everyone',
    items: {
      contact:
        'A message through the contact form, with the name and email that you give. It has no time limit, and is deleted with a confirmed account that has that email.',
      searches: `The words of a search that found nothing, with the area and no link to you, for ${consoleLimits.emptySearchKeptDays} days.`,
      log: "Our server's log has your IP address when you sign in or out, or when a request is refused.",
      cookies:
        'Cookies keep you signed in, and remember your browser, your language and, to about 1 km, where you are browsing. Your browser also keeps your vouchers and drafts, for when you have no connection. There are no adverts and no trackers.',
    },
  },
  others: {
    title: 'Who else sees it',
    businesses:
      "A business sees a voucher's code, and counts. We never tell it who holds a voucher, who follows it or who opened its deals. Like any shopper, its people can read the reviews on its page.",
    hosts: 'Our hosting and mail providers handle data for us. We sell none.',
    tiles: (host: string) =>
      `When you open a map, your browser fetches it from ${host}, which so learns your IP address and the area in view.`,
    firebase:
      "Sign-in is by Google's Firebase, which holds your email and password and may do so outside Kenya.",
  },
  rights: {
    title: 'Your rights',
    paragraphs: [
      'In your profile you can correct your details, download all that we hold about you, and delete your account. Deleting takes effect at once. A backup keeps its copy until that backup is deleted.',
      "Under Kenya's Data Protection Act, 2019, you may also object to how we use your data, and complain to the Office of the Data Protection Commissioner.",
    ],
  },
};
