import type * as english from '../../en/business/posting';

export const posting: typeof english.posting = {};

export const postingServer: typeof english.postingServer = {};
