import preset from '../../jest.preset.js';

export default { ...preset, displayName: 'domain-package', testTimeout: 240_000 };
