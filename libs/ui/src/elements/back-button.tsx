import { mdiArrowLeft } from '@mdi/js';
import Button from '@mui/material/Button';
import { messages } from '@synchronia/domain';
import { useLocation, useNavigate } from 'react-router-dom';
import { Icon } from './icon';

/** Goes back, or to `otherwiseTo` for someone who arrived by a link. */
export function BackButton({ otherwiseTo }: { otherwiseTo: string }) {
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  return (
    <Button
      onClick={() => (isFirstPage ? navigate(otherwiseTo) : navigate(-1))}
      startIcon={<Icon path={mdiArrowLeft} size={20} />}
      sx={{ ml: -1, mb: 0.5, px: 1.5 }}
    >
      {messages.general.back}
    </Button>
  );
}
