import { acknowledgement } from '../contracts/fields';
import { contactForm } from './contact-form';

export const sendContactMessage = { body: contactForm, answer: acknowledgement() };
