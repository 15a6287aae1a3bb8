import { Box } from '@mui/material';
import { Hint, RadioGroup, row } from '@synchronia/design';
import { formatDistance } from '@synchronia/domain';
import { useBusinessMessages, useLikelyTwins } from '@synchronia/domain/business';
import { Field as Control, useFormikContext } from 'formik';
import { useEffect } from 'react';
import { usePin } from './pin-field';

const choice = {
  ...row,
  gap: 1.5,
  minHeight: 44,
  py: 0.5,
  cursor: 'pointer',
  '& input': {
    width: 22,
    height: 22,
    flex: 'none',
    m: 0,
    accentColor: 'var(--mui-palette-primary-main)',
  },
};

const small = { display: 'block', typography: 'body2', color: 'text.secondary' };

/** Warns that the business may be listed already, and fills the form's `claimedId`. */
export function LikelyTwins() {
  const text = useBusinessMessages().applications;
  const { values, setFieldValue } = useFormikContext<{ name: string; claimedId: string }>();
  const twins = useLikelyTwins(values.name, usePin());
  const isClaimUnseen = !!values.claimedId && !twins.some(({ _id }) => _id === values.claimedId);

  useEffect(() => {
    if (isClaimUnseen) void setFieldValue('claimedId', '');
  }, [isClaimUnseen, setFieldValue]);

  return (
    <Box aria-live="polite" sx={{ '&:empty': { mt: -2 } }}>
      {twins.length > 0 && (
        <Box sx={{ p: 2, pb: 1, borderRadius: 0.75, bgcolor: 'tint.coral' }}>
          <RadioGroup name="claimedId" label={text.twinsTitle}>
            <Hint>{text.twinsLead}</Hint>
            {twins.map(({ _id, name, address, city, distanceMetres }) => (
              <Box key={_id} component="label" sx={choice}>
                <Control type="radio" name="claimedId" value={_id} />
                <span>
                  {text.claim(name)}
                  <Box component="span" sx={small}>
                    {[address || city, text.away(formatDistance(distanceMetres))]
                      .filter(Boolean)
                      .join(' · ')}
                  </Box>
                </span>
              </Box>
            ))}
            <Box component="label" sx={choice}>
              <Control type="radio" name="claimedId" value="" />
              {text.claimNone}
            </Box>
          </RadioGroup>
        </Box>
      )}
    </Box>
  );
}
