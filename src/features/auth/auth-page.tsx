import Box from '@mui/material/Box';
import { keyframes } from '@mui/material/styles';
import type { ComponentType, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { LanguageSelect } from '@/components/language-select';
import { Logo } from '@/components/logo';
import { loadDataProvider } from '@/providers/lazy-data-provider';
import { pickLanguage, preferencesStore } from '@/client/preferences';
import { useStore } from '@/client/store';
import { ForgotPasswordForm } from './forgot-password-form';
import { LoginForm } from './login-form';
import { Pitch } from './pitch';
import { RegisterForm } from './register-form';
import { ResetPassword } from './reset-password';

const FORMS: Record<string, ComponentType> = {
  register: RegisterForm,
  'forgot-password': ForgotPasswordForm,
  'reset-password': ResetPassword,
};

const slideIn = keyframes({ from: { opacity: 0, transform: 'translateX(24px)' } });

/** Fetches the HTTP client while the visitor types. If that fails, sending the form says so. */
function prepareToSend(): void {
  loadDataProvider().catch(() => undefined);
}

export function AuthPage(): ReactNode {
  const name = useLocation().pathname.replaceAll('/', '').toLowerCase();
  const { language } = useStore(preferencesStore);
  const Form = FORMS[name] ?? LoginForm;
  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh', bgcolor: 'background.paper', overflowX: 'clip' }}>
      <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column', p: { xs: 2.5, md: 4 } }}>
        <Box
          component="header"
          sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}
        >
          <Logo />
          <LanguageSelect size="small" sx={{ width: 124 }} value={language} onChange={pickLanguage} />
        </Box>
        <Box
          component="main"
          key={name}
          onFocus={prepareToSend}
          sx={{ width: '100%', maxWidth: 390, m: 'auto', py: 4, animation: `${slideIn} 0.3s ease-out` }}
        >
          <Form />
        </Box>
      </Box>
      <Pitch />
    </Box>
  );
}
