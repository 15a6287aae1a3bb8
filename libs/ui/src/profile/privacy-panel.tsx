import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type Account, messages } from '@synchronia/domain';
import { useAccountRefresh, useProfile } from '@synchronia/domain/client';
import { SwitchRow } from '../forms/switch-row';
import { row } from '../theme/mixins';
import { ExportButton } from './export-button';

const text = messages.profile;
const setting = { ...row, justifyContent: 'space-between', gap: 1.5 };
const hint = { display: 'block', typography: 'body2', color: 'text.secondary' };

export function PrivacyPanel({ account }: { account: Account }) {
  const { setHidden } = useProfile(account);
  useAccountRefresh();

  return (
    <Box sx={{ pt: 2.5, borderTop: 1, borderColor: 'divider', display: 'grid', gap: 2 }}>
      <Typography variant="h3" component="h2">
        {text.privacy}
      </Typography>
      <SwitchRow isOn={account.isHidden} save={setHidden} savingText={text.saving}>
        {text.hide}
        <Box component="span" sx={hint}>
          {text.hideHint}
        </Box>
      </SwitchRow>
      <Box sx={{ ...setting, flexWrap: 'wrap' }}>
        <Typography sx={hint}>{text.exportHint}</Typography>
        <ExportButton account={account} />
      </Box>
    </Box>
  );
}
