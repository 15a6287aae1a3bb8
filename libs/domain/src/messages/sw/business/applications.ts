import type * as english from '../../en/business/applications';

export const applications: typeof english.applications = {};

export const applicationsServer: typeof english.applicationsServer = {};
