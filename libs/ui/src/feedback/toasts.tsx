import { type Notice, useNotices } from '@synchronia/domain/client';
import { SnackbarProvider, useSnackbar } from 'notistack';
import { type ReactNode, useCallback } from 'react';
import { Toast } from './toast';

const TOAST_DURATION_MS = 5000;

const components = { success: Toast, error: Toast, info: Toast };

/** Shows the store's notices, and whatever `useSnackbar` is given below it. */
export function Toasts({ children }: { children: ReactNode }) {
  return (
    <SnackbarProvider
      autoHideDuration={TOAST_DURATION_MS}
      anchorOrigin={{ vertical: 'top', horizontal: 'right' }}
      Components={components}
      preventDuplicate
    >
      {children}
      <NoticeToasts />
    </SnackbarProvider>
  );
}

function NoticeToasts() {
  const { enqueueSnackbar } = useSnackbar();
  useNotices(
    useCallback(
      ({ message, tone }: Notice) => enqueueSnackbar(message, { variant: tone }),
      [enqueueSnackbar],
    ),
  );
  return null;
}
