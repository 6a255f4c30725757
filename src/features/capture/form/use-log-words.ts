import type { Asset } from '@/schema/format';
import { useWording, type Wording } from '@/crud/use-wording';
import type { Problem } from '@/domain/problem';
import { useFormat, type Format } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { fuelLogs } from '@/resources/fuel-logs';

export interface LogWords extends Wording {
  format: Format;
  say: (key: string, values?: Record<string, unknown>) => string;
}

/** The parameters of refusals that are readings. */
const READINGS = ['previous', 'next'];

/** The words and units of a log of this product on this meter, with readings as its panel shows them. */
export function useLogWords(row: Asset): LogWords {
  const wording = useWording(fuelLogs, row);
  const translate = useTranslate(row);
  const format = useFormat().of(row);

  function problem({ params = {}, ...rest }: Problem): string {
    const shown = Object.entries(params).map(
      ([name, value]) => [name, READINGS.includes(name) ? format.toPanel(Number(value)) : value] as const,
    );
    return wording.problem({ ...rest, params: Object.fromEntries(shown) });
  }

  return { ...wording, problem, format, say: (key, values) => translate([key], values) };
}
