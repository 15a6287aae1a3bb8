import {
  type AnswerOf,
  type Contract,
  type ErrorAnswer,
  httpRequest,
  type RequestOf,
} from '@synchronia/domain';

const HANG_MS = 30_000;

/** `outcome` is `200`, a status with its code such as `409 group-full`, `no answer` or `hang`. */
export interface Reply<Answer> {
  outcome: string;
  answer?: Answer;
}

/** Makes calls by their contracts, and keeps how long each took, by outcome. */
export function apiClient(baseUrl: string) {
  const timings = new Map<string, number[]>();

  async function send<Call extends Contract>(
    contract: Call,
    request: RequestOf<Call> & { file?: Blob },
    token?: string,
  ): Promise<Reply<AnswerOf<Call>>> {
    const { method, url, body, idempotencyKey } = httpRequest(contract, request);
    const response = await fetch(baseUrl + url, {
      method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: request.file ?? JSON.stringify(body),
      signal: AbortSignal.timeout(HANG_MS),
    });
    const answer: unknown = await response.json();
    return response.ok
      ? { outcome: '200', answer: answer as AnswerOf<Call> }
      : { outcome: `${response.status} ${(answer as ErrorAnswer).code}` };
  }

  const call: typeof send = async (...args) => {
    const began = performance.now();
    const reply = await send(...args).catch(({ name }: Error) => ({
      outcome: { TimeoutError: 'hang', SyntaxError: 'not JSON' }[name] ?? 'no answer',
    }));
    const times = timings.get(reply.outcome) ?? [];
    times.push(performance.now() - began);
    timings.set(reply.outcome, times);
    return reply;
  };

  return { baseUrl, call, timings, count: (outcome: string) => timings.get(outcome)?.length ?? 0 };
}

export type ApiClient = ReturnType<typeof apiClient>;

/** For a call that has no reason to fail. */
export async function answerOf<Answer>(reply: Promise<Reply<Answer>>) {
  const { outcome, answer } = await reply;
  if (!answer) throw new Error(`A call that had to succeed gave: ${outcome}.`);
  return answer;
}
