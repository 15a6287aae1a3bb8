import Box from '@mui/material/Box';
import Switch from '@mui/material/Switch';
import { type ReactNode, useOptimistic, useTransition } from 'react';
import { row } from '../theme/mixins';

const setting = { ...row, justifyContent: 'space-between', gap: 1.5, cursor: 'pointer' };
// The default is white on white.
const plainWhenOff = { '& .MuiSwitch-switchBase:not(.Mui-checked)': { color: 'text.secondary' } };
const small = { display: 'block', typography: 'body2', color: 'text.secondary' };
const status = { display: 'block', typography: 'body2', fontWeight: 600 };

interface Props {
  isOn: boolean;
  save(isOn: boolean): Promise<unknown>;
  /** For a setting that protects: the switch moves only once it is saved, and says this meanwhile. */
  savingText?: string;
  hint?: string;
  children: ReactNode;
}

/** A setting that moves at once, and goes back if `save` leaves `isOn` as it was. */
export function SwitchRow({ isOn, save, savingText, hint, children }: Props) {
  const [isShownOn, show] = useOptimistic(isOn);
  const [isSaving, run] = useTransition();

  function toggle() {
    // Two changes on their way could be stored in either order.
    if (isSaving) return;
    run(async () => {
      if (!savingText) show(!isShownOn);
      await save(!isShownOn);
    });
  }

  return (
    <Box component="label" sx={setting}>
      <span>
        {children}
        <Box component="span" sx={small}>
          {hint}
        </Box>
        {savingText && (
          <Box component="span" role="status" sx={status}>
            {isSaving && savingText}
          </Box>
        )}
      </span>
      <Switch checked={isShownOn} onChange={toggle} sx={plainWhenOff} />
    </Box>
  );
}
