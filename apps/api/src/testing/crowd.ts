import { randomUUID } from 'node:crypto';
import { hashOf } from '../modules/accounts';

const insert = ({ db }, table, rows) => db.insertInto(table).values(rows).execute();

/** People with a session and no account yet, written straight to the tables. */
export async function addIdentities(server, count, { username = 'Mteja', email = '' } = {}) {
  const times = { createdAt: new Date(), updatedAt: new Date() };
  const people = Array.from({ length: count }, () => {
    const uid = randomUUID();
    return { uid, email: email || `${uid}@example.com`, token: randomUUID() };
  });
  const toUser = ({ uid, email }) => ({
    id: uid,
    email,
    name: username,
    emailVerified: false,
    ...times,
  });
  const expiresAt = new Date('2999-01-01');
  const toSession = ({ uid, token }) => ({
    id: uid,
    userId: uid,
    token: hashOf(token),
    expiresAt,
    ...times,
  });
  await insert(server, 'authUsers', people.map(toUser));
  await insert(server, 'authSessions', people.map(toSession));
  return people;
}

/** Signed-in shoppers written straight to the tables, since each sign-up hashes a password. */
export async function addCrowd(server, count, { isConfirmed = true } = {}) {
  const people = (await addIdentities(server, count)).map((person) => ({
    ...person,
    _id: person.uid.slice(-12),
    call: (contract, request = {}) => server.call(contract, request, person.token),
  }));
  const profile = {
    username: 'Mteja',
    profession: '',
    about: '',
    city: '',
    isVerified: isConfirmed,
    lastActiveAt: new Date(),
  };
  await insert(
    server,
    'users',
    people.map(({ _id, uid, email }) => ({ id: _id, uid, email, ...profile })),
  );
  return people;
}
