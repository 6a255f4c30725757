import type { CrudFilter, DataProvider } from '@refinedev/core';
import type { TFunction } from 'i18next';
import { lazy, type ComponentType, type LazyExoticComponent } from 'react';
import type { Tone } from '@/components/status-chip';
import type { TypeAhead } from '@/crud/editing/type-ahead';
import type { InputProps } from '@/crud/inputs/input-props';
import type { ListQuery } from '@/crud/list/list-query';
import type { Language } from '@/domain/preferences';
import type { Box } from '@/domain/reading/reading';
import type { Viewer } from '@/domain/roles';
import type { Format } from '@/hooks/use-format';
import type { Fields, Structures } from '@/schema/field-types';
import type { Resource } from '@/schema/resource';
import type { AnyRow, RowFrom, Values } from '@/schema/row';

/** Every page loads every extension, so their components come through `lazyPart`. */
export type Part<Props> = LazyExoticComponent<ComponentType<Props>>;

export interface RowProps<Row = AnyRow> {
  resource: Resource;
  row: Row;
}

export interface CellProps<Row = AnyRow> extends RowProps<Row> {
  /** It is in a list, and not on the row's own page. */
  brief?: boolean;
}

export interface RowDialogProps<Row = AnyRow> extends RowProps<Row> {
  onClose: () => void;
}

export interface CardProps<Row = AnyRow> extends RowProps<Row> {
  /** The ids of all the page's cards of this resource, so that one request can serve them all. */
  pageIds: string[];
}

export interface ListProps {
  resource: Resource;
  query: ListQuery;
  /** The search, filters and period, as the data provider takes them. */
  filters: CrudFilter[];
}

export interface CellEditorProps extends RowProps {
  name: string;
  /** Where the cell is on screen. */
  place: DOMRect;
  typeAhead: TypeAhead;
  /** The focus goes back to the cell or, once Enter has settled it, to the one below. */
  onClose: (movesDown?: boolean) => void;
}

export interface ChangeOptionProps {
  /** The field that many rows are given. */
  name: string;
  values: Values;
  onChange: (name: string, value: unknown) => void;
}

export interface QuestionContext {
  /** The row as it would be saved. It has an `id` if it is being edited. */
  row: Values;
  dataProvider: DataProvider;
  format: Format;
  t: TFunction;
}

/** Says what looks wrong with a row that the API would accept, or nothing. */
export type Ask = (context: QuestionContext) => Promise<string | undefined>;

/** Leads to a page, opens a dialog, or opens a form of only some fields. */
export type RowAction<Row = AnyRow, Name extends string = string> = {
  label: string;
  Icon: ComponentType;
  when?: (row: Row, viewer: Viewer) => boolean;
} & ({ to: (row: Row) => string } | { Dialog: Part<RowDialogProps<Row>> } | { fields: readonly Name[] });

/** The orders of a detail view's own panels, which added ones go between. */
export const PANEL_ORDER = { fields: 20, photos: 40, related: 60, history: 80 } as const;

/** In place of a tab's name, it puts a panel above the tabs. */
export const SUMMARY = 'summary';

/** A tab of a detail view. */
export interface DetailTab<Row = AnyRow> {
  name: string;
  label: string;
  /** Related rows have `PANEL_ORDER.related`, and the details and the history come after them. */
  order: number;
  /** The resources whose related rows it shows. Any other gets a tab of its own. */
  holds?: readonly string[];
  when?: (row: Row) => boolean;
}

