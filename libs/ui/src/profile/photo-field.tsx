import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import { row, shrinkPhoto, useReworded } from '@synchronia/design';
import { type PhotoDraft, useMessages } from '@synchronia/domain/client';
import { type ChangeEvent, useEffect, useId, useRef, useState } from 'react';
import { UserAvatar } from './user-avatar';

export function PhotoField({ photo, isLocked }: { photo: PhotoDraft; isLocked: boolean }) {
  const text = useMessages().profile;
  const error = useReworded(photo.error);
  const input = useRef<HTMLInputElement>(null);
  const inputId = useId();
  const [previewUrl, setPreviewUrl] = useState('');
  useEffect(() => () => URL.revokeObjectURL(previewUrl), [previewUrl]);

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (!file) return;
    setPreviewUrl(URL.createObjectURL(file));
    photo.choose(file.name, shrinkPhoto(file, MAX_SIDE_PX));
    // So that the same file can be chosen again after a failure.
    target.value = '';
  }

  return (
    <Box role="group" aria-label={text.photo} sx={{ ...row, gap: 2 }}>
      <Box component="label" htmlFor={inputId} sx={{ cursor: isLocked ? 'default' : 'pointer' }}>
        <UserAvatar photo={photo.progress === undefined ? photo.url : previewUrl} sizePx={88} />
      </Box>
      <Box sx={{ flex: 1, display: 'grid', gap: 1 }}>
        {!isLocked && (
          <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.5 }}>
            <input id={inputId} ref={input} type="file" accept="image/*" hidden onChange={choose} />
            <Button variant="outlined" onClick={() => input.current?.click()}>
              {text.choosePhoto}
            </Button>
            {photo.url && (
              <Button onClick={photo.remove} sx={{ px: 1 }}>
                {text.removePhoto}
              </Button>
            )}
          </Box>
        )}
        {photo.progress !== undefined && (
          <LinearProgress
            variant="determinate"
            value={photo.progress * 100}
            aria-label={text.uploading}
            sx={{ borderRadius: 1 }}
          />
        )}
        <Typography
          role="status"
          variant="body2"
          sx={{ color: photo.error ? 'error.main' : 'text.secondary' }}
        >
          {error ?? (isLocked ? text.demoPhoto : text.photoHint)}
        </Typography>
      </Box>
    </Box>
  );
}

// Twice what the server keeps, so that the second compression does not show.
const MAX_SIDE_PX = 1024;
