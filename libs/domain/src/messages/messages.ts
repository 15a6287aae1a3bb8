// React Native's Babel preset cannot read `export * as`.
import * as messages from './catalogue';

/**
 * Everything that a client says. QA suites match on these strings, so a misspelling that has a
 * comment is deliberate. It is a namespace, so that a screen downloads only the sections it uses.
 */
export { messages };
