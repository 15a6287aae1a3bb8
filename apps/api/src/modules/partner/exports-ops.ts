export { findMemberships } from './staff/devices';
