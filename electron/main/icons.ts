import { type NativeImage, nativeImage } from 'electron';
import app from './icons/app.png?inline';
import mark from './icons/mark.png?inline';
import trayTemplate from './icons/tray-template.png?inline';
import trayWaiting from './icons/tray-waiting.png?inline';
import tray from './icons/tray.png?inline';

export const appIcon = () => nativeImage.createFromDataURL(app);
export const waitingMark = () => nativeImage.createFromDataURL(mark);

export function trayIcon(state: 'idle' | 'waiting'): NativeImage {
  if (process.platform !== 'darwin') return nativeImage.createFromDataURL(state === 'idle' ? tray : trayWaiting);
  // macOS tints a template to suit its menu bar, and shows the count beside it.
  const image = nativeImage.createEmpty();
  image.addRepresentation({ scaleFactor: 2, dataURL: trayTemplate });
  image.setTemplateImage(true);
  return image;
}
