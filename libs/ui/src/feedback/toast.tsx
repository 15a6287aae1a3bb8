import { mdiAlertCircle, mdiCheckCircle, mdiClose, mdiInformation } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { messages } from '@synchronia/domain';
import type { Notice } from '@synchronia/domain/client';
import type { Ref } from 'react';
import { Icon } from '../elements/icon';
import { panel, row } from '../theme/mixins';

const icons = { success: mdiCheckCircle, error: mdiAlertCircle, info: mdiInformation };

export interface ToastContent extends Notice {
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
  return (
    <Box ref={ref} role="alert" data-testid="toast" sx={look}>
      <Box sx={{ display: 'flex', color: tone === 'error' ? 'error.main' : 'primary.main' }}>
        <Icon path={icons[tone]} />
      </Box>
      <Box sx={{ flex: 1, py: 1 }}>
        <div>{message}</div>
        {action && (
          <Button
            onClick={() => {
              action.run();
              onClose();
            }}
            sx={{ ml: -1, mb: -1, px: 1 }}
          >
            {action.label}
          </Button>
        )}
      </Box>
      <IconButton aria-label={messages.general.dismiss} onClick={onClose}>
        <Icon path={mdiClose} size={18} />
      </IconButton>
    </Box>
  );
}
