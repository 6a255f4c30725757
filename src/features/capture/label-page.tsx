import QrCode2 from '@mui/icons-material/QrCode2';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { MessageView } from '@/components/message-view';
import { Spinner } from '@/components/spinner';
import { linkInBusiness, useOptionalBusiness } from '@/hooks/business-context';
import { captureRoute } from './capture-route';
import { useLabel } from './finder/use-label';

function LabelBusiness({ token }: { token: string }): ReactNode {
  const { t } = useTranslation();
  const { target, failure } = useLabel(token);
  if (target)
    return <Navigate to={linkInBusiness(captureRoute({ label: token }), target.businessId)} replace />;
  if (!failure) return <Spinner />;
  return (
    <MessageView icon={<QrCode2 fontSize="large" />} title={t('capture.label.unusable')} message={t(failure)}>
      <ActionButton action="next" to={captureRoute()} />
    </MessageView>
  );
}

/** Where a phone's own camera takes a label. */
export function LabelPage(): ReactNode {
  const { token = '' } = useParams();
  return useOptionalBusiness() ? (
    <Navigate to={captureRoute({ label: token })} replace />
  ) : (
    <LabelBusiness token={token} />
  );
}
