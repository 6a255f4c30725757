import { extend, lazyPart, PANEL_ORDER, type RowProps } from '@/crud/extensions/extension';
import { businesses, type Business } from '@/resources/businesses';

const TokensPanel = lazyPart<RowProps<Business>>(async () => (await import('./tokens-panel')).TokensPanel);

export const extensions = [
  extend(businesses, { panels: [{ order: PANEL_ORDER.related, Panel: TokensPanel }] }),
];
