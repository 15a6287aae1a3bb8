import { inBrowser } from '../testing/jest/browser-preset.js';

export default { ...inBrowser, displayName: 'design' };
