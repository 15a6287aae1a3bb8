import removeDatabases from '../../../apps/api/src/testing/remove-databases.js';

export default async function stopEmulator() {
  await globalThis.authEmulator.stop();
  removeDatabases();
}
