export const shell = {
  home: 'Home',
  explore: 'Explore',
  favorites: 'Favorites',
  community: 'Community',
  notifications: 'Notifications',
  profile: 'Profile',
  logOut: 'Log out',
  openMenu: 'Open menu',
  sidebar: 'Sidebar',
  bottomBar: 'Main destinations',
  skipToContent: 'Skip to content',
  demoNotice: 'Demo: the sample businesses, deals and people are invented.',
};
