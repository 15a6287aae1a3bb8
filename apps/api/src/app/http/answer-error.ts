import type { Socket } from 'node:net';
import { type ErrorAnswer, serverMessages } from '@synchronia/domain';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseAway } from '../../platform/database/postgres-pool';
import { isDiskFull } from '../../platform/disk-full';
import { FileStoreAway } from '../../platform/files/file-store';
import { ApiError, notFound, unavailable } from './api-error';
import { noteInLog } from './request-log';

/** Gives every error, Fastify's own included, the one shape that clients know. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const { status, code, message, details } = toApiError(error, request);
  noteInLog(request, { code });
  if (status >= 500) request.log.error({ err: error, route: request.routeOptions.url }, code);
  if (details.retryAfterSeconds) reply.header('retry-after', details.retryAfterSeconds);
  const answer: ErrorAnswer = { code, message, fields: details.fields };
  return reply.status(status).type('application/json').send(answer);
}

/** For what Node refuses before there is a request, such as an address of 16 KB. */
export function answerUnreadable(_: Error, socket: Socket) {
  const answer: ErrorAnswer = { code: 'bad-request', message: serverMessages.badRequest };
  const body = JSON.stringify(answer);
  const head = [
    'HTTP/1.1 400 Bad Request',
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

function toApiError(error: FastifyError, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof FileStoreAway) return unavailable();
  if (isDiskFull(error)) {
    return new ApiError(503, 'storage-full', serverMessages.storageFull, { retryAfterSeconds: 60 });
  }
  const status = error.statusCode ?? 500;
  if (status === 413) {
    const kilobytes = request.routeOptions.bodyLimit / 1024;
    return new ApiError(413, 'too-large', serverMessages.bodyTooLarge(kilobytes));
  }
  if (status === 415) return new ApiError(415, 'unsupported-type', serverMessages.notJson);
  if (status === 403 || status === 404) return notFound(serverMessages.routeNotFound);
  if (status < 500) return new ApiError(400, 'bad-request', serverMessages.badRequest);
  // Last, because a caller who hangs up halfway through a body also gives ECONNRESET.
  if (isDatabaseAway(error)) return unavailable();
  return new ApiError(500, 'unexpected', serverMessages.unexpected);
}
