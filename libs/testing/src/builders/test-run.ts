import {
  applySheet,
  type Contract,
  discardSheet,
  editPartnerDeal,
  endTestRun,
  getSheet,
  inviteTestOperator,
  listPartnerDeals,
  listTestMail,
  openTestRun,
  readTestLog,
  type RequestOf,
  sendOwnerLink,
  startStaffSession,
  takeTestSpot,
  uploadPartnerPicture,
  uploadSheet,
} from '@synchronia/domain';
import { answerOf, apiClient } from '../server/api-client';
import { eventually, waitUntil } from '../waiting';
import { asCsv, plainPictures, type Row } from './deals';

const MAIL_ATTEMPTS = 200;

export function testRun(baseUrl: string, operatorToken: string, runId: string) {
  const api = apiClient(baseUrl);
  const ofRun = { params: { id: runId } };
  const call = <Call extends Contract>(
    contract: Call,
    request: RequestOf<Call> & { file?: Blob },
    token = operatorToken,
  ) => answerOf(api.call(contract, request, token));

  async function onceDone(id: string) {
    const read = () => call(getSheet, { params: { id } });
    const isDone = async () => !['checking', 'applying'].includes((await read()).sheet.status);
    await waitUntil('the sheet has been read', isDone);
    const { sheet, report } = await read();
    const fault = sheet.failure ?? report?.rejected[0]?.reason;
    if (fault) throw new Error(`The sheet was refused: ${fault}`);
  }

  /** `business` is the id or the name of one that this run has made. */
  async function ownerLink(business: string) {
    const { businesses } = await call(openTestRun, ofRun);
    const [found, twin] = businesses.filter(({ _id, name }) => [_id, name].includes(business));
    if (!found || twin) throw new Error(`This run must have made one business "${business}".`);
    return (await call(sendOwnerLink, { params: { id: found._id }, body: { email: '' } })).url;
  }

  async function ownerToken(business: string) {
    const body = { token: new URL(await ownerLink(business)).hash.slice(1) };
    return (await answerOf(api.call(startStaffSession, { body }))).token;
  }

  /** An uploaded sheet has no folder of pictures, so the business's owner adds them. */
  async function addPictures({ pictures = 0, ...row }: Row) {
    const { businesses } = await call(openTestRun, ofRun);
    const isRows = (it: (typeof businesses)[number]) =>
      it.name === row.business &&
      it.longitude === Number(row.longitude) &&
      it.latitude === Number(row.latitude);
    const token = await ownerToken(businesses.find(isRows)?._id ?? String(row.business));
    const images = [];
    for (const picture of await plainPictures(pictures)) {
      const upload = {
        params: { kind: 'deals' as const },
        file: new Blob([new Uint8Array(picture)]),
      };
      images.push((await call(uploadPartnerPicture, upload, token)).url);
    }
    for (let after: string | undefined = ''; after !== undefined;) {
      const query: { after: string } = { after };
      const { deals, next } = await call(listPartnerDeals, { query }, token);
      const id = deals.find(({ deal }) => deal === row.deal)?.id;
      if (id) return call(editPartnerDeal, { params: { id }, body: { images } }, token);
      after = next;
    }
    throw new Error(`The deal "${row.deal}" was not imported.`);
  }

  return {
    call,
    ownerLink,
    ownerToken,
    open: () => call(openTestRun, ofRun),
    end: () => call(endTestRun, ofRun),
    nextSpot: () => call(takeTestSpot, ofRun),
    operatorLink: async () => (await call(inviteTestOperator, ofRun)).url,
    log: async (lastSeconds: number) =>
      (await call(readTestLog, { ...ofRun, query: { lastSeconds } })).lines,

    async importSheet(rows: Row[]) {
      const file = new Blob([asCsv(rows.map(({ pictures, ...cells }) => cells))]);
      const params = { id: (await call(uploadSheet, { file })).sheet._id };
      try {
        await onceDone(params.id);
        await call(applySheet, { params });
        await onceDone(params.id);
      } finally {
        await call(discardSheet, { params });
      }
      for (const row of rows.filter(({ pictures }) => pictures)) await addPictures(row);
    },

    /** The newest mail to `to` whose subject holds `subject`, once the server has it. */
    awaitMail: (to: string, subject: string) =>
      eventually(async () => {
        const { mails } = await call(listTestMail, { ...ofRun, query: { to } });
        const mail = mails.find((it) => it.subject.includes(subject));
        if (!mail) throw new Error(`No mail about "${subject}" came to ${to}.`);
        return mail;
      }, MAIL_ATTEMPTS),
  };
}

export type TestRun = ReturnType<typeof testRun>;
