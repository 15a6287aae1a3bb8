import type { Language } from '../messages/languages';
import { messages } from '../messages/messages';

/** An ISO instant as a clock in Nairobi shows it, such as `31 Jan 2031, 14:05`. */
export const formatMoment = (instant: string, language?: Language) =>
  new Date(instant).toLocaleString(
    language ? { en: 'en-GB', sw: 'sw-KE' }[language] : messages.general.dateLocale,
    {
      dateStyle: 'medium',
      timeStyle: 'short',
      timeZone: 'Africa/Nairobi',
    },
  );
