import { mdiBellRingOutline, mdiClose } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { ActionButton, Icon, IconAction, Link, row } from '@synchronia/design';
import { usePushMessages, usePushOffer } from '@synchronia/domain/client';
import { browserPush } from './browser-push';
import { PUSH_SETTINGS_PATH } from './settings-path';

const line = { ...row, gap: 1.5, py: 0.5, pl: 2, pr: 0.5, borderRadius: 1, bgcolor: 'tint.green' };
const action = { ml: -1, px: 1, flex: 'none' };

/** A quiet line that offers push until it is on, refused or dismissed. */
export function PushOffer() {
  const text = usePushMessages().offer;
  const { isShown, accept, dismiss } = usePushOffer(browserPush);
  if (!isShown) return null;

  return (
    <Box data-testid="push-offer" sx={line}>
      <Box sx={{ display: 'flex', flex: 'none', color: 'primary.main' }}>
        <Icon path={mdiBellRingOutline} size={20} />
      </Box>
      <Box sx={{ ...row, flex: 1, flexWrap: 'wrap', columnGap: 2 }}>
        <Typography variant="body2" sx={{ flex: '1 1 240px', py: 0.75 }}>
          {text.text}
        </Typography>
        {accept ? (
          <ActionButton run={accept} sx={action}>
            {text.accept}
          </ActionButton>
        ) : (
          <Button component={Link} to={PUSH_SETTINGS_PATH} sx={action}>
            {text.how}
          </Button>
        )}
      </Box>
      <IconAction label={text.dismiss} icon={mdiClose} sizePx={20} onClick={dismiss} />
    </Box>
  );
}
