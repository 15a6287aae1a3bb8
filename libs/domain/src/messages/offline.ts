export const offline = {
  notice: 'You are offline. Your last deals, favourites and vouchers are still here.',
  screenTitle: 'You are offline',
  screenText: 'This screen needs a connection. It will open as soon as you have one.',
};
