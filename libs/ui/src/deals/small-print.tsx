import { mdiClockOutline, mdiTextBoxOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { Icon } from '@synchronia/design';
import { type ServiceHours, termsMessagesFor, validText } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';

/** A copy that an earlier release kept for offline use has neither. */
interface Terms {
  conditions?: string;
  valid?: ServiceHours[];
}

const list = {
  display: 'grid',
  gap: 1.25,
  m: 0,
  textAlign: 'left',
  '& dt': { display: 'flex', gap: 1, typography: 'body2', color: 'text.secondary' },
  '& dd': { m: 0, pl: 3.5, whiteSpace: 'pre-line' },
};

/** The hours and conditions of a deal, a group or a voucher. Nothing when it has none. */
export function SmallPrint({ of, sx }: { of: Terms; sx?: object }) {
  const { language } = useMessages().general;
  const text = termsMessagesFor(language);
  const { conditions, valid = [] } = of;
  const hours = validText(valid, language);
  if (!hours && !conditions) return null;
  return (
    <Box component="dl" data-testid="small-print" sx={{ ...list, ...sx }}>
      {hours && (
        <div>
          <dt>
            <Icon path={mdiClockOutline} size={20} />
            {text.hours}
          </dt>
          <dd>
            <b>{hours}</b>
          </dd>
        </div>
      )}
      {conditions && (
        <div>
          <dt>
            <Icon path={mdiTextBoxOutline} size={20} />
            {text.conditions}
          </dt>
          <dd>{conditions}</dd>
        </div>
      )}
    </Box>
  );
}
