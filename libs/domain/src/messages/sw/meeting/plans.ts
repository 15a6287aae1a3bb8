import type * as en from '../../en/meeting/plans';

export const plans: typeof en.plans = {};

export const plansServer: typeof en.plansServer = {};
