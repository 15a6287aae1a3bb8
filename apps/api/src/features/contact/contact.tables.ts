import type { Generated } from 'kysely';

export interface ContactTables {
  contactMessages: {
    id: Generated<string>;
    username: string;
    email: string;
    message: string;
    createdAt: Generated<Date>;
  };
}
