import type * as english from '../../en/business/console';

export const operator: typeof english.operator = {};

export const operatorServer: typeof english.operatorServer = {};
