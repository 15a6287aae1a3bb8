import { mdiAlertCircle, mdiCheckCircle, mdiClose, mdiInformation } from '@mdi/js';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { messages } from '@synchronia/domain';
import { type CustomContentProps, useSnackbar } from 'notistack';
import type { Ref } from 'react';
import { Icon } from '../elements/icon';
import { panel, row } from '../theme/mixins';

const icons: Record<string, string> = { success: mdiCheckCircle, error: mdiAlertCircle };

export function Toast(props: CustomContentProps & { ref?: Ref<HTMLDivElement> }) {
  const { id, variant, message, action, ref } = props;
  const { closeSnackbar } = useSnackbar();

  return (
    <Box
      ref={ref}
      role="alert"
      data-testid="toast"
      sx={{
        ...panel,
        ...row,
        gap: 1,
        py: 0.5,
        pl: 2,
        pr: 0.5,
        maxWidth: { sm: 440 },
        typography: 'body2',
        boxShadow: '0 8px 24px rgb(0 0 0 / 0.16)',
      }}
    >
      <Box sx={{ display: 'flex', color: variant === 'error' ? 'error.main' : 'primary.main' }}>
        <Icon path={icons[variant] ?? mdiInformation} />
      </Box>
      <Box sx={{ flex: 1, py: 1 }}>{message}</Box>
      {typeof action === 'function' ? action(id) : action}
      <IconButton aria-label={messages.general.dismiss} onClick={() => closeSnackbar(id)}>
        <Icon path={mdiClose} size={18} />
      </IconButton>
    </Box>
  );
}
