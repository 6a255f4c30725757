import { useEffect } from 'react';
import { useAccount } from '@/providers/business-context';
import { startSender } from './outbox/sender';

export function Background(): null {
  const userId = useAccount().id;
  useEffect(() => startSender(userId), [userId]);
  return null;
}
