import { mdiAccountOutline, mdiLifebuoy, mdiLockOutline, mdiTrashCanOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type Account, messages } from '@synchronia/domain';
import { DataSaverSwitch } from '../data-saver/data-saver-switch';
import { rowList } from '../elements/list-row';
import { PageHeading } from '../elements/page-heading';
import { LanguageChoice } from '../language/language-choice';
import type { Selection } from '../master-detail/selection';
import { clampLines, row } from '../theme/mixins';
import { IconRow } from './icon-row';
import { UserAvatar } from './user-avatar';

const text = messages.profile;
const entries = [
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

export function ProfileHub({ account, selectedId, linkTo }: Selection & { account: Account }) {
  return (
    <>
      <PageHeading>{text.title}</PageHeading>
      <Box sx={{ ...row, gap: 2, my: 2.5 }}>
        <UserAvatar photo={account.profileimage} sizePx={64} />
        <div>
          <Typography variant="h3" component="p" sx={clampLines(2)}>
            {account.username}
          </Typography>
          <Typography variant="body2" sx={{ ...clampLines(1), color: 'text.secondary' }}>
            {account.email}
          </Typography>
        </div>
      </Box>
      <Box component="nav" aria-label={text.sections} sx={rowList}>
        {entries.map(({ id, ...entry }) => (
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
