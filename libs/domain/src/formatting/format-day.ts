import type { Language } from '../messages/languages';
import { messages } from '../messages/messages';

/** The day in Nairobi on which an ISO instant falls, such as `31 Jan 2031`. */
export const formatDay = (instant: string, language?: Language) =>
  new Date(instant).toLocaleDateString(
    language ? { en: 'en-GB', sw: 'sw-KE' }[language] : messages.general.dateLocale,
    {
      dateStyle: 'medium',
      timeZone: 'Africa/Nairobi',
    },
  );
