import { rmSync } from 'node:fs';

export default function removeDatabases() {
  globalThis.postgres?.stop();
  rmSync(process.env.TEST_RUN_DIR, { recursive: true, force: true });
}
