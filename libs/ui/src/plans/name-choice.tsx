import Box from '@mui/material/Box';
import { Hint, row } from '@synchronia/design';
import { usePlanMessages } from '@synchronia/domain/client';

const choice = {
  ...row,
  gap: 1.5,
  minHeight: 44,
  cursor: 'pointer',
  '& input': {
    flex: 'none',
    width: 20,
    height: 20,
    m: 0,
    color: 'primary.main',
    accentColor: 'currentColor',
  },
};

/** Goes beside a button that takes a seat, and says who will see the shopper's name. */
export function NameChoice({
  isNamed,
  onChange,
}: {
  isNamed: boolean;
  onChange(isNamed: boolean): void;
}) {
  const text = usePlanMessages();
  return (
    <div>
      <Box component="label" sx={choice}>
        <input type="checkbox" checked={isNamed} onChange={() => onChange(!isNamed)} />
        {text.showName}
      </Box>
      <Hint sx={{ pl: 4, mt: -1 }}>{isNamed ? text.namedHint : text.unnamedHint}</Hint>
    </div>
  );
}
