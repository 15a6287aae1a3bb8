import Button from '@mui/material/Button';
import { messages, paths } from '@synchronia/domain';
import { Link } from 'react-router-dom';
import { PageHeading } from '../elements/page-heading';
import notFoundPicture from '../pictures/not-found.webp';
import { EmptyState } from './empty-state';

const text = messages.general;

export function NotFound() {
  return (
    <EmptyState
      picture={notFoundPicture}
      heading={<PageHeading>{text.notFoundTitle}</PageHeading>}
      text={text.notFoundText}
    >
      <Button variant="contained" component={Link} to={paths.home}>
        {text.goHome}
      </Button>
    </EmptyState>
  );
}
