export const community = {
  title: 'Community',

  prompt: 'Choose someone to see their profile',
  empty: 'Nobody else is within 50 km yet. Try another area.',
  noLocation: 'We cannot show people near you without your location.',
  badRadius: (max: number) => `distance must be that word, or a number of metres from 1 to ${max}`,
  online: 'Online',
  verified: 'Verified',

  away: (distance: string) => `About ${distance} away`,
  downloadApp: 'Download the app for more features',
  yourLocationOff: 'Your location is off',
};
