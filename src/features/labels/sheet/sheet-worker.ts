import { drawSheets } from './draw-sheets';
import type { SheetMessage, SheetOrder } from './sheet-order';

const send = (message: SheetMessage): void => self.postMessage(message);

self.onmessage = ({ data }: MessageEvent<SheetOrder>) => {
  // Only a reported error reaches the page. A rejection would leave it waiting.
  drawSheets(data, (drawn) => send({ drawn })).then((file) => send({ file }), reportError);
};
