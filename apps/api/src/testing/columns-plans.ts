export const COLUMNS = { 'groups.audience': 'Generated<Audience>' };

export const FROM_DOMAIN: string[] = ['Audience'];
