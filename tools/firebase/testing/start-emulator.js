import { createRequire } from 'node:module';
import { join } from 'node:path';
import prepareRun from '../../../libs/testing/jest/prepare-run.js';

/** Starts the emulator's class, because the `firebase` command around it calls Google. */
export default async function startEmulator() {
  const { freePort } = await prepareRun();
  const require = createRequire(join(process.env.FIREBASE_TOOLS, 'package.json'));
  const { AuthEmulator } = require('./lib/emulator/auth');
  const address = { host: '127.0.0.1', port: await freePort() };
  globalThis.authEmulator = new AuthEmulator({ ...address, projectId: 'demo-synchronia' });
  await globalThis.authEmulator.start();
  process.env.TEST_AUTH_EMULATOR = `${address.host}:${address.port}`;
}
