import { mdiEyeOffOutline, mdiEyeOutline } from '@mdi/js';
import IconButton from '@mui/material/IconButton';
import { messages } from '@synchronia/domain';
import { useState } from 'react';
import { Icon } from '../elements/icon';
import { FormField, type FormFieldProps } from './form-field';

export function PasswordField(props: FormFieldProps) {
  const [isShown, setIsShown] = useState(false);
  const toggle = (
    <IconButton
      aria-label={isShown ? messages.auth.hidePassword : messages.auth.showPassword}
      onClick={() => setIsShown(!isShown)}
    >
      <Icon path={isShown ? mdiEyeOffOutline : mdiEyeOutline} size={22} />
    </IconButton>
  );
  return (
    <FormField
      {...props}
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      adornment={toggle}
    />
  );
}
