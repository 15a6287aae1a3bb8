import { planLimits } from '../../../groups/plan-rules';

export const plans = {
  time: {
    today: 'Today',
    tomorrow: 'Tomorrow',
    weekdays: {
      Monday: 'Monday',
      Tuesday: 'Tuesday',
      Wednesday: 'Wednesday',
      Thursday: 'Thursday',
      Friday: 'Friday',
      Saturday: 'Saturday',
      Sunday: 'Sunday',
    },
    months: 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec',
    clock: (hour: number, minute: number) =>
      `${hour % 12 || 12}${minute ? `:${String(minute).padStart(2, '0')}` : ''} ${hour < 12 ? 'am' : 'pm'}`,
  },
};

export const plansServer = {
  meetAt: {
    unreadable: 'meetAt must be a day and a time, such as 2031-01-31T19:00:00+03:00.',
    past: 'That time has passed. Choose a later one.',
    tooFar: (latest: string) =>
      `A group meets within ${planLimits.aheadDays} days of its start. Choose a time by ${latest}.`,
    afterDeal: (end: string) => `The deal ends before then. Choose a time by ${end}.`,
    outsideHours: (hours: string) => `The deal cannot be used then. Its hours are ${hours}.`,
  },
  /** Each refusal is named by its code. */
  refusals: {
    'friends-only': 'This group is for its starter’s friends. You can start your own.',
    removed: 'You were removed from this group, so you cannot rejoin it. You can start your own.',
    'not-starter': 'Only the group’s starter can do this.',
    'too-many-moves': `The time can be changed ${planLimits.moves} times. Agree on another in the conversation.`,
  },
  ownSeat: 'This seat is your own. Leave the group to give it up.',
  moved: {
    title: (business: string, isFirst: boolean) =>
      `Your plan at ${business} has ${isFirst ? 'a time' : 'moved'}`,
    content: (headline: string, time: string) => `${headline} is now on ${time}.`,
  },
  reminder: {
    title: (business: string) => `You meet soon at ${business}`,
    content: (headline: string, time: string, seatsFree: number) =>
      `${headline}: ${time}. ${
        seatsFree
          ? `Your group needs ${seatsFree} more by then to get its vouchers.`
          : 'Your voucher is ready.'
      }`,
  },
  removed: {
    title: (business: string) => `You are no longer in the group at ${business}`,
    content: (headline: string) =>
      `The starter freed your seat for ${headline}. You owe nothing, and can start your own group.`,
  },
  over: {
    title: (business: string) => `How was ${business}?`,
    content: (headline: string) =>
      `Say what you thought of ${headline}, and add the people you met as friends.`,
  },
};
