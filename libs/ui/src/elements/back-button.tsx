import { mdiArrowLeft } from '@mdi/js';
import Button from '@mui/material/Button';
import { messages } from '@synchronia/domain';
import { useNavigate } from 'react-router-dom';
import { Icon } from './icon';
import { currentPage } from './page-history';

/** Goes back, or to `otherwiseTo` for someone who arrived by a link. */
export function BackButton({ otherwiseTo }: { otherwiseTo: string }) {
  const navigate = useNavigate();
  return (
    <Button
      onClick={() => (currentPage().idx ? navigate(-1) : navigate(otherwiseTo))}
      startIcon={<Icon path={mdiArrowLeft} size={20} />}
      sx={{ ml: -1, mb: 0.5, px: 1.5 }}
    >
      {messages.general.back}
    </Button>
  );
}
