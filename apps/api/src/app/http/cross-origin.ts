import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import { REQUEST_ID_HEADER } from '../../platform/http/request-log';
import type { Settings } from '../../platform/services';

const PREFLIGHT_SECONDS = 7200;

/** Lets the pages of `CORS_ORIGINS` read answers. Never with credentials: they bring a token. */
export async function allowListedOrigins(
  app: FastifyInstance,
  { corsOrigins }: Pick<Settings, 'corsOrigins'>,
) {
  if (!corsOrigins.length) return;
  await app.register(cors, {
    // Given as a list, it would still send every other CORS header to any origin.
    origin: (origin, answer) => answer(null, corsOrigins.includes(origin ?? '')),
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    allowedHeaders: ['authorization', 'content-type', 'accept-language', 'idempotency-key'],
    exposedHeaders: ['date', 'retry-after', REQUEST_ID_HEADER],
    maxAge: PREFLIGHT_SECONDS,
    // A strict one refuses in plain text, which is not our error's shape.
    strictPreflight: false,
  });
}
