import { useSearchParams } from 'react-router';

const PARAMETER = 'row';

/** The id of the row that is open beside a list. It is in the URL, so a link or a reload finds it open. */
export function usePanelRow(): [id: string | null, open: (id: string | null) => void] {
  const [parameters, setParameters] = useSearchParams();

  function open(id: string | null): void {
    // The address is ahead of the router's state while the list's own change is on its way.
    const next = new URLSearchParams(window.location.search);
    if (id) next.set(PARAMETER, id);
    else next.delete(PARAMETER);
    setParameters(next, { replace: true });
  }

  return [parameters.get(PARAMETER), open];
}
