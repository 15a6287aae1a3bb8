import type { Generated } from 'kysely';

export interface ContactTables {
  contactMessages: {
    id: Generated<string>;
    username: string;
    email: string;
    message: string;
    /** A hash of the whole message, by which a repeat of it is known. */
    repeatKey: string | null;
    createdAt: Generated<Date>;
  };
}
