import ContentCopy from '@mui/icons-material/ContentCopy';
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { saveFile } from '@/crud/download/use-download';
import { copyLink } from '@/crud/list/copy-link-button';
import type { PasswordLink } from '@/domain/import/contract';
import { PlainTable } from './plain-table';
import { Section } from './section';

/** The links with which imported users choose a password. The server never shows them again. */
export function PasswordLinks({ links }: { links: PasswordLink[] }): ReactElement {
  const { t } = useTranslation();
  const [untaken, setUntaken] = useState(links);

  async function copy(link: PasswordLink): Promise<void> {
    setUntaken((current) => current.filter((other) => other !== link));
    await copyLink(link.url, t('importing.links.copy'));
  }

  function download(): void {
    const lines = links.map(({ name, username, url }) => `${name} (${username})\r\n${url}\r\n`);
    saveFile(
      new Blob([`\ufeff${lines.join('\r\n')}`], { type: 'text/plain' }),
      `${t('importing.links.file')}.txt`,
    );
    setUntaken([]);
  }

  return (
    <Section
      title={t('importing.links.title')}
      intro={t('importing.links.intro')}
      action={
        <Button variant="outlined" startIcon={<FileDownloadOutlined />} onClick={download}>
          {t('importing.links.download')}
        </Button>
      }
    >
      <UnsavedChangesGuard when={untaken.length > 0} />
      <PlainTable
        label={t('importing.links.title')}
        rows={links}
        columns={[
          { label: t('fields.name'), render: ({ name }) => name },
          { label: t('fields.username'), render: ({ username }) => username },
          {
            label: t('importing.links.link'),
            isControl: true,
            render: (link) => (
              <Button
                size="small"
                startIcon={<ContentCopy />}
                aria-label={`${t('importing.links.copy')}: ${link.name}`}
                onClick={() => void copy(link)}
              >
                {t('importing.links.copy')}
              </Button>
            ),
          },
        ]}
      />
    </Section>
  );
}
