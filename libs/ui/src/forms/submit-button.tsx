import Button from '@mui/material/Button';
import { messages } from '@synchronia/domain';
import { useFormikContext } from 'formik';

export function SubmitButton({ children, color }: { children: string; color?: 'error' }) {
  const { isSubmitting } = useFormikContext();
  // Not `disabled`, which would drop the keyboard's focus. The form ignores a second submit.
  return (
    <Button
      type="submit"
      variant="contained"
      size="large"
      color={color}
      aria-disabled={isSubmitting}
    >
      {isSubmitting ? messages.auth.busy : children}
    </Button>
  );
}
