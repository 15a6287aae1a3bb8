export const applications = {};

export const applicationsServer = {};
