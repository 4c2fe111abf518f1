/** Libraries that add a `<style>` element need this to pass the content security policy. */
export const styleNonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce;

window.__webpack_nonce__ = styleNonce;
