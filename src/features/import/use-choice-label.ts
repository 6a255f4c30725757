import type { ImportQuestion } from '@/domain/import/contract';
import { useTranslate } from '@/hooks/use-translate';

// A point would be read as a path into the messages.
const MARKS: Record<string, string> = { '.': 'point', ',': 'comma' };

/** The words for a value of a reading option. */
export function useChoiceLabel(): (option: ImportQuestion['option'], choice: string | boolean) => string {
  const translate = useTranslate();
  return (option, choice) =>
    translate([
      `importing.choices.${option}.${MARKS[String(choice)] ?? choice}`,
      `options.${option}.${choice}`,
    ]);
}
