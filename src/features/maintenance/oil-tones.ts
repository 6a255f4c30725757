import type { Tone } from '@/components/status-chip';
import type { OilStatus } from '@/domain/maintenance/next-oil-change';

export const OIL_TONES: Record<OilStatus, Tone> = { overdue: 'error', due: 'warning', ok: 'success' };
