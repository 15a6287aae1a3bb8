/** The server's address as the phone reaches it, where `localhost` is the phone itself. */
export const baseUrl = 'http://localhost:3000';
