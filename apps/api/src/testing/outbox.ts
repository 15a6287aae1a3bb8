import { readOutbox } from '@synchronia/testing';

/** The mail that a test server wrote to one address, oldest first. */
export const mailTo = (server, address) => readOutbox(server.env.DATA_DIR, address);
