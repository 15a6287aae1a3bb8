/**
 * Everything that a client says. QA suites match on these strings, so a misspelling that has a
 * comment is deliberate. It is a namespace, so that a screen downloads only the sections it uses.
 */
export * as messages from './catalogue';
