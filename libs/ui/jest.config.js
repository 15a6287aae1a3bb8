import { inBrowserWithServer } from '../testing/jest/browser-preset.js';

export default { ...inBrowserWithServer, displayName: 'ui' };
