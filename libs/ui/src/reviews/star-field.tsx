import { mdiStar, mdiStarOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { messages, RATINGS } from '@synchronia/domain';
import { useField } from 'formik';
import { Icon } from '../elements/icon';
import { RadioGroup } from '../forms/radio-group';

const star = {
  position: 'relative',
  display: 'inline-flex',
  p: 0.5,
  color: 'secondary.main',
  // The radio lies unseen over its star, and takes the taps and the arrow keys.
  '& input': {
    position: 'absolute',
    inset: 0,
    width: 1,
    height: 1,
    m: 0,
    borderRadius: 0.75,
    appearance: 'none',
    cursor: 'pointer',
  },
};

export function StarField({ name, label }: { name: string; label: string }) {
  const [field] = useField<string>(name);
  const chosen = Number(field.value);

  return (
    <RadioGroup name={name} label={label}>
      {[...RATINGS].reverse().map((rating) => (
        <Box key={rating} sx={star}>
          <Icon path={rating <= chosen ? mdiStar : mdiStarOutline} size={40} />
          <input
            {...field}
            type="radio"
            value={rating}
            checked={rating === chosen}
            aria-label={messages.reviews.stars(rating)}
          />
        </Box>
      ))}
    </RadioGroup>
  );
}
