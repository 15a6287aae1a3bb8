import { Button, Typography } from '@mui/material';
import { Hint, Link, PageHeading } from '@synchronia/design';
import { backOfficePaths } from '@synchronia/domain';
import { useBusinessMessages } from '@synchronia/domain/business';

export default function WelcomePage() {
  const text = useBusinessMessages().staff;
  return (
    <>
      <PageHeading>{text.welcomeTitle}</PageHeading>
      <Typography>{text.welcomeText}</Typography>
      <Button variant="contained" size="large" component={Link} to={backOfficePaths.apply}>
        {text.apply}
      </Button>
      <Button variant="outlined" size="large" component={Link} to={backOfficePaths.recover}>
        {text.recover}
      </Button>
      <Hint>{text.staffHint}</Hint>
    </>
  );
}
