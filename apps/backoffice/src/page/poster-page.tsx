import { mdiPrinterOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import GlobalStyles from '@mui/material/GlobalStyles';
import Typography from '@mui/material/Typography';
import {
  clampLines,
  DetailStates,
  Hint,
  Icon,
  LanguageChoice,
  PageHeading,
  QrCode,
  row,
  rowList,
} from '@synchronia/design';
import { type OwnBusiness, useBusinessMessages, useOwnBusiness } from '@synchronia/domain/business';

// Paper has no dark scheme, so these are not the theme's. Nothing needs a printed background.
const INK = '#1c1b18';
const GREEN = '#0b5d43';

const onA4 = (
  <GlobalStyles
    styles={{
      '@page': { size: 'A4', margin: 0 },
      '@media print': { ':root, body': { colorScheme: 'light', background: 'white' } },
    }}
  />
);
const layout = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', md: '520px minmax(0, 1fr)' },
  '@media print': { display: 'block' },
};
// An em is a centimetre of the sheet, whatever size it is drawn at.
const sheet = {
  fontSize: 'calc(min(100vw - 32px, 520px) / 21)',
  width: '21em',
  height: '29.6em',
  p: '1.2em',
  overflow: 'hidden',
  color: INK,
  bgcolor: 'white',
  outline: '1px solid var(--mui-palette-divider)',
  '@media print': { fontSize: '1cm', outline: 'none', mx: 'auto' },
};
const inside = {
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'space-between',
  height: '100%',
  p: '1.1em',
  textAlign: 'center',
  border: `0.15em solid ${GREEN}`,
  borderRadius: '1em',
  '& > *': { flex: 'none' },
};
const stepNumber = {
  display: 'grid',
  placeItems: 'center',
  width: '1.8em',
  height: '1.8em',
  fontWeight: 700,
  color: GREEN,
  border: `0.12em solid ${GREEN}`,
  borderRadius: '50%',
};

export default function PosterPage() {
  const { page, staff } = useBusinessMessages();
  const detail = useOwnBusiness();
  return (
    <Box sx={layout}>
      {onA4}
      <Box
        sx={{
          ...rowList,
          gap: 2,
          justifyItems: 'start',
          order: { md: 1 },
          '@media print': { display: 'none' },
        }}
      >
        <PageHeading>{staff.places.poster}</PageHeading>
        <Hint>{page.poster.hint}</Hint>
        <LanguageChoice />
        <Button
          variant="contained"
          size="large"
          disabled={!detail.data}
          startIcon={<Icon path={mdiPrinterOutline} />}
          onClick={() => print()}
        >
          {page.poster.print}
        </Button>
      </Box>
      <div>
        <DetailStates detail={detail}>{(business) => <Poster business={business} />}</DetailStates>
      </div>
    </Box>
  );
}

function Poster({ business: { title, logo, pageUrl } }: { business: OwnBusiness }) {
  const { page, general } = useBusinessMessages();
  const text = page.poster;
  const nameSize = title.length > 60 ? '0.7em' : title.length > 20 ? '1em' : '1.4em';
  return (
    <Box data-testid="poster" sx={sheet}>
      <Box sx={inside}>
        <Box sx={{ ...row, flexDirection: 'column', gap: '0.4em' }}>
          {logo && (
            <Box
              component="img"
              src={logo}
              alt=""
              sx={{ width: '2.4em', height: '2.4em', objectFit: 'cover', borderRadius: '50%' }}
            />
          )}
          <Typography
            variant="h2"
            sx={{ ...clampLines(title.length > 60 ? 4 : 2), fontSize: nameSize }}
          >
            {title}
          </Typography>
        </Box>
        <Typography variant="h1" component="p" sx={{ fontSize: '1.7em', color: GREEN }}>
          {text.lead}
        </Typography>
        <QrCode text={pageUrl} label={text.code(title)} width="10.8em" />
        <Box
          sx={{ display: 'flex', gap: '1em', width: '100%', fontSize: '0.52em', lineHeight: 1.25 }}
        >
          {text.steps.map((step, index) => (
            <Box key={step} sx={{ ...row, flex: 1, flexDirection: 'column', gap: '0.4em' }}>
              <Box sx={stepNumber}>{index + 1}</Box>
              {step}
            </Box>
          ))}
        </Box>
        <Box sx={{ fontSize: '0.45em' }}>
          <Typography variant="h3" component="p" sx={{ fontSize: '1.7em', color: GREEN }}>
            {general.productName}
          </Typography>
          {pageUrl.replace(/^https?:\/\//, '')}
        </Box>
      </Box>
    </Box>
  );
}
