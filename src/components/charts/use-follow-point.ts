import { useNavigate } from 'react-router';
import type { ChartPoint } from './chart';

/** A click on a point leads to what lies behind it. A finger has no hover, so its tap only shows the value. */
export function useFollowPoint(): (point: ChartPoint | undefined) => void {
  const navigate = useNavigate();
  return (point) => {
    if (point?.to && !window.matchMedia('(hover: none)').matches) void navigate(point.to);
  };
}
