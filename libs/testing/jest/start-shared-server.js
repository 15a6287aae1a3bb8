// Jest's `globalSetup` for hooks and components. Their tests keep apart by `nextSpot`.
import prepareRun from './prepare-run.js';

export default async function startSharedServer() {
  const { bundleServer, installEmbedded, startServer } = await prepareRun();
  const site = await installEmbedded(await bundleServer());
  const { url, child } = await startServer(site);
  // It ends with Jest's process, and must not keep that alive.
  for (const handle of [child, child.stdout, child.stderr]) handle.unref();
  process.env.TEST_SERVER = JSON.stringify({ ...site, url });
}
