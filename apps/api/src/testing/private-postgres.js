export { findPostgres, privatePostgres } from '@synchronia/testing';
