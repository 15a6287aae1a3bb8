import type { Logger } from 'pino';
import type { Listen } from './listen';
import { connectionOfItsOwn } from './own-connection';

export const postgresListen =
  (connectionString: string, log: Logger): Listen =>
  (channel, { onMessage, onResumed }) =>
    connectionOfItsOwn(connectionString, {
      prepare(client) {
        client.on('notification', ({ payload = '' }) => onMessage(payload));
        return client.query(`listen ${client.escapeIdentifier(channel)}`);
      },
      onLost: ({ message }) => log.warn(`Live updates are interrupted: ${message}`),
      onResumed,
    });
