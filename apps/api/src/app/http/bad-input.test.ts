import {
  allContracts,
  changePassword,
  deleteAccount,
  httpRequest,
  setPosition,
} from '@synchronia/domain';
import fc from 'fast-check';
import { allRows } from '../../testing/all-rows';
import { badRequests, goodRequest, oddRequests } from '../../testing/bad-requests';
import { fuzzOptions } from '../../testing/mutations';
import { addPartner, PARTNER_VALUES } from '../../testing/partners';
import { PASSWORD, signUpShopper } from '../../testing/shoppers';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const contracts = Object.entries(allContracts());
let shopper;
let partner;
let known;
let knownToPartner;

beforeAll(async () => {
  shopper = await signUpShopper(server, { isConfirmed: false });
  const deal = await addDeal(server.db, await addBusiness(server.db));
  known = {
    uid: shopper.uid,
    userId: shopper._id,
    dealId: deal.id,
    id: deal.businessId,
    bsnId: deal.businessId,
    password: PASSWORD,
    distance: 'distance',
  };
  partner = await addPartner(server, { name: 'Mshirika' });
  knownToPartner = { ...PARTNER_VALUES, id: (await addDeal(server.db, partner)).id };
});

const knownFor = ({ access }) => (access === 'partner' ? knownToPartner : known);

async function send({ method, access }, { url, body, type = 'application/json' }) {
  const token = access === 'partner' ? partner.key : shopper.token;
  const headers = {
    authorization: `Bearer ${token}`,
    ...(body !== undefined && { 'content-type': type }),
  };
  const response = await fetch(server.url + url, { method, headers, body });
  return { status: response.status, answer: JSON.parse(await response.text()) };
}

const refusal = {
  code: expect.stringMatching(/^[a-z-]+$/),
  // Short, and free of the words of a validator, a database or a stack.
  message: expect.stringMatching(/^(?!.*(`|undefined|NaN|\[object|Error|FST_)).{10,400}$/),
};

test.each(contracts)('%s refuses bad input clearly and stores nothing', async (_, contract) => {
  const schemas = await contract.schemas();
  const before = await allRows(server.db);
  for (const request of badRequests(contract, schemas, goodRequest(schemas, knownFor(contract)))) {
    const { status, answer } = await send(contract, request);
    const { fields, ...rest } = answer;
    const sent = `${request.url.slice(0, 120)} ${request.body?.slice(0, 200)}`;
    expect({ sent, status, ...rest }).toEqual({ sent, status: request.status ?? 400, ...refusal });
    if (request.field) expect([sent, ...Object.keys(fields)]).toEqual([sent, request.field]);
  }
  expect(await allRows(server.db)).toEqual(before);
});

const withInput = [];
for (const [name, contract] of contracts) {
  const { params, query, body } = await contract.schemas();
  if (params || query || body) withInput.push([name, contract]);
}

async function harmlessRequest(contract) {
  // The right password would delete the shopper or change it, and later calls would be refused.
  const password = [deleteAccount, changePassword].includes(contract)
    ? 'not the password'
    : PASSWORD;
  return goodRequest(await contract.schemas(), { ...knownFor(contract), password });
}

test.each(withInput)('%s never fails on odd values and keys', async (_, contract) => {
  const good = await harmlessRequest(contract);
  for (const request of oddRequests(contract, await contract.schemas(), good)) {
    const { status, answer } = await send(contract, request);
    const sent = `${request.url.slice(0, 120)} ${request.body?.slice(0, 200)}`;
    expect({ sent, isFailure: status >= 500 }).toEqual({ sent, isFailure: false });
    if (status !== 200) expect(answer).toMatchObject(refusal);
    expect(answer.code).not.toBe('unauthenticated');
  }
  // The server runs in this process.
  expect({}.polluted).toBeUndefined();
});

test.each(withInput)('%s never fails on random values', async (_, contract) => {
  const good = await harmlessRequest(contract);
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
    const { status, answer } = await send(contract, { url, body: JSON.stringify(body) });
    expect(status).toBeLessThan(500);
    if (status !== 200) expect(answer).toMatchObject(refusal);
  });
  await fc.assert(property, fuzzOptions(0.14));
});

test.each(contracts.filter(([, { access }]) => access !== 'public'))(
  '%s needs a session or a key',
  async (_, contract) => {
    const request = goodRequest(await contract.schemas(), knownFor(contract));
    for (const token of [undefined, 'not-a-token']) {
      const { status, body } = await server.call(contract, request, token);
      expect([status, body.code]).toEqual([401, 'unauthenticated']);
    }
  },
);

test('keys that the contract does not declare are dropped', async () => {
  const body = '{"latitude":1,"longitude":37,"isVerified":true,"__proto__":{"isVerified":true}}';
  const { answer } = await send(setPosition, { url: setPosition.path, body });
  expect(answer).toMatchObject({ latitude: 1, longitude: 37, isVerified: false });
});
