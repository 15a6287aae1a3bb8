import { once } from 'node:events';
import { createServer } from 'node:net';
import { OperatorError } from '../../platform/errors';
import type { Settings } from '../../platform/settings';

type Address = Pick<Settings, 'host' | 'port'>;

export function explainListenError(error: NodeJS.ErrnoException, { host, port }: Address): never {
  const explanations: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or set PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to 1024 or higher.`,
  };
  const otherwise = `Cannot listen on ${host} (${error.code}). Check the setting HOST.`;
  throw error.code ? new OperatorError(explanations[error.code] ?? otherwise) : error;
}

/** Says at once what would otherwise be found only after the slow part of a first start. */
export async function assertPortIsFree(address: Address) {
  const probe = createServer((socket) => socket.destroy()).listen(address.port, address.host);
  await once(probe, 'listening').catch((error: Error) => explainListenError(error, address));
  await once(probe.close(), 'close');
}
