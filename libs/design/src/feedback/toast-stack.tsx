import { type CustomContentProps, SnackbarProvider, useSnackbar } from 'notistack';
import { type Ref, useEffect, useEffectEvent } from 'react';
import { Toast, type ToastContent } from './toast';

declare module 'notistack' {
  interface VariantOverrides {
    default: { toast: ToastContent };
  }
}

const TOAST_DURATION_MS = 5000;

interface Props {
  waiting: ToastContent[];
  onTaken(taken: ToastContent[]): void;
}

type ContentProps = CustomContentProps & { toast: ToastContent; ref?: Ref<HTMLDivElement> };

function StackedToast({ id, toast, ref }: ContentProps) {
  const { closeSnackbar } = useSnackbar();
  return <Toast {...toast} ref={ref} onClose={() => closeSnackbar(id)} />;
}

const components = { default: StackedToast };

export default function ToastStack(props: Props) {
  return (
    <SnackbarProvider
      autoHideDuration={TOAST_DURATION_MS}
      anchorOrigin={{ vertical: 'top', horizontal: 'right' }}
      Components={components}
    >
      <Intake {...props} />
    </SnackbarProvider>
  );
}

function Intake({ waiting, onTaken }: Props) {
  const { enqueueSnackbar } = useSnackbar();
  const take = useEffectEvent(() => {
    for (const toast of waiting) {
      const { message, isLasting, action } = toast;
      // Two actions may restore different words under the same message.
      const options = { toast, persist: isLasting, preventDuplicate: !action };
      enqueueSnackbar(message, { ...options, variant: 'default' });
    }
    onTaken(waiting);
  });
  useEffect(() => {
    if (waiting.length) take();
  }, [waiting]);
  return null;
}
