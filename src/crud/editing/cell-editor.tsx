import Box from '@mui/material/Box';
import Popover from '@mui/material/Popover';
import Stack from '@mui/material/Stack';
import {
  useEffect,
  useEffectEvent,
  useState,
  type ComponentType,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import type { CellEditorProps } from '@/crud/extensions/extension';
import { FieldInput } from '@/crud/form/field-input';
import { FormAlerts } from '@/crud/form/form-alerts';
import { isSameValue } from '@/crud/form/form-values';
import { useResourceForm, type ResourceFormState } from '@/crud/form/use-resource-form';
import type { InputProps } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import { askedOfEachUpdate } from '@/schema/changes';
import { valueAt } from '@/schema/custom-fields';

const CONTROL = 'input:not([aria-hidden]), textarea:not([aria-hidden]), [role=combobox]';
const TYPED_INTO = 'input[type=text], textarea';
const PADDING = 12;

/** Focuses the frame's first control once it has loaded, and types into it what was typed meanwhile. */
function useFirstFocus(frame: HTMLFormElement | null, cell: CellEditorProps, onEntered: () => void): void {
  const [isEntered, setEntered] = useState(false);
  const enter = useEffectEvent(onEntered);
  const { typeAhead } = cell;
  useEffect(() => {
    if (isEntered) enter();
  }, [isEntered]);
  useEffect(() => {
    if (!frame) return undefined;
    const observer = new MutationObserver(focus);
    function focus(): void {
      const control = frame?.querySelector('[data-cell]')?.querySelector<HTMLInputElement>(CONTROL);
      if (!control) return;
      observer.disconnect();
      control.focus();
      const typed = typeAhead.take();
      if (!control.matches(TYPED_INTO)) return;
      control.select();
      if (!typed.text) return;
      // React hears of a value only if it is set past the setter that it puts on the element.
      Reflect.set(Object.getPrototypeOf(control) as object, 'value', typed.text, control);
      control.dispatchEvent(new Event('input', { bubbles: true }));
      // A picker's text is only a search, so Enter is left for choosing among what it finds.
      setEntered(typed.isEntered && control.role !== 'combobox');
    }
    observer.observe(frame, { childList: true, subtree: true });
    const first = window.setTimeout(focus);
    return () => {
      observer.disconnect();
      window.clearTimeout(first);
    };
  }, [frame, typeAhead]);
}

interface CellFrameProps {
  cell: CellEditorProps;
  form: ResourceFormState;
  /** In place of the field's own input. */
  Input?: ComponentType<InputProps>;
  /** Goes under the input. Enter stops at a part that has `data-unanswered`. */
  children?: ReactNode;
}

/** A cell's form, laid over the cell. It is outside the grid, so it stays as it is whatever becomes of the rows. */
export function CellFrame({ cell, form, Input, children }: CellFrameProps): ReactElement {
  const { name, place, onClose } = cell;
  const { t } = useTranslation();
  const wording = useWording(cell.resource, cell.row);
  const [frame, setFrame] = useState<HTMLFormElement | null>(null);
  const isChanged = !isSameValue(form.values[name], valueAt(form.stored ?? cell.row, name));
  const others = form.fields.map(([other]) => other).filter((other) => other !== name);

  /** Enter leads on to what else is asked for, such as a reason, and then saves. */
  function goOn(): void {
    if (!isChanged) return onClose(true);
    const blank = others.find((other) => isSameValue(form.values[other], null));
    const next = frame
      ?.querySelector(`[data-unanswered], [data-other="${blank}"]`)
      ?.querySelector<HTMLElement>(CONTROL);
    if (!next || next === document.activeElement) form.submit();
    else if (form.validate([name])) next.focus();
  }
  useFirstFocus(frame, cell, goOn);

  function pressEnter(event: KeyboardEvent): void {
    const { key, shiftKey, nativeEvent } = event;
    const target = event.target as HTMLElement;
    // A list of options is outside the frame, and an open one takes Enter itself, as a button does.
    if (key !== 'Enter' || shiftKey || nativeEvent.isComposing || !frame?.contains(target)) return;
    if (target.matches('button, [aria-expanded=true]')) return;
    // It opens a choice that has not been made yet.
    if (!isChanged && target.matches('div[role=combobox]')) return;
    event.preventDefault();
    event.stopPropagation();
    goOn();
  }

  return (
    <Popover
      open
      transitionDuration={0}
      anchorReference="anchorPosition"
      anchorPosition={{ top: place.top - PADDING, left: place.left - PADDING }}
      // A stray click must not throw away what was typed.
      onClose={(_event, why) => !form.isSaving && (why === 'escapeKeyDown' || !form.isDirty) && onClose()}
      disableRestoreFocus
      disableScrollLock
      slotProps={{
        paper: {
          role: 'dialog',
          'aria-label': t('editing.cell.title', {
            field: wording.field(name),
            name: wording.title(cell.row),
          }),
          sx: {
            width: Math.max(320, place.width + 2 * PADDING),
            p: `${PADDING}px`,
            pt: 2,
            border: 1,
            borderColor: 'primary.main',
          },
        },
      }}
    >
      <form
        ref={setFrame}
        noValidate
        onKeyDownCapture={pressEnter}
        onSubmit={(event) => {
          event.preventDefault();
          // React bubbles a question's own form up to this one.
          if (event.target === frame) goOn();
        }}
      >
        <FormAlerts form={form} />
        <Stack spacing={2}>
          <div data-cell>
            <FieldInput form={form} name={name} Replacement={Input} />
          </div>
          {children}
          {others.map((other) => (
            <div key={other} data-other={other}>
              <FieldInput form={form} name={other} />
            </div>
          ))}
        </Stack>
        <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1, mt: 1.5 }}>
          <ActionButton action="cancel" size="small" disabled={form.isSaving} onClick={() => onClose()} />
          <ActionButton action="save" size="small" type="submit" busy={form.isSaving} />
        </Box>
      </form>
    </Popover>
  );
}

/** Edits one field of a row through the resource's own form, and so under its checks, questions and version. */
export function CellEditor(cell: CellEditorProps): ReactElement {
  const { resource, row, name, onClose } = cell;
  const fields = [name, ...askedOfEachUpdate(resource)];
  const form = useResourceForm({ resource, row, fields, onSaved: () => onClose(true) });
  return <CellFrame cell={cell} form={form} />;
}
