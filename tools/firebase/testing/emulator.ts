const HOST = process.env.TEST_AUTH_EMULATOR;
const PROJECT = 'projects/demo-synchronia';

export const FIREBASE_SETTINGS = {
  FIREBASE_PROJECT_ID: 'demo-synchronia',
  FIREBASE_API_KEY: 'any',
  FIREBASE_AUTH_EMULATOR_HOST: HOST,
};

async function asOwner(method, path, body = undefined) {
  const response = await fetch(`http://${HOST}/${path}`, {
    method,
    headers: { authorization: 'Bearer owner', 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const accounts = (action, body) =>
  asOwner('POST', `identitytoolkit.googleapis.com/v1/${PROJECT}/accounts${action}`, body);

/** What an operator does in Firebase's console. */
export const firebaseConsole = {
  add: (user) => accounts('', user),
  find: async (uid) => (await accounts(':lookup', { localId: [uid] })).users?.[0],
  update: (uid, changes) => accounts(':update', { localId: uid, ...changes }),
  remove: (uid) => accounts(':delete', { localId: uid }),
  hideEmails: (enableImprovedEmailPrivacy) =>
    asOwner('PATCH', `emulator/v1/${PROJECT}/config`, {
      emailPrivacyConfig: { enableImprovedEmailPrivacy },
    }),
};

/** The code in the last reset mail that Firebase would have sent. */
export async function resetCodeFor(email) {
  const { oobCodes } = await asOwner('GET', `emulator/v1/${PROJECT}/oobCodes`);
  return oobCodes.findLast((mail) => mail.email === email)?.oobCode;
}
