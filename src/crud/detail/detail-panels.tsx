import Box from '@mui/material/Box';
import Tab from '@mui/material/Tab';
import { Suspense, useId, useState, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { PageTabs } from '@/components/page-tabs';
import { Spinner } from '@/components/spinner';
import { PANEL_ORDER, SUMMARY, type DetailTab, type RowProps } from '@/crud/extensions/extension';
import { useAdditions, useAdditionsOf } from '@/crud/extensions/use-additions';
import { ShownTogether } from '@/crud/shown-together';
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { useTranslate } from '@/hooks/use-translate';
import { FieldsPanel } from './fields-panel';
import { HistoryPanel } from './history-panel';
import { PhotosPanel } from './photos-panel';
import { RelatedPanel } from './related-panel';
import { relationsTo, type Relation } from './relations';

interface Placed {
  key: string;
  order: number;
  half?: boolean;
  /** The name of its tab, or `SUMMARY`. */
  tab: string;
  content: ReactNode;
}

const DETAILS: DetailTab = { name: 'details', label: 'crud.details', order: 70 };
const HISTORY: DetailTab = { name: 'history', label: 'crud.history.title', order: PANEL_ORDER.history };

/** The engine's panels and those of extensions, in their order, and the tabs that hold any of them. */
function useLayout({ resource, row }: RowProps): { panels: Placed[]; tabs: DetailTab[] } {
  const viewer = useViewer();
  const additionsOf = useAdditionsOf();
  const { panels: added, detailTabs } = useAdditions(resource);
  const hasHistory = useMay(resource, 'history', row);
  const props = { resource, row };
  const declared = detailTabs.filter(({ when }) => when?.(row) ?? true);

  /** Rows that no tab holds get one of their own, unless most businesses have none and it would be empty. */
  function tabOf({ source }: Relation): DetailTab {
    const own = { name: source.name, label: `resources.${source.name}.many`, order: PANEL_ORDER.related };
    const holder = declared.find(({ holds }) => holds?.includes(source.name));
    return holder ?? (additionsOf(source).seldomUsed ? DETAILS : own);
  }

  const relations = relationsTo(resource, row, viewer);
  const known = [...declared, ...relations.map(tabOf), DETAILS, HISTORY];
  const inDetails = { half: true, tab: DETAILS.name };
  const panels: Placed[] = [
    { ...inDetails, key: 'fields', order: PANEL_ORDER.fields, content: <FieldsPanel {...props} /> },
    { ...inDetails, key: 'photos', order: PANEL_ORDER.photos, content: <PhotosPanel {...props} /> },
    ...relations.map((relation) => ({
      key: `${relation.source.name}.${relation.name}`,
      // Those that a tab holds come in its order.
      order: PANEL_ORDER.related + (tabOf(relation).holds?.indexOf(relation.source.name) ?? 0),
      tab: tabOf(relation).name,
      content: <RelatedPanel relation={relation} row={row} />,
    })),
    ...(hasHistory
      ? [
          {
            key: 'history',
            order: PANEL_ORDER.history,
            tab: HISTORY.name,
            content: <HistoryPanel {...props} />,
          },
        ]
      : []),
    ...added
      .filter(({ when }) => when?.(viewer) ?? true)
      .map(({ order, half, tab = '', Panel }, index) => ({
        key: String(index),
        order,
        half,
        tab: tab === SUMMARY || known.some(({ name }) => name === tab) ? tab : DETAILS.name,
        content: <Panel {...props} />,
      })),
  ].toSorted((one, other) => one.order - other.order);

  const tabs = [...new Map(known.map((tab) => [tab.name, tab])).values()]
    .filter(({ name }) => panels.some(({ tab }) => tab === name))
    .sort((one, other) => one.order - other.order);
  return { panels, tabs: declared.length > 0 ? tabs : [] };
}

// A panel that renders nothing leaves no gap. Two neighbours that are `half` share a line where both fit.
const LAYOUT = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  '& > *': { display: 'grid', gap: 2, minWidth: 0 },
  '& > :empty': { display: 'none' },
};

/** The tabs load meanwhile, but show only once the summary has its height, so that they do not move. */
const AFTER_SUMMARY = { 'div:has(.MuiSkeleton-root) + &': { display: 'none' } };

function PanelGrid({ panels }: { panels: Placed[] }): ReactElement {
  return (
    <Box sx={LAYOUT}>
      {panels.map(({ key, half, content }) => (
        <Box key={key} sx={{ flex: half ? '1 1 max(400px, 40%)' : '1 1 100%' }}>
          {content}
        </Box>
      ))}
    </Box>
  );
}

/** The chosen tab. A page keeps it in its URL, so that a link and the way back both lead to it. */
function useChosenTab(isInUrl: boolean): [string | null, (name: string) => void] {
  const [parameters, setParameters] = useSearchParams();
  const [chosen, setChosen] = useState<string | null>(null);
  if (!isInUrl) return [chosen, setChosen];
  return [
    parameters.get('tab'),
    (tab) => setParameters({ tab }, { replace: true, preventScrollReset: true }),
  ];
}

interface DetailPanelsProps extends RowProps {
  /** It lies over another page, whose URL is not its own. */
  compact?: boolean;
}

/**
 * A row's panels: one under another, or a summary and then tabs where an extension has declared any. They show
 * together, so that none pushes another down.
 */
export function DetailPanels({ compact, ...props }: DetailPanelsProps): ReactElement {
  const id = useId();
  const translate = useTranslate();
  const { panels, tabs } = useLayout(props);
  const [chosen, choose] = useChosenTab(!compact);
  const current = (tabs.find(({ name }) => name === chosen) ?? tabs[0])?.name;
  const inTab = (name: string): Placed[] => panels.filter(({ tab }) => tab === name);

  return (
    <Suspense fallback={<Spinner />}>
      <ShownTogether>
        <PanelGrid panels={current ? inTab(SUMMARY) : panels} />
        {current && (
          <Box sx={AFTER_SUMMARY}>
            <PageTabs value={current} onChange={(_event, name: string) => choose(name)} mt={1.5}>
              {tabs.map(({ name, label }) => (
                <Tab key={name} value={name} id={id + name} aria-controls={id} label={translate([label])} />
              ))}
            </PageTabs>
            {/* A short tab would let the page scroll back, and move the tabs from under the pointer. */}
            <Box id={id} role="tabpanel" aria-labelledby={id + current} sx={{ minHeight: '60vh' }}>
              <Suspense fallback={<Spinner />}>
                <PanelGrid panels={inTab(current)} />
              </Suspense>
            </Box>
          </Box>
        )}
      </ShownTogether>
    </Suspense>
  );
}
