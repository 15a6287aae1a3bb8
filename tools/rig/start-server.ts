import { type Installation, startCommand } from './start-command';
import { waitUntil } from './wait-until';

export const urlOf = (port: number) => `http://127.0.0.1:${port}`;

/** Resolves once it serves, or rejects with its last words. */
export async function startServer({ product, settings }: Installation, port: number) {
  const server = startCommand({ product, settings: { ...settings, PORT: String(port) } }, [
    'serve',
  ]);
  const startMs = await waitUntil('the server is ready', () => {
    if (server.isRunning()) return server.output.stdout.includes('is ready');
    throw new Error(`The server did not start: ${server.output.stderr.slice(-2000)}`);
  });
  return { ...server, port, url: urlOf(port), startMs };
}
