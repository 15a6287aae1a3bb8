export const accountDefaults = {
  profileimage: '',
  profession: 'Recently Joined',
  about: 'Hey there am on Synchronia',
  city: 'User City',
} as const;
