import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { Suspense, useEffect, useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { prefilledValues } from '@/crud/form/form-values';
import { ResourceForm } from '@/crud/form/resource-form';
import { useResourceForm } from '@/crud/form/use-resource-form';
import { rowRoute } from '@/crud/routes';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { whyClosed } from '@/schema/access';
import { writableFields } from '@/schema/fields';
import { routeOf, type Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { RowLoader } from './row-loader';

/** The router numbers the history entries that it made, from 0 for the page that a link opened. */
function canGoBack(): boolean {
  return Boolean((window.history.state as { idx?: number } | null)?.idx);
}

interface FormPageProps {
  resource: Resource;
  row?: AnyRow;
  /** Starts a new form, in place of opening the row that was saved. */
  onAddAnother?: () => void;
}

function FormPage({ resource, row, onAddAnother }: FormPageProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const viewer = useViewer();
  const navigate = useNavigate();
  const [parameters] = useSearchParams();
  const parent = row ? rowRoute(resource, row.id) : routeOf(resource);
  // Going back finds a list with its filters and page as they were.
  const leave = (): void => void (canGoBack() ? navigate(-1) : navigate(parent, { replace: true }));
  const wantsAnother = useRef(false);
  const { afterCreate } = useAdditions(resource);
  const [created, setCreated] = useState<AnyRow>();
  const goOn = ({ id }: AnyRow): void =>
    wantsAnother.current ? onAddAnother?.() : void navigate(rowRoute(resource, id), { replace: true });
  const form = useResourceForm({
    resource,
    row,
    initial: row ? undefined : prefilledValues(writableFields(resource, viewer.role, 'create'), parameters),
    onSaved: (saved) => {
      if (row) leave();
      else if (afterCreate.length > 0) setCreated(saved);
      else goOn(saved);
    },
  });
  const submitting = (another: boolean) => (event?: SyntheticEvent) => {
    wantsAnother.current = another;
    form.submit(event);
  };
  const mayEdit = useMay(resource, 'edit', row);
  const [refusal] = useState(() => row && (whyClosed(resource, row) ?? (mayEdit ? undefined : 'forbidden')));
  const title = row ? t('crud.editTitle', { name: wording.title(row) }) : wording.phrase('add');

  return (
    <Box sx={{ maxWidth: 820, mx: 'auto' }}>
      <PageHeader title={title} subtitle={row && wording.phrase('one')} back={parent} />
      {refusal ? (
        <Alert severity="info">{t(`errors.${refusal}`)}</Alert>
      ) : (
        <ResourceForm
          form={{ ...form, submit: submitting(false) }}
          onCancel={leave}
          onSaveAndAdd={onAddAnother && submitting(true)}
        />
      )}
      {created && (
        <Slot parts={afterCreate} props={{ resource, row: created, onClose: () => goOn(created) }} />
      )}
    </Box>
  );
}

export function CreatePage({ resource }: { resource: Resource }): ReactElement {
  const [added, setAdded] = useState(0);
  // A phone's keyboard would cover the form before it is seen.
  const [isPhone] = useState(useIsPhone());
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isPhone) return;
    page.current?.querySelector<HTMLElement>('input:not([type=file], [aria-hidden])')?.focus();
  }, [added, isPhone]);
  return (
    <div ref={page}>
      <FormPage key={added} resource={resource} onAddAnother={() => setAdded(added + 1)} />
    </div>
  );
}

export function EditPage({ resource }: { resource: Resource }): ReactElement {
  return (
    <RowLoader resource={resource} once>
      {(row) => (
        <Suspense fallback={<Spinner />}>
          <FormPage resource={resource} row={row} />
        </Suspense>
      )}
    </RowLoader>
  );
}
