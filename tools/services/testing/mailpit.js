import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, scratchFolder } from '@synchronia/testing';
import { startProgram } from './start-program.js';

export const smtpUrl = (port, password = 'p%40ss') => `smtp://deals:${password}@127.0.0.1:${port}`;

/** Mailpit on loopback, which takes mail only with the login of `smtpUrl`. */
export async function startMailpit(smtpPort) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'logins'), 'deals:p@ss\n');
  const address = `127.0.0.1:${await freePort()}`;
  const args = [
    ...[`--listen=${address}`, `--smtp=127.0.0.1:${smtpPort}`],
    ...['--smtp-auth-file=logins', '--smtp-auth-allow-insecure'],
    ...['--disable-version-check', '--smtp-disable-rdns'],
  ];
  const read = async (path) => (await fetch(`http://${address}/api/v1/${path}`)).json();

  async function inbox() {
    const { messages } = await read('messages');
    return Promise.all(messages.map(({ ID }) => read(`message/${ID}`)));
  }
  return { inbox, ...(await startProgram(process.env.MAILPIT, args, folder, inbox)) };
}
