import { useTranslation } from 'react-i18next';
import { daysOfMonth } from '@/domain/closing';
import { periodName } from '@/domain/period-name';
import type { DataOf } from '@/hooks/use-api';

export type MonthReport = DataOf<'GET ./period/:month'>;

export interface MonthProps {
  report: MonthReport;
}

export function useMonthName(): (month: string) => string {
  const { language } = useTranslation().i18n;
  return (month) => periodName(daysOfMonth(month), language);
}