/** What features add to the screens of a declaration. Each `label` is a message key. */
export interface Additions<Row = AnyRow, Name extends string = string> {
  /** Replaces how a field's value shows, in the grid, cards and detail view. */
  cells: Partial<Record<Name, Part<CellProps<Row>>>>;
  /** Fields whose cell has something to say of a row that has no value, so that a card keeps it. */
  neverBlank: readonly Name[];
  inputs: Partial<Record<Name, Part<InputProps>>>;
  /** What a new row's form starts with, where that depends on who opens it and when. */
  starts: readonly ((context: { language?: Language; today?: string }) => Partial<Row>)[];
  /** Asked at Save, when one of the fields has changed. The user can save anyway, or go back. */
  questions: readonly { fields: readonly Name[]; ask: Ask }[];
  /** Replaces the editor of the grid's cells, for a resource whose form is written by hand. */
  cellEditor: Part<CellEditorProps> | undefined;
  /** Inputs for further values that go with a change to many rows. */
  changeOptions: readonly Part<ChangeOptionProps>[];
  /** Says why a field is locked, in place of the message of the lock's code. */
  lockReasons: Partial<Record<Name, string>>;
  /** Shows a choice as a chip, with these colours. */
  tones: Partial<Record<Name, Readonly<Record<string, Tone>>>>;
  /** Headed groups in the form and the detail view. Fields in none come first. */
  sections: readonly { label: string; fields: readonly Name[] }[];
  /** Each names the fields that a row like this has no use for. The form and the detail view leave them out. */
  hides: readonly ((row: Partial<Row>) => readonly Name[])[];
  /** Each gives the places to mark on one of a row's photos. */
  photoMarks: readonly ((row: Row, field: string) => readonly Box[])[];
  /** Columns that most businesses have no use for. A list offers them only while one of its rows is of that kind. */
  occasional: readonly { fields: readonly Name[]; when: (row: Row) => boolean }[];
  /** Fields that the detail view leaves to a panel or a badge. */
  shownElsewhere: readonly Name[];
  /** Boolean fields that show as a chip beside the row's name when they are true. */
  badges: readonly { field: Name; tone: Tone }[];
  /** The least width of a field's column, in pixels, where it should be wider than its content. */
  widths: Partial<Record<Name, number>>;
  columns: readonly {
    name: string;
    label: string;
    width?: number;
    when?: (viewer: Viewer) => boolean;
    Cell: Part<RowProps<Row>>;
  }[];
  /** Views that every business has. `name` is one's id in a URL, and its `filters` are the list's parameters in the API. */
  views: readonly {
    name: string;
    label: string;
    filters: Structures['parameters'];
    sort?: Name | `-${Name}`;
    columns?: readonly Name[];
    groupBy?: readonly string[];
    measure?: string;
    when?: (viewer: Viewer) => boolean;
  }[];
  toolbarActions: readonly Part<ListProps>[];
  /** Above the rows. */
  summaries: readonly Part<ListProps>[];
  /** Shown on every list of the resource's module: after the lists' own tabs, unless it `leads`. */
  tabs: readonly { label: string; to: string; leads?: boolean; when?: (viewer: Viewer) => boolean }[];
  /** In a row's menu, and in its detail view's header. */
  rowActions: readonly RowAction<Row, Name>[];
  /** A dialog that the form shows before it leaves, with what only the answer to a create holds. */
  afterCreate: readonly Part<RowDialogProps<Row>>[];
  headerActions: readonly Part<RowProps<Row>>[];
  /** On a row's card in a queue: under its facts, and among its buttons. */
  cardNotes: readonly Part<CardProps<Row>>[];
  cardActions: readonly Part<RowProps<Row>>[];
  /** Many businesses have none of these rows, so the page of a row that none refers to has no panel for them. */
  seldomUsed: boolean;
  /** With any of these, the detail view is a summary and then tabs. */
  detailTabs: readonly DetailTab<Row>[];
  /** Placed by `PANEL_ORDER`. One that is `half` may share a line with another. One with no `tab` is among the details. */
  panels: readonly {
    order: number;
    half?: boolean;
    tab?: string;
    when?: (viewer: Viewer) => boolean;
    Panel: Part<RowProps<Row>>;
  }[];
}

export interface Extension {
  /** Without one, it applies to every resource. */
  resource?: string;
  additions: Partial<Additions>;
}

export function extend<Declared extends Fields>(
  resource: Resource<string, Declared>,
  additions: NoInfer<Partial<Additions<RowFrom<Declared>, keyof Declared & string>>>,
): Extension {
  // They were written against this resource's own rows, and the engine hands them no others.
  return { resource: resource.name, additions: additions as unknown as Partial<Additions> };
}

export function extendAll(additions: Partial<Additions<AnyRow, never>>): Extension {
  return { additions };
}

/** `lazyPart(async () => (await import('./state-panel')).StatePanel)` */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>): Part<Props> {
  return lazy(async () => ({ default: await load() }));
}
