// As in table-types.ts.
export const COLUMNS = {
  'applications.language': 'Language',
  'applications.status': "Generated<'waiting' | 'approved' | 'declined'>",
  'applications.trade': 'Category',
  'audit_log.role': 'AuditRole',
  'merged_businesses.new_refs': 'ColumnType<[rowKey: string, ref: string][], string, string>',
  'sheet_uploads.status': "Generated<UploadedSheet['status'] | 'receiving'>",
};
export const FROM_DOMAIN = ['AuditRole', 'UploadedSheet'];
