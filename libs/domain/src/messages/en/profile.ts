import { limits } from '../../limits';

export const profile = {
  title: 'Profile',
  sections: 'Profile sections',
  cancel: 'Cancel',

  personalInfo: 'Personal Info',
  personalInfoHint: 'Your photo, details and privacy',
  viewPhoto: 'View profile photo',
  photo: 'Profile photo',
  username: 'Username',
  email: 'Email',
  profession: 'Profession',
  about: 'About',
  // What a new account stores, in English whatever its language.
  defaultProfession: 'Recently Joined',
  defaultAbout: 'Hey there am on Synchronia',
  // Deliberately not quite the default.
  noProfession: 'Recently joined.',
  unconfirmed: 'Confirm your email to get the verified badge.',
  privacy: 'Privacy',
  hide: 'Hide me from community and search',
  hideHint: 'Other shoppers never see your email or your position.',
  saving: 'Saving…',
  exportData: 'Download my data',
  exportHint: 'One file with everything that we store about you.',
  exportFilename: 'synchronia-data.json',

  edit: 'Edit profile',
  choosePhoto: 'Choose a photo',
  removePhoto: 'Remove photo',
  photoHint: `JPEG, PNG, WebP, AVIF, GIF or HEIC, up to ${limits.photoBytes / 2 ** 20} MB.`,
  photoTooLarge: `This photo is larger than the limit of ${limits.photoBytes / 2 ** 20} MB.`,
  uploading: 'Uploading photo',
  save: 'Save changes',
  saved: 'Your profile is updated.',
  demoPhoto: 'Everyone shares the demo account, so its photo stays. Sign up to add your own.',

  security: 'Password and devices',
  securityHint: 'Change your password, or sign out everywhere',
  changePassword: 'Change password',
  currentPassword: 'Current password',
  passwordChanged: 'Your password is changed, and your other devices are signed out.',
  sessions: 'Where you are signed in',
  sessionsUnlisted:
    'Our sign-in service gives no list of devices, but you can sign out of them all.',
  device: (browser: string, system: string) =>
    browser && system ? `${browser} on ${system}` : browser || system || 'An app or unknown device',
  thisDevice: 'This device',
  since: (moment: string) => `Since ${moment}`,
  signOutDevice: 'Sign out',
  signOutNamed: (device: string, since: string) => `Sign out ${device}. ${since}`,
  deviceSignedOut: 'That device is signed out.',
  signOutEverywhere: 'Sign out everywhere',
  signedOutEverywhere: 'You are signed out on every device.',
  support: 'Support',
  supportHint: 'Talk to the Synchronia team',
  whatsapp: 'Chat on WhatsApp',
  whatsappHint: 'Best for a quick question',
  app: 'Download the app',
  appHint: 'Take Synchronia with you',
  sendEmail: 'Send an email',
  sendEmailHint: 'Best for a longer story',
  notSetUp: 'Not set up yet. The form below reaches us.',

  // 'you' is deliberate.
  deleteAccount: 'Delete you account',
  deleteHint: 'Erase everything, for good',
  deleteWarning:
    'This erases your login, profile, photo, favorites, reviews, notifications, seats in groups and unused vouchers. It cannot be undone, so take a copy first if you want one.',
  password: 'Password',
  reportsKept: `If someone reported you, the report and the reported words stay with us for ${limits.reportKeptDays} more days.`,
  unusedVouchers: (count: number) =>
    count === 1
      ? 'You will lose this unused voucher:'
      : `You will lose these ${count} unused vouchers:`,
  voucherAt: (headline: string, business: string) => `${headline}, at ${business}`,
  vouchersUnknown: 'We could not check whether you have unused vouchers.',
  passwordHint: 'Enter it to confirm that this is you.',
  confirmDelete: 'Delete for good',
  deleted: 'Your account is deleted.',
  demoSecurity: 'Everyone shares the demo account, so its password and sessions stay as they are.',
  demoDelete: 'Everyone shares the demo account, so it cannot be deleted.',
};

export const dataSaver = {
  title: 'Data saver',
  hint: 'Smaller pictures, and nothing downloaded until you ask for it.',
};
