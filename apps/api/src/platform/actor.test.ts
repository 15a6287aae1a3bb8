import { findStandings, setUserDisabled, setUserVerified } from '../modules/accounts';
import { findHidden, setContentHidden } from '../modules/moderation/hiding';
import { dismissReport, findReports } from '../modules/moderation/reports';
import { useTestServer } from '../testing/test-server';
import { assertManages, OPERATOR } from './actor';

const server = useTestServer();

const OPERATORS_OWN = {
  findReports: ({ store }, actor) => findReports(store, actor, { limit: 1, withClosed: true }),
  dismissReport: ({ store }, actor) => dismissReport(store, actor, 'none'),
  findHidden: ({ store }, actor) => findHidden(store, actor, 1),
  'hiding a deal': ({ store }, actor) => setContentHidden(store, actor, 'deal', 'none', true),
  'hiding a review': ({ store }, actor) => setContentHidden(store, actor, 'review', 'none', true),
  findStandings: ({ store }, actor) => findStandings(store, actor, { text: '', limit: 1 }),
  setUserDisabled: (services, actor) => setUserDisabled(services, actor, 'none', true),
  setUserVerified: (services, actor) => setUserVerified(services, actor, 'none', true),
};

const OTHERS = [
  { kind: 'visitor' },
  { kind: 'shopper', id: 'a' },
  { kind: 'staff', businessId: 'b' },
];

test.each(Object.entries(OPERATORS_OWN))(
  '%s is refused to all but the operator, whatever the door',
  async (_, useCase) => {
    const outcomeFor = (actor) =>
      Promise.resolve()
        .then(() => useCase(server.services, actor))
        .then(
          () => 'done',
          ({ kind }) => kind,
        );
    for (const actor of OTHERS) expect(await outcomeFor(actor)).toBe('forbidden');
    expect(['done', 'not-found']).toContain(await outcomeFor(OPERATOR));
  },
);

test("staff manage their own business and no other's", () => {
  const staff = { kind: 'staff', businessId: 'own' };
  expect(() => assertManages(staff, 'own')).not.toThrow();
  expect(() => assertManages(OPERATOR, 'other')).not.toThrow();
  for (const actor of [staff, ...OTHERS])
    expect(() => assertManages(actor, 'other')).toThrow('not allowed');
});
