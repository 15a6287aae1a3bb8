import Button, { type ButtonProps } from '@mui/material/Button';
import { useCoreMessages } from '@synchronia/design';
import { LoginPanel, paths } from '@synchronia/domain';

export interface Entry {
  /** The button that was pressed, while the region check runs. */
  busyPanel: LoginPanel | undefined;
  onEnter(panel: LoginPanel): void;
}

type Props = Entry & { panel: LoginPanel } & Pick<ButtonProps, 'size' | 'fullWidth'>;

/** Login or Get Started. It is a form, so that a tap before the code has arrived still leads on. */
export function EntryButton({ panel, busyPanel, onEnter, ...look }: Props) {
  const text = useCoreMessages().landing;
  const isLogin = panel === LoginPanel.login;
  const label = isLogin ? text.login : text.getStarted;
  return (
    <form
      action={paths.login}
      onSubmit={(event) => {
        event.preventDefault();
        if (busyPanel === undefined) onEnter(panel);
      }}
    >
      <Button
        {...look}
        type="submit"
        name="panel"
        value={panel}
        variant={isLogin ? 'outlined' : 'contained'}
        aria-disabled={busyPanel !== undefined}
      >
        {busyPanel === panel ? text.busy : label}
      </Button>
    </form>
  );
}
