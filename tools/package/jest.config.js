import preset from '../../jest.preset.js';

export default { ...preset, displayName: 'package', testTimeout: 120_000 };
