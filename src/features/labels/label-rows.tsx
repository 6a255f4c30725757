import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import type { Label } from '@/domain/labels';
import { BindDialog, RevokeDialog } from './label-dialogs';
import { LabelRow } from './label-row';
import type { LabelList } from './use-labels';
import type { Printer } from './use-printer';

const DIALOGS = { bind: BindDialog, revoke: RevokeDialog };

interface LabelRowsProps {
  list: LabelList;
  printer: Printer;
  /** What to say when there are none. */
  empty: string;
  showsVehicle?: boolean;
}

export function LabelRows({ list, printer, empty, showsVehicle = false }: LabelRowsProps): ReactElement {
  const [opened, setOpened] = useState<{ action: keyof typeof DIALOGS; label: Label }>();
  if (list.error) return <LoadFailure error={list.error} onRetry={list.retry} />;
  if (!list.answer) return <LoadingRows count={2} />;
  const Dialog = opened && DIALOGS[opened.action];

  return (
    <>
      {list.answer.total === 0 && <Typography color="text.secondary">{empty}</Typography>}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {list.answer.data.map((label) => (
          <LabelRow
            key={label.token}
            label={label}
            showsVehicle={showsVehicle}
            disabled={printer.isBusy}
            onAction={(action) =>
              action === 'reprint' ? printer.print(() => [label]) : setOpened({ action, label })
            }
          />
        ))}
      </Box>
      {Dialog && <Dialog label={opened.label} onClose={() => setOpened(undefined)} />}
    </>
  );
}
