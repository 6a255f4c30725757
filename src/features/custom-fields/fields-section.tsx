import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { SettingsSection } from '@/components/settings-section';
import { Fact, FACTS_STYLE } from '@/crud/detail/fields-panel';
import { useWording } from '@/crud/use-wording';
import { useBusiness } from '@/hooks/business-context';
import { customFields } from '@/resources/custom-fields';
import { routeOf } from '@/schema/resource';
import { CostCentreOffer } from './cost-centre';

/** On the business's page: which fields it has added, and the way to them. */
export function FieldsSection(): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(customFields);
  const all = useBusiness().customFields ?? [];
  const inUse = all.filter(({ archived }) => !archived);
  const resources = [...new Set(inUse.map(({ resource }) => resource))];
  const nameOf = (resource: string): string => wording.option('resource', resource);
  const route = routeOf(customFields);

  return (
    <SettingsSection
      title={wording.phrase('many')}
      intro={t('customFields.intro')}
      actions={
        <>
          <Button variant="outlined" component={Link} to={all.length > 0 ? route : `${route}/new`}>
            {all.length > 0 ? t('customFields.manage') : wording.phrase('add')}
          </Button>
          <CostCentreOffer />
        </>
      }
    >
      {resources.length > 0 && (
        <Box component="dl" sx={FACTS_STYLE}>
          {resources.map((name) => (
            <Fact key={name} label={nameOf(name)}>
              {inUse.flatMap(({ resource, label }) => (resource === name ? label : [])).join(', ')}
            </Fact>
          ))}
        </Box>
      )}
    </SettingsSection>
  );
}
