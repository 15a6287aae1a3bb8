import { mdiBellOffOutline, mdiBellPlusOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { ActionButton, Hint, Icon, Link as RouterLink } from '@synchronia/design';
import { paths, type SearchAlert } from '@synchronia/domain';
import { useExploreMessages, useMessages, useSearchAlert } from '@synchronia/domain/client';

interface Props {
  alert: SearchAlert;
  namesPlace: boolean;
}

/** One button for on and off, so that the focus stays on it. */
export function SearchAlertButton({ alert, namesPlace }: Props) {
  const text = useExploreMessages();
  const { heading } = useMessages().alerts;
  const { isOn, isMuted, toggle } = useSearchAlert(alert, namesPlace);
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', textAlign: 'center' }}>
      <ActionButton
        variant={isOn ? 'outlined' : 'contained'}
        startIcon={<Icon path={isOn ? mdiBellOffOutline : mdiBellPlusOutline} size={20} />}
        run={toggle}
      >
        {isOn ? text.stopTelling : text.tellMe}
      </ActionButton>
      <div aria-live="polite">
        {isOn && (
          <Hint sx={{ mt: 1, maxWidth: 400 }}>
            {isMuted ? text.alertIsMuted : text.alertIsOn}{' '}
            <Link component={RouterLink} to={paths.alerts}>
              {heading}
            </Link>
          </Hint>
        )}
      </div>
    </Box>
  );
}
