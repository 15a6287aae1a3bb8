import { deleteAccount, exportAccount, sendReport } from '@synchronia/domain';
import { addCrowd } from '../../testing/crowd';
import { addGroupDeal, join, look, start } from '../../testing/group-steps';
import { runCommand } from '../../testing/in-process-command';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const run = (...args) => runCommand(server, server.env.DATA_DIR, ...args);
const report = (shopper, { _id: targetId }) =>
  shopper.call(sendReport, { body: { kind: 'note', targetId, reason: 'offensive' } });
const reportOf = async (note) =>
  (await run('reports', 'list', '--json')).json.find(({ content }) => content === note);

async function addNote(note, profile = {}) {
  const writer = await addShopper(server, { username: 'Kiprop', ...profile });
  const { group } = await start(writer, await addGroupDeal(server.db), { note });
  return { writer, group, reader: (await addCrowd(server, 1))[0] };
}

test('the operator learns who wrote a reported note, and can erase it. The reporter does not learn who', async () => {
  const { writer, group, reader } = await addNote('Something rude');
  expect([(await report(writer, group)).status, (await report(reader, group)).status]).toEqual([
    400, 200,
  ]);
  expect(JSON.stringify((await reader.call(exportAccount)).body)).not.toMatch(
    new RegExp(`Kiprop|${writer._id}`),
  );
  const { kind, username, targetId } = await reportOf('Something rude');
  expect([kind, username]).toEqual(['note', 'Kiprop']);

  await run('hide', 'note', targetId);
  expect([(await look(reader, group)).group.note, await reportOf('Something rude')]).toEqual([
    '',
    undefined,
  ]);
  expect((await report(reader, group)).body.message).toBe('This note is no longer there.');
});

test("a report outlasts the note's writer, for a time", async () => {
  const { writer, group, reader } = await addNote('A scam');
  await report(reader, group);
  await writer.call(deleteAccount, { body: { password: PASSWORD } });
  expect(await reportOf('A scam')).toMatchObject({
    contentNow: null,
    keptUntil: expect.any(String),
  });
});

test("an unconfirmed starter's note reaches only those who join", async () => {
  const { group, reader } = await addNote('Call me', { isConfirmed: false });
  expect((await look(reader, group)).group.note).toBe('');
  expect((await join(reader, group)).group.note).toBe('Call me');
});
