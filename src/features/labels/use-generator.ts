import { useList } from '@refinedev/core';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { TypedNumber } from '@/components/number-field';
import * as z from 'zod';
import { MOST_LABELS } from '@/domain/labels';
import type { Problem } from '@/domain/problem';
import { useTranslate } from '@/hooks/use-translate';
import { vehicles } from '@/resources/vehicles';
import type { BasicRow } from '@/schema/row';
import { validate } from '@/schema/validate';
import { problemMessage } from '@/schema/wording';
import { LABELS_PER_SHEET } from './sheet/sheet-order';
import { useCreateLabels } from './use-labels';
import { usePrinter, type Printer } from './use-printer';

export const KINDS = ['blank', 'chosen', 'unlabelled'] as const;

interface Choices {
  kind: (typeof KINDS)[number];
  amount: TypedNumber;
  vehicleIds: string[];
}

export interface Generator extends Choices {
  change: (choices: Partial<Choices>) => void;
  /** How many vehicles have no label. */
  unlabelled: number | undefined;
  /** How many labels the choices come to, when they are valid. */
  count: number | undefined;
  error: string | undefined;
  printer: Printer;
  generate: () => void;
}

function problemOf({ kind, amount }: Choices, vehicleIds: string[]): Problem | undefined {
  if (kind === 'blank') {
    const { problem } = validate(z.int().min(1).max(MOST_LABELS), amount);
    return problem && { ...problem, field: 'amount' };
  }
  if (vehicleIds.length === 0) return { code: 'required', field: 'vehicleIds' };
  return vehicleIds.length > MOST_LABELS
    ? { code: 'tooManyLabels', params: { max: MOST_LABELS } }
    : undefined;
}

export function useGenerator(): Generator {
  const translate = useTranslate();
  const printer = usePrinter();
  const create = useCreateLabels();
  const [parameters] = useSearchParams();
  const [choices, setChoices] = useState<Choices>({
    kind: KINDS.find((kind) => kind === parameters.get('kind')) ?? 'blank',
    amount: LABELS_PER_SHEET,
    vehicleIds: [],
  });
  const [wasSent, setSent] = useState(false);
  const { result } = useList<BasicRow>({
    resource: vehicles.name,
    pagination: { currentPage: 1, pageSize: MOST_LABELS },
    meta: { query: { justBasicInfo: true, withoutLabel: true } },
  });

  const vehicleIds = choices.kind === 'unlabelled' ? result.data.map(({ id }) => id) : choices.vehicleIds;
  const problem = problemOf(choices, vehicleIds);
  const order = choices.kind === 'blank' ? { amount: Number(choices.amount) } : { vehicleIds };
  const count = order.amount ?? vehicleIds.length;

  return {
    ...choices,
    change: (changed) => {
      setChoices({ ...choices, ...changed });
      if (changed.kind) setSent(false);
      printer.reset();
    },
    unlabelled: result.total,
    count: problem ? undefined : count,
    error: wasSent && problem ? problemMessage(translate, problem) : undefined,
    printer,
    generate: () => {
      setSent(true);
      if (!problem && !printer.isBusy) printer.print(() => create(order));
    },
  };
}
