import {
  changePassword,
  endAllSessions,
  endOtherSession,
  listSessions,
  messages,
} from '@synchronia/domain';
import type { Shopper } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import { sessionCookie } from '../../../platform/http/credentials';
import { noteInLog } from '../../../platform/http/request-log';
import type { Services } from '../../../platform/services';
import { accountsRepository } from '../profile/accounts.repository';
import { assertNotDemo } from '../profile/demo-guard';
import { mailPasswordChange } from './account-mails';
import { assertUncommonPassword } from './common-passwords';
import type { ServerIdentity } from './create-identity';
import { guessLimits } from './guess-limits';
import { requireProof } from './require-proof';
import { sessionsRepository } from './sessions.repository';

// Most browsers also claim to be the ones after them, so the first match wins.
const BROWSERS = {
  Opera: /OPR\/|OPT\/|Opera/,
  'Samsung Internet': /SamsungBrowser/,
  Edge: /Edg\w*\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};
const nameIn = (names: Record<string, RegExp>, userAgent: string | null) =>
  Object.entries(names).find(([, pattern]) => pattern.test(userAgent ?? ''))?.[0] ?? '';

/** How an owner keeps others out of their account. */
export function sessionRoutes(
  route: Route,
  services: Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>,
  identity: ServerIdentity,
) {
  const accounts = accountsRepository(services.store);
  const sessions = sessionsRepository(services.store);
  const guesses = guessLimits(services);
  const assertOwnAccount = async ({ id }: Shopper) =>
    assertNotDemo(await accounts.get(id), messages.profile.demoSecurity);

  route(changePassword, async ({ body, caller, actor, request, reply }) => {
    await assertOwnAccount(actor);
    await assertUncommonPassword(body.newPassword, 'newPassword');
    const isRepeat = await requireProof(identity, caller, body.password, request).then(
      () => false,
      // Sent again after its answer was lost, it finds the new password in place.
      (error: unknown) =>
        identity.assertRecentProof(caller, body.newPassword).then(
          () => true,
          () => Promise.reject(error),
        ),
    );
    if (isRepeat) return { isSignedOut: false };
    await identity.setPassword(caller, body.newPassword);
    await mailPasswordChange(services, caller);
    if (identity.builtIn) await guesses.trust(caller, reply);
    noteInLog(request, { event: 'password-changed' });
    return { isSignedOut: !identity.builtIn };
  });

  route(listSessions, async ({ caller, actor }) => {
    // The demo's other sessions are strangers'.
    const { isDemo } = await accounts.get(actor.id);
    const all = (await sessions.list(caller)).map(({ id, userAgent, createdAt }) => ({
      _id: id,
      browser: nameIn(BROWSERS, userAgent),
      system: nameIn(SYSTEMS, userAgent),
      createdAt: createdAt.toISOString(),
      isCurrent: id === caller.sessionId,
    }));
    return { sessions: all.filter(({ isCurrent }) => isCurrent || !isDemo) };
  });

  route(endOtherSession, async ({ params, caller, actor, request }) => {
    await assertOwnAccount(actor);
    await sessions.endOne(caller.uid, params.sessionId);
    noteInLog(request, { event: 'signed-out' });
    return { ok: true };
  });

  route(endAllSessions, async ({ caller, actor, request, reply }) => {
    await assertOwnAccount(actor);
    await identity.endAllSessions(caller.uid);
    sessionCookie(services.settings).clear(reply);
    noteInLog(request, { event: 'signed-out-everywhere' });
    return { ok: true };
  });
}
