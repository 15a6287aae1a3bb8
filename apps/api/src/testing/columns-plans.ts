export const COLUMNS = {};

export const FROM_DOMAIN: string[] = [];
