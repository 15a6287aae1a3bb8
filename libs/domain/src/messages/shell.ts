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
  demoNotice: 'This is a demo: its deals and people are invented.',
};
