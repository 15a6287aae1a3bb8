import { limits } from '../limits';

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
  // Not quite the 'Recently Joined' that a new account stores.
  noProfession: 'Recently joined.',
  unconfirmed: 'Confirm your email to get the verified badge.',
  privacy: 'Privacy',
  hide: 'Hide me from community and search',
  hideHint: 'Other shoppers never see your email or your position.',
  exportData: 'Download my data',
  exportHint: 'One file with everything that we store about you.',
  exportFilename: 'synchronia-data.json',

  edit: 'Edit profile',
  professionRequired: 'Profession is required',
  aboutRequired: 'About is required',
  notPhotoAddress: 'profileimage must be the address of a photo',
  choosePhoto: 'Choose a photo',
  removePhoto: 'Remove photo',
  photoHint: `JPEG, PNG, WebP, AVIF, GIF or HEIC, up to ${limits.photoBytes / 2 ** 20} MB.`,
  photoTooLarge: `This photo is larger than the limit of ${limits.photoBytes / 2 ** 20} MB.`,
  uploading: 'Uploading photo',
  save: 'Save changes',
  saved: 'Your profile is updated.',
  demoPhoto: 'Everyone shares the demo account, so its photo stays. Sign up to add your own.',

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
    'This erases your login, profile, photo, favorites, reviews and notifications. It cannot be undone, so take a copy first if you want one.',
  password: 'Password',
  passwordHint: 'Enter it to confirm that this is you.',
  confirmDelete: 'Delete for good',
  deleted: 'Your account is deleted.',
  demoDelete: 'Everyone shares the demo account, so it cannot be deleted.',
};
