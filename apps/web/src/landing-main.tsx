import { messages } from '@synchronia/domain';
import { loadDeviceLanguage, recoverFromMissingChunks } from '@synchronia/ui';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Entrance } from './landing/entrance';
import { holdIslandsUntilInteraction } from './landing/island';

recoverFromMissingChunks();

const root = document.getElementById('root') as HTMLElement;

void loadDeviceLanguage().then(() => {
  // The prerendered page is English, and the development server sends this one empty.
  if (root.hasChildNodes() && messages.general.language === 'en') {
    holdIslandsUntilInteraction();
    hydrateRoot(root, <Entrance />);
  } else {
    createRoot(root).render(<Entrance />);
  }
});
