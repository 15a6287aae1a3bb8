import { inBrowserWithServer } from '../../libs/testing/jest/browser-preset.js';

export default { ...inBrowserWithServer, displayName: 'backoffice' };
