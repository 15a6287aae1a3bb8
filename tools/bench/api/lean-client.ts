import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { type AnswerOf, type Contract, httpRequest, type RequestOf } from '@synchronia/domain';

const agent = new Agent({ keepAlive: true });

/** `fetch` would take more of the machine than the server does. Rejects unless the answer is 200. */
export function leanCall<Call extends Contract>(
  baseUrl: string,
  contract: Call,
  input: RequestOf<Call>,
  token: string,
) {
  const { method, url, body } = httpRequest(contract, input);
  const headers = {
    authorization: `Bearer ${token}`,
    ...(body !== undefined && { 'content-type': 'application/json' }),
  };
  return new Promise<AnswerOf<Call>>((resolve, reject) => {
    request(baseUrl + url, { agent, method, headers }, (response) => {
      json(response).then((answer) => {
        if (response.statusCode === 200) resolve(answer as AnswerOf<Call>);
        else reject(new Error(`${url} gave ${response.statusCode}: ${JSON.stringify(answer)}`));
      }, reject);
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}
