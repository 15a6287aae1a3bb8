import type { Category, ServiceHours } from '@synchronia/domain';
import type { ColumnType, Generated, GeneratedAlways } from 'kysely';
import type { AccountTables } from '../modules/accounts/auth/accounts.tables';
import type { PictureTables } from '../modules/catalogue/pictures/pictures.tables';
import type { SafetyTables } from '../modules/moderation/safety.tables';
import type {
  NotificationDetails,
  NotificationKind,
} from '../modules/notifications/notification-kinds';
import type { ContactTables } from '../modules/operations/contact/contact.tables';
import type { GroupTables } from '../modules/redemption/groups/groups.tables';
import type { AlertTables } from '../modules/social/alerts/alerts.tables';

/** Written as JSON text: `pg` would send a JavaScript array as a PostgreSQL array. */
type Json<Value> = ColumnType<Value, string | undefined, string>;

/** By column, what the last import left where a person has since changed it. A trigger keeps it. */
type BeforeEdits = ColumnType<Record<string, unknown> | null, never, never>;

/** The tables as the migrations leave them. Names are camelCase here and snake_case in SQL. */
export interface Tables
  extends AccountTables, AlertTables, ContactTables, GroupTables, PictureTables, SafetyTables {
  businesses: {
    id: Generated<string>;
    name: string;
    /** The name without case or spacing, by which an import finds the business again. */
    nameKey: string;
    city: Generated<string>;
    latitude: number;
    longitude: number;
    whatsapp: Generated<string>;
    serviceHours: Json<ServiceHours[]>;
    /** A picture key, an https address that has no copy yet, or empty. */
    logo: Generated<string>;
    /** A removed business keeps its row, so that its ended deals stay in favourites. */
    removedAt: Date | null;
    beforeEdits: BeforeEdits;
    isDemo: Generated<boolean>;
    createdAt: Generated<Date>;
  };
  deals: {
    id: Generated<string>;
    businessId: string;
    /** With `longitude` and `isDemo`, the business's own: a foreign key keeps them equal. */
    latitude: number;
    longitude: number;
    isDemo: Generated<boolean>;
    ref: string | null;
    headline: string;
    /** The headline without case or spacing, by which an import finds a deal that has no `ref`. */
    headlineKey: string;
    description: Generated<string>;
    category: Category;
    price: number;
    participants: number;
    pricePerParticipant: number;
    regularPrice: number | null;
    stock: number | null;
    /** Picture keys, and https addresses that have no copy yet. */
    images: Json<string[]>;
    /** The first and the last instant of the offer, both included. */
    startsAt: Date | null;
    endsAt: Date | null;
    /** Set when the deal is taken off offer, which also takes it out of the feed's indexes. */
    endedAt: Date | null;
    /** Restoring its business puts it back on offer. */
    endedByRemoval: Generated<boolean>;
    /** By the operator: no shopper can find or open it. */
    hiddenAt: Date | null;
    beforeEdits: BeforeEdits;
    score: number;
    x: GeneratedAlways<number>;
    y: GeneratedAlways<number>;
    z: GeneratedAlways<number>;
    fineCell: GeneratedAlways<number>;
    coarseCell: GeneratedAlways<number>;
    createdAt: Generated<Date>;
  };
  partnerKeys: {
    id: string;
    businessId: string;
    keyHash: string;
    issuedAt: Date;
    revokedAt: Date | null;
  };
  partnerPictures: { businessId: string; key: string; uploadedAt: Date };
  likes: { userId: string; dealId: string; likedAt: Date };
  dealViews: { dealId: string; userId: string; day: string };
  notifications: {
    id: Generated<string>;
    userId: string;
    kind: NotificationKind;
    dealId: string | null;
    details: Json<NotificationDetails[NotificationKind]>;
    isRead: Generated<boolean>;
    createdAt: Date;
  };
  /** Who has been told that a deal ends at `endsAt`. */
  endingReminders: { dealId: string; userId: string; endsAt: Date };
  queuedMails: {
    id: Generated<string>;
    userId: string | null;
    authUserId: string | null;
    contactMessageId: string | null;
    /** Null for the user's own address. */
    recipient: string | null;
    replyTo: string | null;
    subject: string;
    text: string | null;
    /** In place of a text that holds a token. Its name keeps it out of a data export. */
    sealedSecret: string | null;
    expiresAt: Date | null;
    attempts: Generated<number>;
    dueAt: Date;
  };
  scheduledJobs: { name: string; dueAt: Date };
  /** Facts about this installation, such as that the demo was loaded. */
  marks: { name: string };
}
