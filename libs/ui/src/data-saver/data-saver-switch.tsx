import Box from '@mui/material/Box';
import Switch from '@mui/material/Switch';
import { messages } from '@synchronia/domain';
import { row } from '../theme/mixins';
import { useDataSaver } from './use-data-saver';

const text = messages.dataSaver;
const setting = { ...row, justifyContent: 'space-between', gap: 1.5, cursor: 'pointer' };
const hint = { display: 'block', typography: 'body2', color: 'text.secondary' };
// The default is white on white.
const plainWhenOff = { '& .MuiSwitch-switchBase:not(.Mui-checked)': { color: 'text.secondary' } };

export function DataSaverSwitch() {
  const { isOn, setIsOn } = useDataSaver();
  return (
    <Box component="label" sx={setting}>
      <span>
        {text.title}
        <Box component="span" sx={hint}>
          {text.hint}
        </Box>
      </span>
      <Switch checked={isOn} onChange={() => setIsOn(!isOn)} sx={plainWhenOff} />
    </Box>
  );
}
