import { mdiAlertCircle, mdiCheckCircle, mdiClose, mdiInformation } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { Ref } from 'react';
import { useCoreMessages, useReworded } from '../design-root';
import { Icon, IconAction } from '../elements/marks';
import { panel, row } from '../theme/mixins';

const icons = { success: mdiCheckCircle, error: mdiAlertCircle, info: mdiInformation };

export interface ToastContent {
  tone: keyof typeof icons;
  message: string;
  /** It stays until it is dismissed, or its action is used. */
  isLasting?: boolean;
  action?: { label: string; run(): void };
}

const look = {
  ...panel,
  ...row,
  gap: 1,
  py: 0.5,
  pl: 2,
  pr: 0.5,
  typography: 'body2',
  boxShadow: '0 8px 24px rgb(0 0 0 / 0.16)',
  maxWidth: { sm: 440 },
};

type Props = ToastContent & { ref?: Ref<HTMLElement>; onClose(): void };

export function Toast({ tone, message, action, ref, onClose }: Props) {
  const messages = useCoreMessages();
  const actionLabel = useReworded(action?.label);
  return (
    <Box ref={ref} role="alert" data-testid="toast" sx={look}>
      <Box sx={{ display: 'flex', color: tone === 'error' ? 'error.main' : 'primary.main' }}>
        <Icon path={icons[tone]} />
      </Box>
      <Box sx={{ flex: 1, py: 1 }}>
        <div>{useReworded(message)}</div>
        {action && (
          <Button
            onClick={() => {
              action.run();
              onClose();
            }}
            sx={{ ml: -1, mb: -1, px: 1 }}
          >
            {actionLabel}
          </Button>
        )}
      </Box>
      <IconAction label={messages.general.dismiss} onClick={onClose} icon={mdiClose} sizePx={18} />
    </Box>
  );
}
