import type * as en from '../../en/meeting/push';

export const push: typeof en.push = {};

export const pushServer: typeof en.pushServer = {};
