import Check from '@mui/icons-material/Check';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { keyframes } from '@mui/material/styles';
import { useForgotPassword } from '@refinedev/core';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { errorMessage } from '@/client/api-error';
import { pickLanguage, preferencesStore } from '@/client/preferences';
import { useStore } from '@/client/store';
import { notify } from '@/client/toasts';
import { LanguageSelect } from '@/components/language-select';
import { Logo } from '@/components/logo';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { loadDataProvider } from '@/providers/lazy-data-provider';
import { AuthCard, AuthLink, useAuthPath } from './auth-card';
import { LoginForm } from './login-form';
import { RegisterForm } from './register-form';
import { ResetPassword } from './reset-password';

const CLAIMS = ['tracking', 'reports', 'history'] as const;
const TICKS = Array.from({ length: 25 }, (_, index) => index);
const FILLED_TICKS = 19;
const YELLOW = '#ffc933';

const PANEL = {
  display: { xs: 'none', md: 'grid' },
  placeContent: 'center',
  gap: 2,
  flex: 1,
  m: 1.5,
  p: 6,
  borderRadius: 3,
  color: '#edf0f5',
  background: 'radial-gradient(90% 60% at 50% 25%, #252d3f, #0d1017)',
};

function Gauge(): ReactNode {
  return (
    <svg viewBox="-200 -200 400 230" width="100%" aria-hidden style={{ maxWidth: 440 }}>
      {TICKS.map((tick) => (
        <path
          key={tick}
          d={tick % 6 === 0 ? 'M-190 0h40' : 'M-190 0h20'}
          transform={`rotate(${tick * 7.5})`}
          stroke={tick < FILLED_TICKS ? YELLOW : '#414b60'}
          strokeWidth={tick % 6 === 0 ? 7 : 4}
          strokeLinecap="round"
        />
      ))}
      <path d="M0-8-132 0 0 8Z" transform="rotate(135)" fill="currentColor" />
      <circle r="16" fill="#12161f" stroke="currentColor" strokeWidth="6" />
    </svg>
  );
}

/** What the product does, beside the forms on a wide screen. */
function Pitch(): ReactNode {
  const { t } = useTranslation();
  return (
    <Box component="aside" sx={PANEL}>
      <Gauge />
      <Typography component="p" variant="h4" sx={{ maxWidth: 440, mt: 3, mb: 1, fontSize: '2rem' }}>
        {t('auth.pitch.title')}
      </Typography>
      {CLAIMS.map((claim) => (
        <Typography key={claim} sx={{ display: 'flex', gap: 1.5, maxWidth: 440, color: '#c3cad8' }}>
          <Check fontSize="small" sx={{ color: YELLOW }} />
          {t(`auth.pitch.${claim}`)}
        </Typography>
      ))}
    </Box>
  );
}

function ForgotPasswordForm(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const loginPath = useAuthPath('/login');
  const check = useAccountChecks();
  const form = useCheckedForm({ email: '' });
  const request = useForgotPassword({
    mutationOptions: {
      onSuccess: () => {
        notify('success', t('auth.forgot.success'));
        void navigate(loginPath);
      },
      onError: (error) => notify('error', errorMessage(error)),
    },
  });
  const email = form.values.email.trim();

  return (
    <AuthCard
      title={t('auth.forgot.title')}
      intro={t('auth.forgot.intro')}
      onSubmit={form.submit(
        [['email', email !== '', t('auth.forgot.emailRequired')], check.email(email)],
        () => request.mutate({ email }),
      )}
      footer={<AuthLink to="/login">{t('auth.backToLogin')}</AuthLink>}
    >
      <TextField {...form.bind('email')} type="email" label={t('fields.email')} autoComplete="email" />
      <Button type="submit" variant="contained" size="large" loading={request.isPending}>
        {t('auth.forgot.submit')}
      </Button>
    </AuthCard>
  );
}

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
