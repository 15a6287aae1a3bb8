import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { messages } from '@synchronia/domain';
import { useState } from 'react';
import { DialogFrame } from '../elements/dialog-frame';
import defaultAvatar from '../pictures/default-avatar.webp';
import { UserAvatar } from './user-avatar';

const text = messages.profile;

/** An avatar that opens the whole photo. */
export function PhotoPreview({ photo }: { photo: string }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <ButtonBase
        aria-label={text.viewPhoto}
        onClick={() => setIsOpen(true)}
        sx={{ borderRadius: '50%' }}
      >
        <UserAvatar photo={photo} sizePx={88} />
      </ButtonBase>
      {isOpen && (
        <DialogFrame title={text.photo} onClosed={() => setIsOpen(false)}>
          {() => (
            <Box
              component="img"
              src={photo || defaultAvatar}
              alt={text.photo}
              sx={{ width: '100%', aspectRatio: '1', objectFit: 'contain', bgcolor: 'tint.sand' }}
            />
          )}
        </DialogFrame>
      )}
    </>
  );
}
