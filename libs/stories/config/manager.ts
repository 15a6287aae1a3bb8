import { addons } from 'storybook/manager-api';

// No add-on is on, and their empty panel would take the lower half of the phone's screen.
addons.setConfig({ layoutCustomisations: { showPanel: () => false } });
