/**
 * Sign-in for a server that may use Firebase. No other entry needs the `firebase` package.
 *
 * @module firebase
 */

export { createConfiguredIdentity } from './configured-identity';
