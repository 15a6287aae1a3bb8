/** The day in Nairobi on which an ISO instant falls, such as `31 Jan 2031`. */
export const formatDay = (instant: string) =>
  new Date(instant).toLocaleDateString('en-GB', {
    dateStyle: 'medium',
    timeZone: 'Africa/Nairobi',
  });
