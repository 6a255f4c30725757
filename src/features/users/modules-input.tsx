import Alert from '@mui/material/Alert';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SwitchesInput } from '@/crud/inputs/boolean-input';
import type { InputProps } from '@/crud/inputs/input-props';
import { ROLES } from '@/domain/roles';
import { isSwitchable, modulesOfRole } from '@/resources/modules';

/** A switch for each module that the chosen role has. */
export function ModulesInput(props: InputProps): ReactElement {
  const { t } = useTranslation();
  const role = Object.values(ROLES).find((candidate) => candidate === props.values.role);
  return (
    <div>
      {role === ROLES.operator && !props.stored && (
        <Alert role="note" severity="info" sx={{ mb: 2 }}>
          {t('users.assignVehicles')}
        </Alert>
      )}
      <Typography variant="subtitle2" component="h3">
        {props.presentation.label}
      </Typography>
      <Typography variant="body2" color="text.secondary" sx={{ mb: 1 }}>
        {t(role ? 'users.modulesHint' : 'users.chooseRole')}
      </Typography>
      {role && (
        <SwitchesInput
          {...props}
          keys={modulesOfRole(role, props.stored?.owner === true).filter(isSwitchable)}
        />
      )}
    </div>
  );
}
