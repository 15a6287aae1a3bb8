import { randomUUID } from 'node:crypto';
import { hashOf } from '../features/auth/token-hash';

/** Signed-in shoppers written straight to the tables, since each sign-up hashes a password. */
export async function addCrowd(server, count) {
  const now = new Date();
  const times = { createdAt: now, updatedAt: now };
  const people = Array.from({ length: count }, () => {
    const uid = randomUUID();
    return { _id: uid.slice(-12), uid, email: `${uid}@example.com`, token: randomUUID() };
  });
  const insert = (table, toRow) => server.db.insertInto(table).values(people.map(toRow)).execute();

  await insert('authUsers', ({ uid, email }) => ({
    id: uid,
    email,
    name: 'Mteja',
    emailVerified: false,
    ...times,
  }));
  await insert('authSessions', ({ uid, token }) => ({
    id: uid,
    userId: uid,
    token: hashOf(token),
    expiresAt: new Date('2999-01-01'),
    ...times,
  }));
  await insert('users', ({ _id, uid, email }) => ({
    id: _id,
    uid,
    email,
    username: 'Mteja',
    profession: '',
    about: '',
    city: '',
    lastActiveAt: now,
  }));
  return people.map((person) => ({
    ...person,
    call: (contract, request = {}) => server.call(contract, request, person.token),
  }));
}
