import { buildIfNeeded } from '../../electron/launch/checkout.mjs';

export default function globalSetup() {
  buildIfNeeded();
}
