import type { Socket } from 'node:net';
import type { ErrorAnswer, Language } from '@synchronia/domain';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseAway } from '../../platform/database/postgres-pool';
import {
  DomainError,
  invalid,
  isDiskFull,
  notFound,
  OUTCOMES,
  unavailable,
  word,
  wordsFor,
} from '../../platform/errors';
import { FileStoreAway } from '../../platform/files/file-store';
import { languageOf } from '../../platform/http/credentials';
import { noteInLog } from '../../platform/http/request-log';

/** Gives every error, Fastify's own included, the one shape that clients know. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const refusal = toDomainError(error, request);
  const { status, ...answer } = toAnswer(refusal, languageOf(request));
  const { retryAfterSeconds } = refusal.details;
  noteInLog(request, { code: answer.code });
  if (status >= 500)
    request.log.error({ err: error, route: request.routeOptions.url }, answer.code);
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  return reply.status(status).type('application/json').send(answer);
}

export function toAnswer({ kind, code, wording, details }: DomainError, language: Language) {
  const fields =
    details.fields &&
    Object.fromEntries(
      Object.entries(details.fields).map(([name, fault]) => [name, word(fault, language)]),
    );
  return { status: OUTCOMES[kind].status, code, message: word(wording, language), fields };
}

/** For what Node refuses before there is a request, such as an address of 16 KB. */
export function answerUnreadable(_: Error, socket: Socket) {
  const answer: ErrorAnswer = { code: 'bad-request', message: wordsFor('en').badRequest };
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

function toDomainError(error: FastifyError, request: FastifyRequest): DomainError {
  if (error instanceof DomainError) return error;
  if (error instanceof FileStoreAway) return unavailable();
  if (isDiskFull(error)) {
    return new DomainError('unavailable', 'storage-full', (say) => say.storageFull, {
      retryAfterSeconds: 60,
    });
  }
  const status = error.statusCode ?? 500;
  if (status === 413) {
    const kilobytes = request.routeOptions.bodyLimit / 1024;
    return new DomainError('too-large', 'too-large', (say) => say.bodyTooLarge(kilobytes));
  }
  if (status === 415)
    return new DomainError('unsupported', 'unsupported-type', (say) => say.notJson);
  if (status === 403 || status === 404) return notFound((say) => say.routeNotFound);
  if (status < 500) return invalid('bad-request', (say) => say.badRequest);
  // Last, because a caller who hangs up halfway through a body also gives ECONNRESET.
  if (isDatabaseAway(error)) return unavailable();
  return new DomainError('unexpected', 'unexpected', (say) => say.unexpected);
}
