import { allContracts } from '@synchronia/domain';
import { allData } from '../../testing/all-rows';
import { isForBackOffice, requestIn, setScene } from '../../testing/back-office-requests';
import { withTestRuns } from '../../testing/test-environment';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer(await withTestRuns());
const contracts = Object.entries(allContracts()).filter(([, call]) => isForBackOffice(call));

// Listed here, and not read from the contracts, so that opening one up takes two edits.
const FOR_ANYONE = [
  'readStaffLink',
  'startStaffSession',
  'requestStaffRecovery',

  'findLikelyTwins',
  'sendApplication',
];
const FOR_STAFF = [
  'getStaffSession',
  'endStaffSession',
  'checkPartnerVoucher',
  'redeemPartnerVoucher',
  'listPartnerDeals',
  'getPartnerDeal',
  'pausePartnerDeal',
  'resumePartnerDeal',
  'undoPartnerRedemption',
];
const NOT_FOR_KEYS = ['getMpesa', 'setMpesa', 'removeMpesa', 'markMpesaSeen'];

/** The status of a call by each who is not of another business. */
function expectedOf(name, { path }) {
  if (path.startsWith('/api/v1/ops/')) return { staff: 403, key: 403, owner: 403, operator: 200 };
  const staff = FOR_STAFF.includes(name) ? 200 : 403;
  const needsPerson = /\/(staff|team|devices)\b/.test(path) || NOT_FOR_KEYS.includes(name);
  return { staff, key: needsPerson ? 403 : 200, owner: 200, operator: 403 };
}

const callerIn = (scene, who) => (who === 'key' ? scene.business : scene[who]);

/** A call may be noted as a device's last use, or in the audit log. */
async function rowsOf({ business, deal }) {
  const { devices, ...tables } = await allData(server.db);
  return Object.values(tables)
    .flat()
    .filter((row) => row.includes(business.id) || row.includes(deal.id));
}

/** Every call of this one's is refused, so all tests can share it. */
let refusedRival;
beforeAll(async () => void (refusedRival = await setScene(server)));

const shopperFacts = ({ shopper }) => [shopper._id, shopper.uid, shopper.email, shopper.username];

test.each(contracts.filter(([name]) => FOR_ANYONE.includes(name)))(
  '%s is open to anyone, and tells of no shopper',
  async (name, contract) => {
    const scene = await setScene(server);
    const { status, body } = await server.call(contract, await requestIn(scene, name, contract));
    expect(status).toBe(200);
    for (const fact of shopperFacts(scene)) expect(JSON.stringify(body)).not.toContain(fact);
  },
);

test.each(contracts.filter(([name]) => !FOR_ANYONE.includes(name)))(
  "%s: a visitor, a shopper, another business's owner, staff, a key, the owner, the operator",
  async (name, contract) => {
    const scene = await setScene(server);
    const request = await requestIn(scene, name, contract);
    const expected = Object.entries(expectedOf(name, contract));
    const isOperators = contract.path.startsWith('/api/v1/ops/');
    // A call that names nothing of the owner's works on the caller's own business.
    const isNamed = request.params?.id || request.params?.code;
    const rival = isNamed || isOperators ? refusedRival : await setScene(server);
    const before = await rowsOf(scene);

    expect((await server.call(contract, request)).status).toBe(401);
    expect((await scene.shopper.call(contract, request)).status).toBe(401);
    for (const [who, status] of expected.filter(([, status]) => status !== 200))
      expect([who, (await callerIn(scene, who).call(contract, request)).status]).toEqual([
        who,
        status,
      ]);

    const asRival = await rival.owner.call(
      contract,
      rival === refusedRival ? request : await requestIn(rival, name, contract),
    );
    expect(asRival.status).toBe(isOperators ? 403 : isNamed ? 404 : 200);
    for (const secret of [
      scene.business.id,
      scene.business.name,
      scene.deal.id,
      scene.deal.headline,
    ])
      expect(JSON.stringify(asRival.body)).not.toContain(secret);
    expect(await rowsOf(scene)).toEqual(before);

    for (const [turn, [who]] of expected.filter(([, status]) => status === 200).entries()) {
      // The first to be let in makes the very request that the others were refused.
      const own = turn ? await setScene(server) : scene;
      const { status, body } = await callerIn(own, who).call(
        contract,
        turn ? await requestIn(own, name, contract) : request,
      );
      expect({ who, status, body }).toMatchObject({ who, status: 200 });
      for (const fact of isOperators ? [] : shopperFacts(own))
        expect(JSON.stringify(body)).not.toContain(fact);
    }
  },
);
