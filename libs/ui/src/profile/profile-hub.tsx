import { mdiAccountOutline, mdiLifebuoy, mdiLockOutline, mdiTrashCanOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  clampLines,
  DetailHeading,
  Hint,
  IconRow,
  LanguageChoice,
  PageHeading,
  row,
  rowList,
  type Selection,
  SwitchRow,
} from '@synchronia/design';
import type { Account, Messages } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { useDataSaver } from '../deals/picture';
import { UserAvatar } from './user-avatar';

const entriesIn = (text: Messages['profile']) => [
  { id: 'info', icon: mdiAccountOutline, title: text.personalInfo, hint: text.personalInfoHint },
  { id: 'security', icon: mdiLockOutline, title: text.security, hint: text.securityHint },
  { id: 'support', icon: mdiLifebuoy, title: text.support, hint: text.supportHint },
  {
    id: 'delete',
    icon: mdiTrashCanOutline,
    title: text.deleteAccount,
    hint: text.deleteHint,
    isDangerous: true,
  },
];

/** The profile's sections, and this device's settings. */
export function ProfileHub({ account, selectedId, linkTo }: Selection & { account: Account }) {
  const text = useMessages().profile;
  return (
    <>
      <PageHeading>{text.title}</PageHeading>
      <Box sx={{ ...row, gap: 2, my: 2.5 }}>
        <UserAvatar photo={account.profileimage} sizePx={64} />
        <div>
          <Typography variant="h3" component="p" sx={clampLines(2)}>
            {account.username}
          </Typography>
          <Hint sx={{ ...clampLines(1) }}>{account.email}</Hint>
        </div>
      </Box>
      <Box component="nav" aria-label={text.sections} sx={rowList}>
        {entriesIn(text).map(({ id, ...entry }) => (
          <IconRow key={id} {...entry} link={linkTo(id)} isSelected={id === selectedId} />
        ))}
      </Box>
      <Box sx={{ mt: 2.5, pt: 2.5, borderTop: 1, borderColor: 'divider', display: 'grid', gap: 2 }}>
        <DataSaverSwitch />
      </Box>
      <Box sx={{ mt: 2 }}>
        <LanguageChoice />
      </Box>
    </>
  );
}

export function ProfileSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2.5 }}>
      <DetailHeading>{title}</DetailHeading>
      {children}
    </Box>
  );
}

function DataSaverSwitch() {
  const text = useMessages().dataSaver;
  const { isOn, setIsOn } = useDataSaver();
  return (
    <SwitchRow isOn={isOn} save={async (isOn) => setIsOn(isOn)} hint={text.hint}>
      {text.title}
    </SwitchRow>
  );
}
