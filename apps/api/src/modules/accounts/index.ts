// Who people are: logins, profiles, sessions, blocks, and erasing them.
export { printingLinks } from './auth/account-mails';
export { attemptsAt } from './auth/attempts';
export { authRoutes } from './auth/auth.routes';
export { type Accounts, askFirebase, createIdentity } from './auth/create-identity';
export { hashOf, type IdentityVerifier, requireProfile, requireSignedIn } from './auth/identity';
export { sessionsRepository } from './auth/sessions';
export {
  blockRoutes,
  forgetBlocks,
  isReachable,
  isUnblocked,
  lockPair,
  personBlocked,
} from './blocks';
export { addDemoLogin, addDemoUsers, deleteDemoUsers, resetDemoProfile } from './demo-accounts';
export { HEARTBEAT_MS, trackPresence } from './presence';
export { accountDeleted, eraseAccount } from './profile/erase-account';
export { accountOpened } from './profile/profile';
export { photoFolder, removeStalePhotos } from './profile/profile-photos';
export { profileRoutes } from './profile/profile.routes';
export {
  findStandings,
  requireStanding,
  setUserDisabled,
  setUserVerified,
  userDisabled,
  userShutOut,
  type UserStanding,
} from './standing';
export {
  assertConfirmed,
  assertNotDemo,
  DEMO_LOGIN,
  findDemoLogin,
  findUser,
  getUser,
  isConfirmed,
  type User,
} from './users';
export { selectPeople, toPerson } from './people';
