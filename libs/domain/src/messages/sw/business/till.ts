import type * as english from '../../en/business/till';

export const till: typeof english.till = {};

export const tillServer: typeof english.tillServer = {};
