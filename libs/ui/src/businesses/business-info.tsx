import { mdiMapMarkerOutline, mdiWhatsapp } from '@mdi/js';
import Box from '@mui/material/Box';
import {
  type Business,
  businessPosition,
  mapsLink,
  messages,
  whatsappLink,
} from '@synchronia/domain';
import { OutsideButton } from '../elements/outside-button';
import { ServiceHoursList } from './service-hours-list';

const text = messages.businesses;

export function BusinessInfo({ business }: { business: Business }) {
  return (
    <>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1,
          mb: 2.5,
          '& a': { flex: '1 0 auto', px: 2 },
        }}
      >
        <OutsideButton
          href={mapsLink(businessPosition(business))}
          icon={mdiMapMarkerOutline}
          variant="contained"
        >
          {text.directions}
        </OutsideButton>
        {business.whatsappNumber && (
          <OutsideButton href={whatsappLink(business.whatsappNumber)} icon={mdiWhatsapp}>
            {text.whatsapp}
          </OutsideButton>
        )}
      </Box>
      {!business.isRemoved && <ServiceHoursList hours={business.serviceHours} />}
    </>
  );
}
