import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import Backdrop from '@mui/material/Backdrop';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { BILL_FILES, handedFiles } from '@/client/statements';
import { notify } from '@/client/toasts';
import { MessageView } from '@/components/message-view';
import { useWindowDrop } from '@/components/use-window-drop';
import { useMay } from '@/hooks/use-may';
import { charges } from '@/resources/charges';

const DASHED = { border: '2px dashed', borderColor: 'divider' };
const TARGET = { ...DASHED, borderColor: 'primary.main', m: 2, px: 6, py: 8, textAlign: 'center' };

/** Takes files from its button or from anywhere in the window, and hands them to the import wizard. */
export function AddFiles(): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);

  function hand(files: File[]): void {
    if (files.length === 0) return notify('warning', t('statements.noFiles'));
    handedFiles.set(files);
    void navigate(`/import?resource=${charges.name}`);
  }
  const isDragging = useWindowDrop(hand);

  return (
    <>
      <Button variant="contained" startIcon={<UploadFileOutlined />} onClick={() => input.current?.click()}>
        {t('statements.add')}
      </Button>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        accept={BILL_FILES}
        aria-label={t('fields.file')}
        onChange={({ target: { files } }) => files?.length && hand([...files])}
      />
      <Backdrop open={isDragging} unmountOnExit sx={{ zIndex: 'modal', pointerEvents: 'none' }}>
        <Paper sx={TARGET}>
          <UploadFileOutlined color="primary" sx={{ fontSize: 48 }} />
          <Typography variant="h2" component="p">
            {t('statements.drop')}
          </Typography>
        </Paper>
      </Backdrop>
    </>
  );
}

/** All that the page shows until there is a first charge. */
export function FirstBill(): ReactElement {
  const { t } = useTranslation();
  const mayAdd = useMay(charges, 'import');
  return (
    <Paper variant="outlined" sx={mayAdd ? DASHED : undefined}>
      <MessageView
        level="h2"
        icon={<ReceiptLongOutlined fontSize="large" />}
        title={t('statements.empty.title')}
        message={t(mayAdd ? 'statements.empty.message' : 'statements.empty.readOnly')}
      >
        {mayAdd && <AddFiles />}
      </MessageView>
    </Paper>
  );
}
