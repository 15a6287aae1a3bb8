import { Box } from '@mui/material';
import { IconRow, PageHeading, rowList } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';
import { DeviceSettings } from './device-settings';
import { usePlaces } from './places';

/** What the bottom bar has no room for. */
export default function MorePage() {
  const text = useBusinessMessages().staff;
  const hints: Record<string, string | undefined> = text.hints;
  return (
    <Box sx={{ ...rowList, gap: 2, maxWidth: 640 }}>
      <PageHeading>{text.places.more}</PageHeading>
      <Box sx={rowList}>
        {usePlaces().map(({ name, to, icon, label }) => {
          const hint = hints[name];
          return hint && <IconRow key={name} link={{ to }} icon={icon} title={label} hint={hint} />;
        })}
      </Box>
      <DeviceSettings />
    </Box>
  );
}
