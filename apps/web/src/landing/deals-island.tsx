import { openFirstScreen } from '@synchronia/domain/client';
import { LiveDeals } from '@synchronia/ui';
import { use } from 'react';
import { Connected, Connection, store } from '../app/connected';
import { readHandedScreen } from '../first-screen/handed-screen';

// Only the landing page's own. The app can also come here from a page that the server drew.
const handed = import.meta.env.SSR ? undefined : readHandedScreen();
const firstScreen = handed?.answers.some(({ endpointName }) => endpointName === 'listShowcaseDeals')
  ? handed
  : undefined;
if (firstScreen) store.dispatch(openFirstScreen(firstScreen));
const ofDevice = { store, firstScreen };

export default function DealsIsland() {
  const given = use(Connection);
  return (
    <Connection value={given.store === store ? ofDevice : given}>
      <Connected>
        <LiveDeals />
      </Connected>
    </Connection>
  );
}
