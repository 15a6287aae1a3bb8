import { mdiMapMarkerOutline, mdiWhatsapp } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { greenTag, Hint, Icon, OutsideButton, row, SectionHeading, Tag } from '@synchronia/design';
import {
  type Business,
  businessPosition,
  describeDay,
  mapsLink,
  type ServiceHours,
  WEEKDAYS,
  whatsappLink,
} from '@synchronia/domain';
import { useMessages, useOpenNow } from '@synchronia/domain/client';

export function BusinessInfo({ business }: { business: Business }) {
  const text = useMessages().businesses;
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

/** Its address and landmark, or else the neighbourhood that it is in. */
export function BusinessAddress({ business }: { business: Business }) {
  const { near } = useMessages().region;
  const { address, landmark, areaName, City: city } = business;
  const line = address || (areaName && areaName !== city && near(areaName));
  if (!line && !landmark) return null;
  return (
    <Box component="address" sx={{ display: 'flex', gap: 0.75, fontStyle: 'normal' }}>
      <Icon path={mdiMapMarkerOutline} size={22} />
      <div>
        <Typography>{line}</Typography>
        <Hint>{landmark}</Hint>
      </div>
    </Box>
  );
}

const line = {
  display: 'flex',
  justifyContent: 'space-between',
  gap: 1,
  py: 0.375,
  '& dd': { m: 0, textAlign: 'right', whiteSpace: 'pre-line' },
};

export function ServiceHoursList({ hours }: { hours: ServiceHours[] }) {
  const messages = useMessages();
  const text = messages.businesses;
  const { isOpen, today } = useOpenNow(hours);
  return (
    <section>
      <Box sx={{ ...row, justifyContent: 'space-between', mb: 1 }}>
        <SectionHeading>{text.hours}</SectionHeading>
        {isOpen !== null && (
          <Tag sx={isOpen ? greenTag : undefined}>{isOpen ? text.openNow : text.closedNow}</Tag>
        )}
      </Box>
      {isOpen === null ? (
        <Typography sx={{ color: 'text.secondary' }}>{text.hoursNotListed}</Typography>
      ) : (
        <Box component="dl" sx={{ m: 0, typography: 'body2', color: 'text.secondary' }}>
          {WEEKDAYS.map((day) => (
            <Box key={day} sx={[line, day === today && { fontWeight: 700, color: 'text.primary' }]}>
              <dt>{text.weekdays[day]}</dt>
              <dd>{describeDay(hours, day, messages)}</dd>
            </Box>
          ))}
        </Box>
      )}
    </section>
  );
}
