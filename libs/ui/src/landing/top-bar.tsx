import { mdiMenu } from '@mdi/js';
import Box from '@mui/material/Box';
import { Brand, IconAction, OnDemand, pageColumn, row, useCoreMessages } from '@synchronia/design';
import { LoginPanel, paths } from '@synchronia/domain';
import { lazy, useState } from 'react';
import { type Entry, EntryButton } from './entry-button';

const MenuDrawer = lazy(() => import('./menu-drawer'));

/** The landing page's header, with a drawer on a phone. */
export function TopBar(entry: Entry) {
  const messages = useCoreMessages();
  const [menu, setMenu] = useState<'unused' | 'open' | 'closed'>('unused');
  const [wasBusy, setWasBusy] = useState(false);
  const isBusy = entry.busyPanel !== undefined;

  // A failed check offers an area on the page, which the drawer would cover.
  if (isBusy !== wasBusy) {
    setWasBusy(isBusy);
    if (wasBusy && menu === 'open') setMenu('closed');
  }

  const buttons = [LoginPanel.login, LoginPanel.signUp].map((panel) => (
    <EntryButton key={panel} panel={panel} fullWidth {...entry} />
  ));

  return (
    <Box
      component="header"
      sx={{ ...pageColumn, ...row, justifyContent: 'space-between', height: { xs: 72, md: 88 } }}
    >
      <Brand component="a" href={paths.landing} />
      <Box sx={{ display: { xs: 'none', sm: 'flex' }, gap: 1.5 }}>{buttons}</Box>
      <IconAction
        label={messages.landing.openMenu}
        aria-expanded={menu === 'open'}
        onClick={() => setMenu('open')}
        sx={{ display: { sm: 'none' } }}
        icon={mdiMenu}
      />
      {menu !== 'unused' && (
        <OnDemand>
          <MenuDrawer isOpen={menu === 'open'} onClose={() => setMenu('closed')}>
            {buttons}
          </MenuDrawer>
        </OnDemand>
      )}
    </Box>
  );
}
