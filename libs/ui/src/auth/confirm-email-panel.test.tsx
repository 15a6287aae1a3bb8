import { randomUUID } from 'node:crypto';
import { messages, paths } from '@synchronia/domain';
import { useAuth } from '@synchronia/domain/client';
import { awaitMail, linkIn } from '@synchronia/testing';
import { openPhone, server } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { act, screen } from '@testing-library/react';
import { ConfirmEmailPanel } from './confirm-email-panel';

test('the way back to a friend’s link is not called a deal', async () => {
  const phone = openPhone();
  const email = `${randomUUID()}@example.com`;
  const details = { username: 'Esi', email, password: 'mango season in Malindi' };
  const returnTo = paths.friendLink('code');
  const { signUp } = phone.renderHook(useAuth).result.current;
  await act(() => signUp(details, returnTo));
  const { hash } = linkIn(await awaitMail(server.settings.DATA_DIR, email, 'Confirm'));
  renderOn(phone, <ConfirmEmailPanel token={hash.slice(1)} />);
  expect(await screen.findByText(messages.auth.carryOn)).toHaveAttribute('href', returnTo);
});
