import Box from '@mui/material/Box';
import Switch from '@mui/material/Switch';
import { type ReactNode, useOptimistic, useTransition } from 'react';
import { row } from '../theme/mixins';

const setting = { ...row, justifyContent: 'space-between', gap: 1.5, cursor: 'pointer' };
// The default is white on white.
const plainWhenOff = { '& .MuiSwitch-switchBase:not(.Mui-checked)': { color: 'text.secondary' } };

interface Props {
  isOn: boolean;
  save(isOn: boolean): Promise<unknown>;
  children: ReactNode;
}

/** A setting that moves at once, and goes back if `save` leaves `isOn` as it was. */
export function SwitchRow({ isOn, save, children }: Props) {
  const [isShownOn, show] = useOptimistic(isOn);
  const [isSaving, run] = useTransition();

  function toggle() {
    // Two changes on their way could be stored in either order.
    if (isSaving) return;
    run(async () => {
      show(!isShownOn);
      await save(!isShownOn);
    });
  }

  return (
    <Box component="label" sx={setting}>
      <span>{children}</span>
      <Switch checked={isShownOn} onChange={toggle} sx={plainWhenOff} />
    </Box>
  );
}
