import {
  openTestRun,
  sendApplication,
  sendContactMessage,
  sendReport,
  uploadSheet,
} from '@synchronia/domain';
import { runSheetUploads } from '../modules/operations';
import { addBusiness } from './stock';

const SHEET = Buffer.from(
  'business,latitude,longitude,deal,category,price\nJedwali,-1.28,36.82,Chai,Treats,50',
);

const newestOf = ({ server }, table) =>
  server.db.selectFrom(table).select('id').orderBy('createdAt', 'desc').executeTakeFirstOrThrow();

const application = ({ number }) => ({
  ...{ name: `Mwombaji ${number}`, trade: 'Treats', address: 'Moi Avenue', claimedId: '' },
  ...{ latitude: -1.27, longitude: 36.82, phone: '0712 345 678', email: `a${number}@example.com` },
});

async function applied(scene) {
  await scene.server.call(sendApplication, { body: application(scene) });
  return { ...(await newestOf(scene, 'applications')), businessId: '' };
}

const reviewed = ({ server, business, shopper }) =>
  server.db
    .insertInto('reviews')
    .values({ businessId: business.id, userId: shopper._id, rating: 1, text: 'Mbaya' })
    .onConflict((clash) => clash.columns(['userId', 'businessId']).doUpdateSet({ rating: 1 }))
    .returning('id')
    .executeTakeFirstOrThrow();

async function reported(scene) {
  const { id: targetId } = await reviewed(scene);
  await scene.shopper.call(sendReport, { body: { kind: 'review', targetId, reason: 'spam' } });
  return newestOf(scene, 'reports');
}

async function uploaded({ server, operator }) {
  const { sheet } = (await operator.call(uploadSheet, { file: SHEET })).body;
  const row = server.db.selectFrom('sheetUploads').select('status').where('id', '=', sheet._id);
  while ((await row.executeTakeFirst()).status === 'checking')
    await runSheetUploads(server.services, new AbortController().signal);
  return { id: sheet._id };
}

async function opened({ operator, number }) {
  const params = { id: `testrun${number}` };
  await operator.call(openTestRun, { params });
  return params;
}

const theBusiness = ({ business }) => ({ id: business.id });
const theShopper = ({ shopper }) => ({ id: shopper._id });

/** By contract name, what makes a good request of it. See `back-office-requests.ts`. */
export const CONSOLE_VALUES = {
  sendApplication: application,
  approveApplication: applied,
  declineApplication: applied,
  dismissOpenReport: reported,
  hideReported: reported,
  disableReported: reported,
  async closeMessage(scene) {
    const body = { username: 'Wanjiku', email: 'w@example.com', message: `No. ${scene.number}` };
    await scene.server.call(sendContactMessage, { body });
    return newestOf(scene, 'contactMessages');
  },
  removeOpsBusiness: theBusiness,
  restoreOpsBusiness: theBusiness,
  sendOwnerLink: theBusiness,
  mergeTwin: async ({ server, business }) => ({
    id: (await addBusiness(server.db)).id,
    intoId: business.id,
  }),
  hideReview: reviewed,
  unhideReview: reviewed,
  disableUser: theShopper,
  enableUser: theShopper,
  uploadSheet: () => ({ file: SHEET }),
  getSheet: uploaded,
  checkSheet: async (scene) => ({ ...(await uploaded(scene)), body: { set: [], map: [] } }),
  applySheet: uploaded,
  discardSheet: uploaded,
  ...{ openTestRun: opened, takeTestSpot: opened, listTestMail: opened },
  ...{ inviteTestOperator: opened, readTestLog: opened, endTestRun: opened },
};
