import type { Language } from '@synchronia/domain';
import type { Generated, GeneratedAlways } from 'kysely';

export interface AccountTables {
  authUsers: { id: string; name: string; email: string; createdAt: Date };
  authAccounts: { userId: string; password: string | null };
  authSessions: {
    id: string;
    token: string;
    userId: string;
    userAgent: string | null;
    createdAt: Date;
    expiresAt: Date;
  };
  familiarSources: { userId: string; sourceHash: string; expiresAt: Date };
  authVerifications: { id: string; value: string; expiresAt: Date };
  emailConfirmations: {
    tokenHash: string;
    userId: string;
    expiresAt: Date;
    returnTo: string | null;
  };
  attemptCounts: { key: string; attempts: number; resetsAt: Date };
  users: {
    id: Generated<string>;
    uid: string;
    email: string;
    /** The email without its plus-tag, and for Gmail its dots: what limits count once. */
    mailbox: GeneratedAlways<string>;
    username: string;
    /** A picture key, or empty. */
    photo: Generated<string>;
    profession: string;
    about: string;
    city: string;
    latitude: number | null;
    longitude: number | null;
    isVerified: Generated<boolean>;
    /** Left out of community and search, by their own choice. */
    isHidden: Generated<boolean>;
    /** By the operator: they cannot sign in, and nobody sees them. */
    disabledAt: Date | null;
    /** With Firebase: a token that was checked before this time is checked again. */
    sessionsEndedAt: Date | null;
    onlineUntil: Date | null;
    /** The one in which they last opened the app, for mail that they did not ask for themselves. */
    language: Generated<Language>;
    /** Their cell in a grid of about 1 km: all that a query for other people may read. */
    spot: GeneratedAlways<number | null>;
    isDemo: Generated<boolean>;
    lastActiveAt: Date;
    createdAt: Generated<Date>;
  };
  unsavedPhotos: { key: string; userId: string; uploadedAt: Date };
}
