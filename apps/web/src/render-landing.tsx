import { text } from 'node:stream/consumers';
import { paths } from '@synchronia/domain';
import { prerenderToNodeStream } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { App } from './app/app';
import LandingPage from './pages/landing-page';

/** Runs once, during the build. */
export async function render(): Promise<string> {
  const errors: unknown[] = [];
  const { prelude } = await prerenderToNodeStream(
    <StaticRouter location={paths.landing}>
      <App landing={<LandingPage />} connected={null} />
    </StaticRouter>,
    // React would otherwise put a large part at the end, with an inline script to move it.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length) throw errors[0];
  return text(prelude);
}
