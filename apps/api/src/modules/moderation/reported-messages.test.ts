import {
  deleteAccount,
  exportAccount,
  hideReported,
  listOpenReports,
  sendReport,
} from '@synchronia/domain';
import { addPair, addTable, joinNamed, send, textsOf } from '../../testing/conversation-steps';
import { addCrowd } from '../../testing/crowd';
import { block } from '../../testing/friend-steps';
import { leave } from '../../testing/group-steps';
import { runCommand } from '../../testing/in-process-command';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { signInOperator } from '../../testing/staff';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const run = (...args) => runCommand(server, server.env.DATA_DIR, ...args);
const report = (shopper, targetId) =>
  shopper.call(sendReport, { body: { kind: 'message', targetId, reason: 'scam' } });
const exportOf = async (shopper) => JSON.stringify((await shopper.call(exportAccount)).body);

/** A request for money, with five messages of a third member on each side. */
async function addScene() {
  const { members, group, id } = await addTable(server, 2);
  const [reporter, third] = members;
  const writer = await addShopper(server, { username: 'Kiprop' });
  await joinNamed(writer, group);
  for (const n of [1, 2, 3, 4, 5]) await send(third, id, `Talk ${n}`);
  const { message } = await send(writer, id, 'Send me 500');
  for (const n of [6, 7, 8, 9, 10]) await send(third, id, `Talk ${n}`);
  return { reporter, third, writer, group, id, messageId: message._id };
}

test('the operator sees a message among six others, also once its writer is erased, and no export does', async () => {
  const { reporter, writer, messageId } = await addScene();
  expect((await report(reporter, messageId)).status).toBe(200);
  expect(await exportOf(reporter)).not.toMatch(/Talk|Send me|Kiprop/);
  expect(await exportOf(writer)).not.toMatch(new RegExp(`Talk|scam|${reporter._id}`));

  await writer.call(deleteAccount, { body: { password: PASSWORD } });
  const [listed] = (await run('reports', 'list', '--json')).json;
  expect(listed).toMatchObject({ kind: 'message', username: 'Kiprop', contentNow: null });
  expect(listed.keptUntil).not.toBeNull();
  expect(listed.context.map(({ text }) => text).join()).toBe(
    'Talk 3,Talk 4,Talk 5,Send me 500,Talk 6,Talk 7,Talk 8',
  );
  expect((await run('reports')).stdout).toMatch(/reported: \S+ Kiprop: Send me 500/);
});

const contextOf = async (messageId) =>
  (await run('reports', 'list', '--json')).json
    .find(({ targetId }) => targetId === messageId)
    .context.map(({ text }) => text);

test('only someone whom a message reached reports it, and the copy holds nothing that did not', async () => {
  const { members, group, id } = await addTable(server, 4);
  const [reporter, writer, blocked, leaver] = members;
  const [stranger] = await addCrowd(server, 1);
  await block(reporter, blocked);
  await leave(leaver, group);
  const hidden = (await send(blocked, id, 'Behind a block')).message._id;
  const messageId = (await send(writer, id, 'Send me 500')).message._id;
  const statusOf = async (shopper) => (await report(shopper, messageId)).status;
  expect(await Promise.all([stranger, leaver, writer, reporter].map(statusOf))).toEqual([
    404, 404, 400, 200,
  ]);
  expect(await contextOf(messageId)).toEqual(['Send me 500']);
  for (const [shopper, targetId] of [
    [reporter, hidden],
    [stranger, id],
    [leaver, id],
  ])
    expect((await report(shopper, targetId)).status).toBe(404);
});

test("a writer does not escape by blocking their reader, who has only the conversation's id", async () => {
  const { one: writer, other: reader, id } = await addPair(server);
  const messageId = (await send(writer, id, 'A threat')).message._id;
  await send(reader, id, 'Stop');
  await block(writer, reader);
  for (const targetId of [id, messageId]) expect((await report(reader, targetId)).status).toBe(200);
  expect(await contextOf(messageId)).toEqual(['A threat', 'Stop']);
});

test('the operator can hide a message, and show it again, only once it is reported', async () => {
  const { reporter, id, messageId } = await addScene();
  expect((await run('hide', 'message', messageId)).exitCode).toBe(1);
  await report(reporter, messageId);
  const operator = await signInOperator(server);
  const { reports } = (await operator.call(listOpenReports)).body;
  const open = reports.find(({ targetId }) => targetId === messageId);
  expect(open.context[3]).toMatchObject({ text: 'Send me 500', isReported: true });
  await operator.call(hideReported, { params: { id: open._id } });
  expect(await textsOf(reporter, id)).not.toContain('Send me 500');
  expect((await run('hidden', '--json')).json).toMatchObject([{ kind: 'message', id: messageId }]);
  await run('unhide', 'message', messageId);
  expect(await textsOf(reporter, id)).toContain('Send me 500');
});
