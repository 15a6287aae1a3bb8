export const happening = {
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
    clock: (hour: number, minute: number) =>
      `${hour % 12 || 12}${minute ? `:${String(minute).padStart(2, '0')}` : ''} ${hour < 12 ? 'am' : 'pm'}`,
    daysLeft: (days: number, hours: number) =>
      `${days} ${days === 1 ? 'day' : 'days'}${hours ? ` ${hours} h` : ''}`,
  },

  toBeAgreed: 'Time to be agreed',
  happening: 'Happening near you',
  seatsLeft: (count: number) => (count === 1 ? '1 seat left' : `${count} seats left`),
  nothingHappening: 'No plans near you yet. Start one from any group deal.',
  notLoaded: 'The plans did not load.',
};
