import { SWITCH_OF } from '../../modules/notifications/push/rules';
import { code, page, table } from './markdown';
import { membersIn } from './read-source';

const SOCKET = 'libs/domain/src/realtime/realtime-events.ts';
const KINDS = {
  kinds: 'NotificationDetails',
  'plan-kinds': 'PlanDetails',
  'message-kinds': 'MessageDetails',
};

const eventsOf = (name: string) =>
  table(
    ['Event', 'Payload', 'Meaning'],
    membersIn(SOCKET, name).map(({ name, parameter, comment }) => [
      code(name),
      parameter ? code(parameter) : 'None',
      comment,
    ]),
  );

const kindRows = () =>
  Object.entries(KINDS)
    .flatMap(([file, name]) => membersIn(`apps/api/src/modules/notifications/${file}.ts`, name))
    .map(({ name, comment }) => [
      code(name),
      comment,
      SWITCH_OF[name] ? code(SWITCH_OF[name]) : 'Never pushed',
    ]);

export const eventsPage = () =>
  page(
    'Events and notifications',
    '## What the socket sends',
    eventsOf('ServerEvents'),
    '## What the socket hears',
    eventsOf('ClientEvents'),
    '## Kinds of notification',
    table(['Kind', 'Made', 'Push switch'], kindRows()),
  );
