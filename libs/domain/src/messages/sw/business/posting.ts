import type * as english from '../../en/business/posting';
import { faults } from './faults';

export const posting: typeof english.posting = {};

export const postingServer: typeof english.postingServer = { faults };
