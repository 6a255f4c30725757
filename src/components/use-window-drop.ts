import { useEffect, useEffectEvent, useState } from 'react';

const INVOICE = /\.(xml|zip|p7m)$/i;

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile)
    return [await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}

/** Of a folder that has invoices, only those: it usually has each one's PDF too. */
async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  const all = (await Promise.all(entries.map(filesIn))).flat();
  const invoices = all.filter(({ name }) => INVOICE.test(name));
  return invoices.length > 0 ? invoices : all;
}

/**
 * Whether files are being dragged. The whole window takes them, or a near miss would open one in place of the app. A
 * folder that is empty, or cannot be read, gives none.
 */
export function useWindowDrop(onFiles: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') droppedFiles(event.dataTransfer).then(take, () => take([]));
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}
