export { freePort } from '@synchronia/testing';
