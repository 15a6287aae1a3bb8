import { faults } from './faults';

export const posting = {};

export const postingServer = { faults };
