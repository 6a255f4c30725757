import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { useWording } from '@/crud/use-wording';
import { useChoiceLabel } from './use-choice-label';
import type { StepProps } from './use-import-wizard';

/** What the file leaves open. No answer is preselected: a guess here would be a silent misread. */
export function Questions({ wizard, report }: StepProps): ReactElement | null {
  const wording = useWording(wizard.resource);
  const labelOf = useChoiceLabel();
  if (report.questions.length === 0) return null;

  return (
    <Stack spacing={1.5}>
      {report.questions.map((question) => (
        <Alert key={question.option} severity="warning">
          {wording.problem(question)}
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
            {question.choices.map((choice) => (
              <Button
                key={String(choice)}
                size="small"
                variant={wizard.options[question.option] === choice ? 'contained' : 'outlined'}
                onClick={() => wizard.change({ [question.option]: choice })}
              >
                {labelOf(question.option, choice)}
              </Button>
            ))}
          </Box>
        </Alert>
      ))}
    </Stack>
  );
}
