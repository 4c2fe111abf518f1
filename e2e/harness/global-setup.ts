import { buildIfNeeded } from '../../electron/launch/checkout.mjs';
import { startDisplay } from './display';

export default function globalSetup() {
  buildIfNeeded();
  return startDisplay();
}
