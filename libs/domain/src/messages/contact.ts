export const contact = {
  title: 'CONTACT US',
  lead: 'An idea, a problem, or a business we should know about? We read every message.',
  username: 'Username',
  email: 'Email',
  message: 'Message',
  submit: 'Submit',
  usernameTooShort: 'Username should be at least 6 characters',
  // Deliberate: "Thankyou".
  sent: 'Thankyou for the feedback.',
  restore: 'Restore',
  copyright: '© 2024 Synchronia. All rights reserved.',
  youtube: 'Synchronia on YouTube',
  instagram: 'Synchronia on Instagram',
  facebook: 'Synchronia on Facebook',
};
