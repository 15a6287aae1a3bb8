import {
  confirmStaffEmail,
  editOwnStaff,
  endOperatorSession,
  endStaffSession,
  getOperatorSession,
  getStaffSession,
  getTeam,
  inviteToTeam,
  linkTeamMember,
  readStaffLink,
  removeFromTeam,
  requestStaffRecovery,
  revokeDevice,
  sendStaffEmailCode,
  startStaffSession,
} from '@synchronia/domain';
import type { FastifyRequest } from 'fastify';
import { done, OK, type Route } from '../../../platform/doors';
import {
  BACK_OFFICE_COOKIES,
  backOfficeCookie,
  backOfficeTokenOf,
} from '../../../platform/http/credentials';
import { noteInLog } from '../../../platform/http/request-log';
import { readUserAgent } from '../../../platform/http/user-agent';
import type { Services } from '../../../platform/services';
import { joinedBefore, signOutDevice } from './devices';
import { inviteStaff, linkMember, mailRecovery } from './invitations';
import { join, readLink } from './join';
import { confirmOwnEmail, editOwn, findOwnMemberships, mailEmailCode } from './own-details';
import { findTeam, removePerson, revokeFrom } from './team';

// The longest that a browser allows. It is the server that ends a session.
const COOKIE_SECONDS = 400 * 24 * 3600;

function labelOf({ headers }: FastifyRequest) {
  const { browser, system } = readUserAgent(headers['user-agent'] ?? '');
  return browser && system ? `${browser} (${system})` : browser || system;
}

export function staffRoutes(route: Route, services: Pick<Services, 'settings' | 'store'>) {
  const { settings, store } = services;

  route(readStaffLink, ({ body }) => readLink(store, body.token));

  route(startStaffSession, async ({ actor, body, idempotencyKey, request, reply }) => {
    const { office, ...session } = await join(store, {
      ...body,
      idempotencyKey,
      language: actor.language,
      label: labelOf(request),
      presented: (wanted) => backOfficeTokenOf(request, wanted),
    });
    noteInLog(request, { event: 'signed-in' });
    backOfficeCookie(settings, office).set(reply, session.token, COOKIE_SECONDS);
    return session;
  });

  route(requestStaffRecovery, ({ actor, body }) =>
    mailRecovery(services, actor, body.email).then(done),
  );

  route(getStaffSession, async ({ actor, request, reply }) => {
    const token = request.cookies[BACK_OFFICE_COOKIES.staff];
    // Not each time: a late answer would put back a token that a link has since replaced.
    if (
      token &&
      !request.headers.authorization &&
      (await joinedBefore(store, actor, COOKIE_SECONDS / 2))
    )
      backOfficeCookie(settings, 'staff').set(reply, token, COOKIE_SECONDS);
    return { memberships: await findOwnMemberships(store, actor), features: settings.features };
  });

  route(getOperatorSession, async ({ actor }) => ({ name: actor.name }));

  for (const [contract, office] of [
    [endStaffSession, 'staff'],
    [endOperatorSession, 'operator'],
  ] as const) {
    route(contract, async ({ actor, request, reply }) => {
      await signOutDevice(store, actor);
      noteInLog(request, { event: 'signed-out' });
      if (request.cookies[BACK_OFFICE_COOKIES[office]])
        backOfficeCookie(settings, office).clear(reply);
      return OK;
    });
  }

  route(editOwnStaff, ({ actor, body }) => editOwn(store, actor, body).then(done));

  route(sendStaffEmailCode, ({ actor, body }) =>
    mailEmailCode(services, actor, body.email).then(done),
  );

  route(confirmStaffEmail, ({ actor, body }) =>
    confirmOwnEmail(store, actor, body.code).then(done),
  );

  route(getTeam, async ({ actor }) => ({
    team: (await findTeam(store, actor, actor.businessId)).flatMap(({ email, role, ...person }) =>
      role === 'operator' ? [] : { ...person, role },
    ),
  }));

  route(inviteToTeam, ({ actor, body }) =>
    inviteStaff(services, actor, { ...body, businessId: actor.businessId }),
  );

  route(linkTeamMember, ({ actor, params }) => linkMember(store, actor, params.id));

  route(removeFromTeam, ({ actor, params }) =>
    removePerson(store, actor, actor.businessId, params.id).then(done),
  );

  route(revokeDevice, ({ actor, params }) =>
    revokeFrom(store, actor, actor.businessId, params.id).then(done),
  );
}
