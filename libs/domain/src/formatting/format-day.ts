import { messages } from '../messages/messages';

/** The day in Nairobi on which an ISO instant falls, such as `31 Jan 2031`. */
export const formatDay = (instant: string) =>
  new Date(instant).toLocaleDateString(messages.general.dateLocale, {
    dateStyle: 'medium',
    timeZone: 'Africa/Nairobi',
  });
