import { createElement, Suspense, type ComponentType, type ReactElement } from 'react';
import type { Part } from './extension';

interface SlotProps<Props> {
  parts: readonly Part<Props>[];
  props: Props;
}

/** Shows added components, each as soon as it has loaded and without holding up the page. */
export function Slot<Props extends object>({ parts, props }: SlotProps<Props>): ReactElement[] {
  return parts.map((part, index) => (
    <Suspense key={index}>{createElement(part as ComponentType<Props>, props)}</Suspense>
  ));
}
