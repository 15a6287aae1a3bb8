import Box from '@mui/material/Box';
import Switch from '@mui/material/Switch';
import Typography from '@mui/material/Typography';
import { type Account, messages } from '@synchronia/domain';
import { useProfile } from '@synchronia/domain/client';
import { useOptimistic, useTransition } from 'react';
import { row } from '../theme/mixins';
import { ExportButton } from './export-button';

const text = messages.profile;
const setting = { ...row, justifyContent: 'space-between', gap: 1.5 };
const hint = { display: 'block', typography: 'body2', color: 'text.secondary' };
// The default is white on white.
const plainWhenOff = { '& .MuiSwitch-switchBase:not(.Mui-checked)': { color: 'text.secondary' } };

export function PrivacyPanel({ account }: { account: Account }) {
  const { setHidden } = useProfile(account);
  const [isHidden, showAsHidden] = useOptimistic(account.isHidden);
  const [isSaving, run] = useTransition();

  function toggle() {
    // Two changes on their way could be stored in either order.
    if (isSaving) return;
    run(async () => {
      showAsHidden(!isHidden);
      await setHidden(!isHidden);
    });
  }

  return (
    <Box sx={{ pt: 2.5, borderTop: 1, borderColor: 'divider', display: 'grid', gap: 2 }}>
      <Typography variant="h3" component="h2">
        {text.privacy}
      </Typography>
      <Box component="label" sx={{ ...setting, cursor: 'pointer' }}>
        <span>
          {text.hide}
          <Box component="span" sx={hint}>
            {text.hideHint}
          </Box>
        </span>
        <Switch checked={isHidden} onChange={toggle} sx={plainWhenOff} />
      </Box>
      <Box sx={{ ...setting, flexWrap: 'wrap' }}>
        <Typography sx={hint}>{text.exportHint}</Typography>
        <ExportButton account={account} />
      </Box>
    </Box>
  );
}
