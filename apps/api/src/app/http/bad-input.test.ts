import {
  allContracts,
  changePassword,
  deleteAccount,
  httpRequest,
  setPosition,
} from '@synchronia/domain';
import fc from 'fast-check';
import { allData } from '../../testing/all-rows';
import {
  isForBackOffice,
  requestIn,
  rightfulToken,
  setScene,
} from '../../testing/back-office-requests';
import { badRequests, goodRequest, oddRequests } from '../../testing/bad-requests';
import { meetingValues } from '../../testing/meeting-requests';
import { fuzzOptions } from '../../testing/mutations';
import { plainRequest } from '../../testing/plain-request';
import { PASSWORD, signUpShopper } from '../../testing/shoppers';
import { addBusiness, addDeal } from '../../testing/stock';
import { withTestRuns } from '../../testing/test-environment';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer(await withTestRuns());
const contracts = Object.entries(allContracts());
let shopper;
let known;

beforeAll(async () => {
  shopper = await signUpShopper(server, { isConfirmed: false });
  const deal = await addDeal(server.db, await addBusiness(server.db));
  known = {
    ...meetingValues(),
    uid: shopper.uid,
    userId: shopper._id,
    dealId: deal.id,
    id: deal.businessId,
    bsnId: deal.businessId,
    password: PASSWORD,
    distance: 'distance',
  };
});

/** A good request, and the token of one who may make it. */
async function goodCall(name, contract, password = PASSWORD) {
  if (!isForBackOffice(contract))
    return {
      good: goodRequest(await contract.schemas(), { ...known, password }),
      token: shopper.token,
    };
  const scene = await setScene(server);
  const { file, ...good } = await requestIn(scene, name, contract);
  return { good, token: rightfulToken(scene, contract) };
}

const keptCalls = new Map();

/** For a test that stores nothing, and so leaves the call as good as new for the next. */
function keptCall(name, contract) {
  if (!keptCalls.has(name)) keptCalls.set(name, goodCall(name, contract));
  return keptCalls.get(name);
}

async function send({ method }, token, { url, body, type = 'application/json' }) {
  const headers = {
    authorization: `Bearer ${token}`,
    ...(body !== undefined && { 'content-type': type }),
  };
  const reply = await plainRequest(server.url + url, { method, headers, body });
  return { status: reply.status, answer: reply.body };
}

const refusal = {
  code: expect.stringMatching(/^[a-z-]+$/),
  // Short, and free of the words of a validator, a database or a stack.
  message: expect.stringMatching(/^(?!.*(`|undefined|NaN|\[object|Error|FST_)).{10,400}$/),
};

test.each(contracts)('%s refuses bad input clearly and stores nothing', async (name, contract) => {
  const schemas = await contract.schemas();
  const { good, token } = await keptCall(name, contract);
  const before = await allData(server.db);
  for (const request of badRequests(contract, schemas, good)) {
    const { status, answer } = await send(contract, token, request);
    const { fields, ...rest } = answer;
    const sent = `${request.url.slice(0, 120)} ${request.body?.slice(0, 200)}`;
    expect({ sent, status, ...rest }).toEqual({ sent, status: request.status ?? 400, ...refusal });
    if (request.field) expect([sent, ...Object.keys(fields)]).toEqual([sent, request.field]);
  }
  expect(await allData(server.db)).toEqual(before);
});

test.each(contracts.filter(([, { access }]) => access !== 'public'))(
  '%s needs a session or a key',
  async (name, contract) => {
    const { good: request } = await keptCall(name, contract);
    for (const token of [undefined, 'not-a-token']) {
      const { status, body } = await server.call(contract, request, token);
      expect([status, body.code]).toEqual([401, 'unauthenticated']);
    }
  },
);

const withInput = [];
for (const [name, contract] of contracts) {
  const { params, query, body } = await contract.schemas();
  if (params || query || body) withInput.push([name, contract]);
}

function harmlessCall(name, contract) {
  // The right password would delete the shopper or change it, and later calls would be refused.
  if ([deleteAccount, changePassword].includes(contract))
    return goodCall(name, contract, 'not the password');
  const call = keptCall(name, contract);
  // This test may store something.
  keptCalls.delete(name);
  return call;
}

test.each(withInput)('%s never fails on odd values and keys', async (name, contract) => {
  const { good, token } = await harmlessCall(name, contract);
  for (const request of oddRequests(contract, await contract.schemas(), good)) {
    const { status, answer } = await send(contract, token, request);
    const sent = `${request.url.slice(0, 120)} ${request.body?.slice(0, 200)}`;
    expect({ sent, isFailure: status >= 500 }).toEqual({ sent, isFailure: false });
    if (status !== 200) expect(answer).toMatchObject(refusal);
    expect(answer.code).not.toBe('unauthenticated');
  }
  // The server runs in this process.
  expect({}.polluted).toBeUndefined();
});

test.each(withInput)('%s never fails on random values', async (name, contract) => {
  const { good, token } = await harmlessCall(name, contract);
  const places = Object.entries(good).flatMap(([part, values]) =>
    [...Object.keys(values), 'constructor', 'toString'].map((name) => [part, name]),
  );
  const values = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }), fc.double());
  const property = fc.asyncProperty(fc.constantFrom(...places), values, async (place, value) => {
    const [part, name] = place;
    const given = part === 'body' || typeof value !== 'object' ? value : JSON.stringify(value);
    const { url, body } = httpRequest(contract, {
      ...good,
      [part]: { ...good[part], [name]: given },
    });
    const { status, answer } = await send(contract, token, { url, body: JSON.stringify(body) });
    expect(status).toBeLessThan(500);
    if (status !== 200) expect(answer).toMatchObject(refusal);
  });
  await fc.assert(property, fuzzOptions(0.14));
});

test('keys that the contract does not declare are dropped', async () => {
  const body = '{"latitude":1,"longitude":37,"isVerified":true,"__proto__":{"isVerified":true}}';
  const { answer } = await send(setPosition, shopper.token, { url: setPosition.path, body });
  expect(answer).toMatchObject({ latitude: 1, longitude: 37, isVerified: false });
});
