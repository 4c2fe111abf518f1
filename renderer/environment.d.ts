/// <reference types="vite/client" />

interface Window {
  /** Set by the preload, so absent in a browser. */
  readonly coppice?: import('#shared/contract/desktop').Bridge;
  /** Radix reads the style nonce under this name. */
  __webpack_nonce__?: string;
}
