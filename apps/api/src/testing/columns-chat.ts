export const COLUMNS = {
  'messages.card_kind': "'deal' | 'group' | null",
  'reports.kept_context': 'ColumnType<QuotedMessage[], string | undefined, string>',
};

export const FROM_DOMAIN: string[] = ['QuotedMessage'];
