import type * as english from '../../en/business/page';

export const page: typeof english.page = {};

export const pageServer: typeof english.pageServer = {};
