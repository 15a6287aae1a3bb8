export const plans = {};

export const plansServer = {};
