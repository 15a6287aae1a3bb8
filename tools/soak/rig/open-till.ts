import { getDeal, startStaffSession } from '@synchronia/domain';
import { answerOf, apiClient, type Installation, runCommand } from '@synchronia/testing';
import type { Shop } from './open-shop';

/** Resolves to the token of a device at the till of the shop's business. */
export async function openTill(site: Installation, { server, shoppers, dealIds }: Shop) {
  const { call } = apiClient(server.url);
  const params = { id: dealIds[0] ?? '' };
  const { deal } = await answerOf(call(getDeal, { params }, shoppers[0]?.token));
  const invite = ['staff', 'invite', deal.bsnId, '--name', 'Otieno', '--json'];
  const link: { url: string } = JSON.parse(await runCommand(site, invite));
  const body = { token: new URL(link.url).hash.slice(1) };
  return (await answerOf(call(startStaffSession, { body }))).token;
}
