import { fileURLToPath } from 'node:url';
import { generate, PostgresDialect } from 'kysely-codegen';
import { format, resolveConfig } from 'prettier';
import type { Database } from '../platform/database/store';

export const TABLES_FILE = fileURLToPath(new URL('../schema/tables.ts', import.meta.url));

/** Written as JSON text: `pg` would send a JavaScript array as a PostgreSQL array. */
const json = (value: string) => `ColumnType<${value}, string | undefined, string>`;
const computed = (value: string) => `ColumnType<${value}, never, never>`;

/** What the catalogue of the database cannot tell: the values of a text, and the shape of a JSON. */
const COLUMNS = {
  'applications.language': 'Language',
  'applications.status': "Generated<'waiting' | 'approved' | 'declined'>",
  'applications.trade': 'Category',
  'area_alerts.category': "AlertArea['category']",
  'audit_log.role': 'AuditRole',
  'businesses.before_edits': json('Record<string, unknown> | null'),
  'businesses.mpesa': 'ColumnType<Mpesa | null, string | null | undefined, string | null>',
  'businesses.open_minutes': computed('string'),
  'businesses.service_hours': json('ServiceHours[]'),
  'deal_tallies.measure': "'views' | 'likes' | 'claimed' | 'redeemed'",
  'deals.before_edits': json('Record<string, unknown> | null'),
  'deals.category': 'Category',
  'deals.images': json('string[]'),
  'deals.valid': json('ServiceHours[]'),
  'groups.audience': 'Generated<Audience>',
  'groups.cause': "Group['cause']",
  'groups.status': "Generated<Group['status']>",
  'groups.valid': json('ServiceHours[]'),
  'merged_businesses.new_refs': 'ColumnType<[rowKey: string, ref: string][], string, string>',
  'messages.card_kind': "'deal' | 'group' | null",
  'mpesa_changes.mpesa': 'ColumnType<Mpesa | null, string | null | undefined, string | null>',
  'notifications.details': json('object'),
  'outside_pictures.kind': "'deals' | 'logos'",
  'reports.kept_context': json('QuotedMessage[]'),
  'reports.kind': 'ReportKind',
  'reports.reason': 'ReportReason',
  'sheet_uploads.status': "Generated<UploadedSheet['status'] | 'receiving'>",
  'staff.language': 'Generated<Language>',
  'staff.role': "StaffRole | 'operator'",
  'switched_off_alerts.kind': 'AlertSwitch',
  'switched_off_pushes.kind': 'PushSwitch',
  'users.language': 'Generated<Language>',
  'users.mailbox': computed('string'),
  'vouchers.redeemed_by': "'shopper' | 'device' | 'key' | null",
  'vouchers.status': "Generated<Voucher['status']>",
  'vouchers.valid': json('ServiceHours[]'),
};

const FROM_DOMAIN = `AlertArea AlertSwitch Audience AuditRole Category Group Language Mpesa
  PushSwitch QuotedMessage ReportKind ReportReason ServiceHours StaffRole UploadedSheet Voucher`;

/** The text of `tables.ts`, from a database that has run every migration. */
export async function tableTypes(db: Database) {
  const text = await generate({
    db: db.withoutPlugins(),
    dialect: new PostgresDialect(),
    camelCase: true,
    outFile: null,
    excludePattern: 'kysely_*',
    overrides: { columns: COLUMNS },
    customImports: Object.fromEntries(
      FROM_DOMAIN.split(/\s+/).map((name) => [name, '@synchronia/domain']),
    ),
    // As `column-parsers.ts` and the drivers answer them.
    typeMapping: { int8: 'number', numeric: 'number', date: 'string', timestamptz: 'Date' },
  });
  return format(text, { ...(await resolveConfig(TABLES_FILE)), filepath: TABLES_FILE });
}
