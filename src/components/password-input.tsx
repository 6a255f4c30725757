import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import IconButton from '@mui/material/IconButton';
import InputAdornment from '@mui/material/InputAdornment';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** A text field that hides what is typed until asked. */
export function PasswordInput({ slotProps, ...props }: TextFieldProps): ReactNode {
  const { t } = useTranslation();
  const [visible, setVisible] = useState(false);
  const toggle = (
    <InputAdornment position="end">
      <IconButton
        edge="end"
        aria-label={t(visible ? 'common.hide' : 'common.show')}
        disabled={props.disabled}
        onClick={() => setVisible(!visible)}
        onMouseDown={(event) => event.preventDefault()}
      >
        {visible ? <VisibilityOffOutlined fontSize="small" /> : <VisibilityOutlined fontSize="small" />}
      </IconButton>
    </InputAdornment>
  );
  return (
    <TextField
      {...props}
      type={visible ? 'text' : 'password'}
      slotProps={{
        htmlInput: { autoCapitalize: 'none', spellCheck: false },
        ...slotProps,
        input: { endAdornment: toggle },
      }}
    />
  );
}
