import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { ActionButton, Link, row, rowList } from '@synchronia/design';
import { backOfficePaths, formatMoment } from '@synchronia/domain';
import { useBusinessMessages, useMpesa } from '@synchronia/domain/business';

const CHANGES_SHOWN = 3;
const frame = {
  ...rowList,
  mb: 2,
  p: 2,
  borderRadius: 1,
  bgcolor: 'tint.coral',
  '@media print': { display: 'none' },
};

/** Above every page of an owner, until they have seen a change that another device made. */
export function MpesaWarning() {
  const { page, general } = useBusinessMessages();
  const text = page.mpesa;
  const { detail, markSeen } = useMpesa();
  const news = detail.data?.changes.filter(({ isNew }) => isNew) ?? [];
  const [latest] = news;
  if (!latest) return null;
  return (
    <Box role="alert" sx={frame}>
      <Typography variant="h3" component="p">
        {text.changed}
      </Typography>
      {news.slice(0, CHANGES_SHOWN).map(({ id, mpesa, at, by, device }) => (
        <Typography key={id} variant="body2">
          <b>{text.text(mpesa)}</b>
          <br />
          {text.changedBy(formatMoment(at, general.language), by, device)}
        </Typography>
      ))}
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 1, '& > *': { px: 1.5 } }}>
        <ActionButton variant="outlined" run={() => markSeen(latest.id)}>
          {text.expected}
        </ActionButton>
        <Button color="error" component={Link} to={backOfficePaths.team}>
          {text.unexpected}
        </Button>
      </Box>
    </Box>
  );
}
