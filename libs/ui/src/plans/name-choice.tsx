import Box from '@mui/material/Box';
import { choiceRow, Hint } from '@synchronia/design';
import { usePlanMessages } from '@synchronia/domain/client';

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
      <Box component="label" sx={choiceRow}>
        <input type="checkbox" checked={isNamed} onChange={() => onChange(!isNamed)} />
        {text.showName}
      </Box>
      <Hint sx={{ pl: 4, mt: -1 }}>{isNamed ? text.namedHint : text.unnamedHint}</Hint>
    </div>
  );
}
