import { installEmbedded, runCommand, startServer } from '@synchronia/testing';
import { copyOfBuild } from '../rig/copy-of-build';

/** The production build with a fresh demo, in a folder of its own. */
export async function startDemoServer(changes: Record<string, string> = {}) {
  const { product, settings } = await installEmbedded(
    await copyOfBuild('api', 'web', 'backoffice'),
  );
  const site = {
    product,
    settings: { ...settings, DEMO: '1', ...changes },
  };
  return {
    ...(await startServer(site)),
    folder: product,
    /** Runs `synchronia` on this server's data. */
    run: (...args: string[]) => runCommand(site, args),
  };
}
