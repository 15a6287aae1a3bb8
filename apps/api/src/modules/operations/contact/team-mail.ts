import type { ContactMessage } from '@synchronia/domain';
import type { Mail } from '../../../platform/mail/mailer';

// The form takes almost anything with an at sign. Only one plain address may become a header.
const PLAIN_ADDRESS = /^[\w.+'-]+@[a-z\d.-]+$/i;

export const teamMail = (to: string, { username, email, message }: ContactMessage): Mail => ({
  to,
  replyTo: PLAIN_ADDRESS.test(email) ? email : undefined,
  subject: 'A message from the Synchronia contact form',
  text: `From: ${username}\nEmail: ${email}\n\n${message}\n`,
});
