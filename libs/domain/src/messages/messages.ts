import { auth } from './auth';
import { contact } from './contact';
import { deals } from './deals';
import { fields } from './fields';
import { general } from './general';
import { landing } from './landing';
import { region } from './region';
import { shell } from './shell';

/**
 * Everything that a client says. QA suites match on these strings, so a misspelling that has a
 * comment is deliberate.
 */
export const messages = { auth, contact, deals, fields, general, landing, region, shell };
